import type { TableShape, TableState } from "proto/table";

import { type PlacedBall, type Point, resting } from "./motion";
import { CUSHION_DEPTH, FRAME_DEPTH } from "./theme";

/** From the table's metres to a canvas's pixels. On a tall canvas the table stands upright. */
export function projection({ length, width }: TableShape, across: number, down: number): DOMMatrix {
  const frame = 2 * length * FRAME_DEPTH;
  const [long, short] = [length + frame, width + frame];
  const lying = Math.min(across / long, down / short);
  const upright = Math.min(across / short, down / long);
  // Turning the table confuses, so it must gain much.
  const stands = upright > lying * 1.25;
  const scale = stands ? upright : lying;
  return new DOMMatrix()
    .translate(across / 2, down / 2)
    .rotate(stands ? -90 : 0)
    .scale(scale, -scale)
    .translate(-length / 2, -width / 2);
}

export function isOnCloth({ x, y }: Point, { length, width }: TableShape): boolean {
  return x >= 0 && y >= 0 && x <= length && y <= width;
}

/** The spare balls, each in its own place along the near rail, clear of the middle pocket. */
export function spareBalls({ spareBalls: numbers }: TableState, shape: TableShape): PlacedBall[] {
  const y = (-shape.length * (CUSHION_DEPTH + FRAME_DEPTH)) / 2;
  return numbers.map((number) => {
    const place = number + (number < 8 ? 0 : 2);
    return resting({ number, x: (shape.length * (place + 1.5)) / 20, y });
  });
}
