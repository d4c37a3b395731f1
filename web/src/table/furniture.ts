// The table without its balls. Pens draw in the table's metres.

import type { Cushion, Pocket, TableShape } from "proto/table";

import { clamp } from "../base/numbers";
import { blankPen, CUSHION_DEPTH, FRAME_DEPTH, PARTS, POCKET_SIZE, type Theme } from "./theme";

type Pen = CanvasRenderingContext2D;

function paintPocket(
  pen: Pen,
  theme: Theme,
  shape: TableShape,
  { x = 0, y = 0, radius }: Pocket,
): void {
  const half = radius * POCKET_SIZE;
  pen.save();
  pen.translate(x, y);
  // The picture's top points away from the cloth.
  pen.rotate(Math.atan2(y - clamp(y, 0, shape.width), x - clamp(x, 0, shape.length)) + Math.PI / 2);
  theme.draw(pen, PARTS.pocket, -half, -half, 2 * half, 2 * half);
  pen.restore();
}

/** Fills the strip between the edge that balls touch and the nearest wood. */
function paintCushion(
  pen: Pen,
  theme: Theme,
  { length, width }: TableShape,
  cushion: Cushion,
): void {
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = cushion;
  const depth = length * CUSHION_DEPTH;
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const isLengthwise = Math.min(y, width - y) < Math.min(x, length - x);
  const side = isLengthwise ? Math.sign(y - width / 2) : Math.sign(x - length / 2);
  // Cushions that meet in a corner are mitred.
  const behind = (at: number, extent: number, outward: number) => {
    const way = outward || (at < 1e-6 ? -1 : at > extent - 1e-6 ? 1 : 0);
    return way === 0 ? at : way < 0 ? -depth : extent + depth;
  };
  const back = (px: number, py: number) =>
    [
      behind(px, length, isLengthwise ? 0 : side),
      behind(py, width, isLengthwise ? side : 0),
    ] as const;

  pen.save();
  pen.beginPath();
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
  pen.lineTo(...back(x2, y2));
  pen.lineTo(...back(x1, y1));
  pen.clip();
  pen.translate(length / 2, width / 2);
  pen.rotate(isLengthwise ? ((side + 1) * Math.PI) / 2 : (side * Math.PI) / 2);
  theme.draw(
    pen,
    PARTS.cushion,
    -length,
    -(isLengthwise ? width : length) / 2 - depth,
    2 * length,
    depth,
  );
  pen.restore();
}

/** Painted once for each shape and size, since a shot needs it in every frame. */
export class Furniture {
  private painted?: { key: string; shape: TableShape; pen: Pen };

  pictureOf(
    theme: Theme,
    shape: TableShape,
    view: DOMMatrix,
    { width, height }: HTMLCanvasElement,
  ): HTMLCanvasElement {
    const key = `${width} ${height}`;
    if (this.painted?.key === key && this.painted.shape === shape) return this.painted.pen.canvas;
    const pen = blankPen(width, height);
    this.painted = { key, shape, pen };

    const frame = shape.length * FRAME_DEPTH;
    pen.setTransform(view.translate(0, shape.width).scale(1, -1));
    theme.draw(pen, PARTS.table, -frame, -frame, shape.length + 2 * frame, shape.width + 2 * frame);
    pen.setTransform(view);
    for (const pocket of shape.pockets) paintPocket(pen, theme, shape, pocket);
    for (const cushion of shape.cushions) paintCushion(pen, theme, shape, cushion);
    return pen.canvas;
  }
}
