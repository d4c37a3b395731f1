import { type Hero, Menu } from "proto/adventure";

import { colourOf, nameOf, useRoom } from "../room/context";
import { SpriteIcon } from "../room/sprite-icon";
import { Meter } from "../ui/meter";

export function stateOf(hero: Hero): string {
  if ((hero.injury ?? 0) >= hero.injuryLimit) return "Dead";
  return (hero.exhaustion ?? 0) >= hero.exhaustionLimit ? "Knocked out" : "";
}

function HeroCard({ hero }: { hero: Hero }) {
  const { snapshot, seat, plays, act } = useRoom();
  const openPack = () =>
    act({
      case: "adventure",
      value: { kind: { case: "open", value: { menu: Menu.PACK, hero: hero.name } } },
    });
  const own = plays && hero.seat === seat;
  return (
    <li class={own ? "hero own" : hero.seat ? "hero run" : "hero"}>
      <div class="row">
        <SpriteIcon sprite={hero.sprite} />
        <div class="grow">
          <h2 title={hero.description}>
            {hero.name} <small class="problem">{stateOf(hero)}</small>
          </h2>
          {hero.seat !== 0 && (
            <small class={colourOf(hero.seat)}>
              {own ? "You" : nameOf(snapshot.seats, hero.seat)}
            </small>
          )}
        </div>
        <div class="purse">
          <span class="gold">{String(hero.gold ?? 0)} gold</span>
          <small>
            {hero.level > 0 && `Lv ${hero.level},  `}
            {String(hero.experience ?? 0)} XP
          </small>
        </div>
      </div>
      <div class="tracks">
        <Meter label="Injury" value={hero.injury ?? 0} max={hero.injuryLimit} tone="bad" />
        <Meter label="Exhaustion" value={hero.exhaustion ?? 0} max={hero.exhaustionLimit} />
      </div>
      <div class="row">
        <ul class="items grow" aria-label={`What ${hero.name} carries`}>
          {hero.items.map((item) => (
            <li key={item.id} class={item.equipped ? "equipped" : ""} title={item.name}>
              <SpriteIcon sprite={item.icon} />
              <span class={item.icon?.image ? "unseen" : ""}>{item.name}</span>
              {item.count > 1 && `×${item.count}`}
            </li>
          ))}
        </ul>
        {plays && (own || hero.seat === 0) && (
          <button
            type="button"
            class="small"
            aria-label={`Pack of ${hero.name}`}
            onClick={() => void openPack()}
          >
            Pack
          </button>
        )}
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
