import type { Cell } from "./terrain";

/** How long a step takes on screen, and so the pace of walking. */
export const STEP_MS = 140;
/** A longer move is a teleport, and is not walked. */
const LONGEST_STRIDE = 2.5;
const LONGEST_FILE = 6;

/** Where the party is drawn while it glides to where it is, in single file. */
export class Stride {
  private map = "";
  /** The leader's first, then those of whoever follows. */
  private from: Cell[] = [];
  private to: Cell[] = [];
  private startMs = -Infinity;

  headFor(map: string, goal: Cell, nowMs: number): void {
    const [last] = this.to;
    if (map === this.map && goal.x === last?.x && goal.y === last.y) return;
    const walks =
      map === this.map && last && Math.hypot(goal.x - last.x, goal.y - last.y) <= LONGEST_STRIDE;
    this.from = this.at(nowMs);
    this.to = walks ? [goal, ...this.to.slice(0, -1)] : Array<Cell>(LONGEST_FILE).fill(goal);
    this.map = map;
    this.startMs = walks ? nowMs : -Infinity;
  }

  isMoving(nowMs: number): boolean {
    return nowMs < this.startMs + STEP_MS;
  }

  at(nowMs: number): Cell[] {
    const done = Math.min((nowMs - this.startMs) / STEP_MS, 1);
    return this.to.map((to, place) => {
      const from = this.from[place] ?? to;
      return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
    });
  }
}
