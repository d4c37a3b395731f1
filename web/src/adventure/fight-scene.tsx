import { useEffect, useRef, useState } from "preact/hooks";
import { type AdventureView, type Blow, BlowKind, type Enemy, type Fighter } from "proto/adventure";
import type { Sprite } from "proto/sprite";

import { adventureEvents, useNews, useRoom } from "../room/context";
import { SpriteIcon } from "../room/sprite-icon";
import { Meter } from "../ui/meter";
import { stateOf } from "./heroes";

const BLOW_MS = 700;

/** A round's blows arrive together. This hands them out one at a time. */
function useBlow(): Blow | undefined {
  const [blows, setBlows] = useState<Blow[]>([]);
  useNews(useRoom().connection, ({ liveEvents }) => {
    const struck = adventureEvents(liveEvents).flatMap((event) =>
      event.case === "struck" ? [event.value] : [],
    );
    // Whoever has answered already wants the new round, not the rest of the old one.
    if (struck.length > 0) setBlows(struck);
  });
  useEffect(() => {
    if (blows.length === 0) return;
    const timer = setTimeout(() => setBlows(blows.slice(1)), BLOW_MS);
    return () => clearTimeout(timer);
  }, [blows]);
  return blows[0];
}

function effectOf({ kind, amount }: Blow): string {
  if (kind === BlowKind.MISS) return "Miss";
  if (kind === BlowKind.HEALING) return `+${amount}`;
  return kind === BlowKind.EXHAUSTION ? `${amount} exhaustion` : `−${amount}`;
}

function enemyState(enemy: Enemy): string {
  if (!enemy.health) return "Beaten";
  return enemy.fled ? "Fled" : "";
}

interface FigureProps {
  who: Pick<Fighter["kind"], "case" | "value">;
  name: string;
  sprite?: Sprite;
  health: [number, number];
  /** Why they fight no more. */
  out: string;
  note: string;
  blow?: Blow;
}

function Figure({ who, name, sprite, health: [value, max], out, note, blow }: FigureProps) {
  const is = (fighter?: Fighter) =>
    fighter?.kind.case === who.case && fighter?.kind.value === who.value;
  const [acts, isHit] = [is(blow?.actor), is(blow?.target)];
  return (
    <li class={`figure ${acts ? "acts" : ""} ${out && !acts && !isHit ? "out" : ""}`}>
      <SpriteIcon sprite={sprite} />
      <b>{name}</b>
      <Meter
        label={out || note}
        value={value}
        max={max}
        tone={who.case === "hero" ? "good" : "bad"}
      />
      {blow && isHit && (
        <span class={`effect ${BlowKind[blow.kind].toLowerCase()}`}>{effectOf(blow)}</span>
      )}
    </li>
  );
}

/** Stays for the last blows of a fight that has just ended. */
export function FightScene({ adventure }: { adventure: AdventureView }) {
  const blow = useBlow();
  const last = useRef(adventure.fight);
  useNews(useRoom().connection, ({ liveEvents }) => {
    for (const event of adventureEvents(liveEvents)) {
      if (event.case === "fightChanged") last.current = event.value;
    }
  });
  const fight = adventure.fight ?? (blow && last.current);
  if (!fight) return null;

  return (
    <section class="fight" aria-label="Fight" tabIndex={0}>
      <ul class="enemies" aria-label="Enemies">
        {fight.enemies.map((enemy, value) => (
          <Figure
            key={value}
            who={{ case: "enemy", value }}
            name={enemy.name}
            sprite={enemy.sprite}
            health={[enemy.health ?? 0, enemy.maxHealth]}
            out={enemyState(enemy)}
            note={enemy.tripped ? "Tripped" : `Level ${enemy.level}`}
            blow={blow}
          />
        ))}
      </ul>
      <h2>Round {fight.round}</h2>
      <ul aria-label="The party">
        {adventure.heroes.map((hero, value) => (
          <Figure
            key={value}
            who={{ case: "hero", value }}
            name={hero.name}
            sprite={hero.sprite}
            health={[Math.max(hero.injuryLimit - (hero.injury ?? 0), 0), hero.injuryLimit]}
            out={fight.escaped.includes(hero.name) ? "Got away" : stateOf(hero)}
            note={fight.ready.includes(hero.name) ? "Ready" : ""}
            blow={blow}
          />
        ))}
      </ul>
    </section>
  );
}
