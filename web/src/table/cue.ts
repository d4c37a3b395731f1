import { create } from "@bufbuild/protobuf";
import { type Shoot, ShootSchema, type TableShape, type TableState } from "proto/table";

import type { PlacedBall, Point } from "./motion";

/** The cue's line gives full speed at this share of the table's length. */
export const FULL_LINE = 1 / 4;
const BREAK_POWER = 0.9;

/** Radians from the table's long side. */
export function angleOf(cue: Shoot): number {
  return Math.atan2(cue.aimY, cue.aimX);
}

export function turnedTo(cue: Shoot, angle: number): Shoot {
  return { ...cue, aimX: Math.cos(angle), aimY: Math.sin(angle) };
}

/** Half of full speed, but a legal break needs more. That is played from behind the head string. */
function firstSpeed({ turn, shape, fullSpeed }: TableState): number {
  const isBreak = turn?.inHand && shape?.pockets.length && turn.inHand.maxX < shape.length;
  return fullSpeed * (isBreak ? BREAK_POWER : 1 / 2);
}

/** Towards the nearest ball worth hitting, for want of a pointer. */
export function firstCue(ball: PlacedBall, balls: PlacedBall[], state: TableState): Shoot {
  const targets = state.turn?.targets ?? [];
  const others = balls.filter(
    ({ number }) => number !== ball.number && (targets.length === 0 || targets.includes(number)),
  );
  const target = nearest(others, ball, Infinity) ?? { x: ball.x + 1, y: ball.y };
  const cue = create(ShootSchema, { ball: ball.number, speed: firstSpeed(state) });
  return turnedTo(cue, Math.atan2(target.y - ball.y, target.x - ball.x));
}

/** The ball moves away from the pointer, as fast as the line to it is long. */
export function pulledTo(
  cue: Shoot,
  ball: Point,
  pointer: Point,
  fullLine: number,
  fullSpeed: number,
): Shoot {
  const [aimX, aimY] = [ball.x - pointer.x, ball.y - pointer.y];
  const line = Math.hypot(aimX, aimY);
  return line > 0 ? { ...cue, aimX, aimY, speed: Math.min(line / fullLine, 1) * fullSpeed } : cue;
}

export function nearest(balls: PlacedBall[], to: Point, within: number): PlacedBall | undefined {
  const distance = (ball: Point) => Math.hypot(ball.x - to.x, ball.y - to.y);
  return balls
    .filter((ball) => distance(ball) <= within)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Where a ball that went straight on would first touch another, or the cloth's edge. */
export function firstTouch(
  ball: PlacedBall,
  angle: number,
  balls: PlacedBall[],
  shape: TableShape,
): Point {
  const [dx, dy, radius] = [Math.cos(angle), Math.sin(angle), shape.ballRadius];
  const toEdge = (at: number, step: number, extent: number) =>
    step === 0 ? Infinity : ((step > 0 ? extent - radius : radius) - at) / step;
  let way = Math.max(
    Math.min(toEdge(ball.x, dx, shape.length), toEdge(ball.y, dy, shape.width)),
    0,
  );
  for (const other of balls) {
    const ahead = (other.x - ball.x) * dx + (other.y - ball.y) * dy;
    const aside = (other.y - ball.y) * dx - (other.x - ball.x) * dy;
    if (ahead <= 0 || Math.abs(aside) >= 2 * radius) continue;
    way = Math.min(way, ahead - Math.sqrt(4 * radius * radius - aside * aside));
  }
  return { x: ball.x + dx * way, y: ball.y + dy * way };
}
