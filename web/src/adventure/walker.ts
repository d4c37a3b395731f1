import type { MessageInitShape } from "@bufbuild/protobuf";
import type { AdventureCommandSchema, Direction, Place } from "proto/adventure";

import type { Room } from "../room/context";
import { STEP_MS } from "./stride";
import { stepOf } from "./terrain";

/** How many quick taps may wait for their turn. */
const MOST_TAPS = 16;

export type AdventureAction = NonNullable<MessageInitShape<typeof AdventureCommandSchema>["kind"]>;

export function stepDeed(direction: Direction): AdventureAction {
  return { case: "step", value: { direction } };
}

/** Does deeds one at a time at walking pace, and stops when something unforeseen happens. */
export class Walker {
  private plan: AdventureAction[] = [];
  private busy = false;

  constructor(private readonly room: Pick<Room, "connection" | "act">) {}

  /** After what is planned. A held key adds nothing to a queue, so that letting go stops at once. */
  add(deed: AdventureAction, held = false): void {
    if (this.plan.length < (held ? 1 : MOST_TAPS)) this.follow([...this.plan, deed]);
  }

  /** In place of what is planned. */
  follow(plan: AdventureAction[]): void {
    this.plan = plan;
    if (!this.busy) void this.walk();
  }

  private place(): Place | undefined {
    return this.room.connection.view.snapshot.adventure?.party?.place;
  }

  private async walk(): Promise<void> {
    this.busy = true;
    for (let deed = this.plan.shift(); deed; deed = this.plan.shift()) {
      const pace = new Promise((resolve) => setTimeout(resolve, STEP_MS));
      if (!(await this.perform(deed))) this.plan = [];
      await pace;
    }
    this.busy = false;
  }

  /** Resolves to whether it went as planned. */
  private async perform(deed: AdventureAction): Promise<boolean> {
    const act = (kind: AdventureAction) => this.room.act({ case: "adventure", value: { kind } });
    const from = this.place();
    if (deed.case !== "step" || !from) return act(deed);

    const { direction = 0 } = deed.value;
    if (!(await act({ case: "step", value: { direction, from } }))) return false;
    const { x = 0, y = 0, map } = this.place() ?? from;
    const step = stepOf(direction);
    return map === from.map && x === (from.x ?? 0) + step.x && y === (from.y ?? 0) + step.y;
  }
}
