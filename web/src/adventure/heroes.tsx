import "./heroes.css";

import { type Hero, HeroState, Menu } from "proto/adventure";

import { colourOf, useRoom } from "../room/context";
import { Names } from "../room/names";
import { SpriteIcon } from "../room/sprite-icon";
import { Gold } from "../ui/gold";
import { Meter } from "../ui/meter";

export function stateOf({ state }: Hero): string {
  if (state === HeroState.DEAD) return "Dead";
  return state === HeroState.KNOCKED_OUT ? "Knocked out" : "";
}

function HeroCard({ hero }: { hero: Hero }) {
  const { seat, plays, act } = useRoom();
  const openPack = () =>
    act({
      case: "adventure",
      value: { kind: { case: "open", value: { menu: Menu.PACK, hero: hero.name } } },
    });
  const own = plays && hero.seat === seat;
  const state = stateOf(hero);
  return (
    <li class={`hero ${own ? "own" : ""} ${hero.seat ? "run" : ""} ${state ? "down" : ""}`}>
      <SpriteIcon sprite={hero.sprite} />
      <h2 class={hero.seat ? colourOf(hero.seat) : ""} title={hero.description}>
        {plays && (own || hero.seat === 0) ? (
          <button type="button" aria-label={`Pack of ${hero.name}`} onClick={() => void openPack()}>
            {hero.name}
          </button>
        ) : (
          hero.name
        )}
      </h2>
      <small class={state ? "problem" : ""} title={`${String(hero.experience ?? 0)} XP`}>
        {state || `Level ${hero.level}`}
        {hero.seat !== 0 && <> · {own ? "You" : <Names of={[hero.seat]} />}</>}
      </small>
      <div class="tracks">
        <Meter label="Injury" value={hero.injury ?? 0} max={hero.injuryLimit} tone="bad" />
        <Meter label="Exhaustion" value={hero.exhaustion ?? 0} max={hero.exhaustionLimit} />
      </div>
      <div class="row belongings">
        <ul class="items grow" aria-label={`What ${hero.name} carries`}>
          {hero.items.map((item) => (
            <li key={item.id} class={item.equipped ? "equipped" : ""} title={item.name}>
              <SpriteIcon sprite={item.icon} />
              <span class={item.icon?.image ? "unseen" : ""}>{item.name}</span>
              {item.count > 1 && `×${item.count}`}
            </li>
          ))}
        </ul>
        <Gold amount={hero.gold ?? 0n} />
      </div>
    </li>
  );
}

export function Heroes({ heroes }: { heroes: Hero[] }) {
  return (
    <ul class="heroes" aria-label="Heroes" tabIndex={0}>
      {heroes.map((hero) => (
        <HeroCard key={hero.name} hero={hero} />
      ))}
    </ul>
  );
}
