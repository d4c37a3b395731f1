import { Direction, Menu } from "proto/adventure";
import { Role } from "proto/seat";

import { useRoom } from "../room/context";
import { useKeys } from "../ui/use-keys";
import { type Deed, stepDeed, type Walker } from "./walker";

const TALK: Deed = { case: "talk", value: {} };

// Keys go by their place, so that W, A, S and D lie together on any layout.
const WAYS = [
  { name: "West", arrow: "←", keys: ["ArrowLeft", "KeyA"], direction: Direction.WEST },
  { name: "North", arrow: "↑", keys: ["ArrowUp", "KeyW"], direction: Direction.NORTH },
  { name: "South", arrow: "↓", keys: ["ArrowDown", "KeyS"], direction: Direction.SOUTH },
  { name: "East", arrow: "→", keys: ["ArrowRight", "KeyD"], direction: Direction.EAST },
];

export function Controls({ walker }: { walker: Walker }) {
  const { role } = useRoom();
  useKeys((event) => {
    const way = WAYS.find(({ keys }) => keys.includes(event.code));
    const talks = [" ", "t", "T"].includes(event.key);
    if (way) walker.add(stepDeed(way.direction), event.repeat);
    else if (talks && !event.repeat) walker.add(TALK);
    return way !== undefined || talks;
  });

  const opener = (label: string, menu: Menu) => (
    <button type="button" onClick={() => walker.follow([{ case: "open", value: { menu } }])}>
      {label}
    </button>
  );
  return (
    <>
      {WAYS.map(({ name, arrow, direction }) => (
        <button
          key={name}
          type="button"
          class="square"
          aria-label={name}
          title={`${name}. Or use the arrow keys, or click where to go.`}
          onClick={() => walker.add(stepDeed(direction))}
        >
          {arrow}
        </button>
      ))}
      <button type="button" title="Or press T, or click somebody." onClick={() => walker.add(TALK)}>
        Talk
      </button>
      {opener("Wait", Menu.WAIT)}
      {opener("Heroes", Menu.HEROES)}
      {role === Role.HOST && opener("Game master", Menu.GAME_MASTER)}
    </>
  );
}
