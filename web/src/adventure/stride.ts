import type { Cell } from "./terrain";

/** How long a step takes on screen, and so the pace of walking. */
export const STEP_MS = 140;
/** A longer move is a teleport, and is not walked. */
const LONGEST_STRIDE = 2.5;

/** Where the party is drawn while it glides to where it is. */
export class Stride {
  private map = "";
  private from: Cell = { x: 0, y: 0 };
  private to: Cell = { x: 0, y: 0 };
  private startMs = -Infinity;

  headFor(map: string, to: Cell, nowMs: number): void {
    if (map === this.map && to.x === this.to.x && to.y === this.to.y) return;
    const from = this.at(nowMs);
    const walks = map === this.map && Math.hypot(to.x - from.x, to.y - from.y) <= LONGEST_STRIDE;
    Object.assign(this, { map, from, to, startMs: walks ? nowMs : -Infinity });
  }

  isMoving(nowMs: number): boolean {
    return nowMs < this.startMs + STEP_MS;
  }

  at(nowMs: number): Cell {
    const { from, to } = this;
    const done = Math.min((nowMs - this.startMs) / STEP_MS, 1);
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
  }
}
