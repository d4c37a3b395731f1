// The furniture. The pen draws in the table's metres.

import type { TableShape } from "proto/table";

import { CUSHION_WIDTH, FRAME_WIDTH } from "./layout";

type Pen = CanvasRenderingContext2D;

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function paintFrame(pen: Pen, { length, width }: TableShape): void {
  // A stroke with round joins makes the rounded corners.
  const rim = (reach: number, colour: string) => {
    pen.lineWidth = 0.12;
    pen.strokeStyle = pen.fillStyle = colour;
    const out = reach - pen.lineWidth / 2;
    pen.strokeRect(-out, -out, length + 2 * out, width + 2 * out);
    pen.fillRect(-out, -out, length + 2 * out, width + 2 * out);
  };
  pen.lineJoin = "round";
  rim(FRAME_WIDTH, "#7a4c2c");
  rim(FRAME_WIDTH - 0.008, "#5a3620");

  pen.fillStyle = "#e0c48a";
  const out = (CUSHION_WIDTH + FRAME_WIDTH) / 2;
  const sights = [
    ...[1, 2, 3, 4, 5, 6, 7].flatMap((n) => [-out, width + out].map((y) => [(length * n) / 8, y])),
    ...[1, 2, 3].flatMap((n) => [-out, length + out].map((x) => [x, (width * n) / 4])),
  ];
  for (const [x = 0, y = 0] of sights) {
    disc(pen, x, y, 0.007);
    pen.fill();
  }
}

function paintCloth(pen: Pen, { length, width }: TableShape): void {
  const lamp = pen.createRadialGradient(
    length / 2,
    width / 2,
    0.2,
    length / 2,
    width / 2,
    length * 0.6,
  );
  lamp.addColorStop(0, "#278059");
  lamp.addColorStop(1, "#1b5f42");
  pen.fillStyle = lamp;
  pen.fillRect(
    -CUSHION_WIDTH,
    -CUSHION_WIDTH,
    length + 2 * CUSHION_WIDTH,
    width + 2 * CUSHION_WIDTH,
  );
}

/** Each cushion is filled from its edge back to the nearest rail. */
function paintCushions(pen: Pen, { length, width, cushions }: TableShape): void {
  pen.save();
  pen.beginPath();
  pen.rect(-CUSHION_WIDTH, -CUSHION_WIDTH, length + 2 * CUSHION_WIDTH, width + 2 * CUSHION_WIDTH);
  pen.clip();
  pen.fillStyle = pen.strokeStyle = "#134a33";
  pen.lineWidth = 0.003;
  for (const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } of cushions) {
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const alongLength = Math.min(y, width - y) < Math.min(x, length - x);
    const backX = alongLength ? 0 : Math.sign(x - length / 2) * FRAME_WIDTH;
    const backY = alongLength ? Math.sign(y - width / 2) * FRAME_WIDTH : 0;
    pen.beginPath();
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
    pen.lineTo(x2 + backX, y2 + backY);
    pen.lineTo(x1 + backX, y1 + backY);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
  // Where two cushions meet, the corner behind them belongs to neither.
  for (const x of [-CUSHION_WIDTH, length]) {
    for (const y of [-CUSHION_WIDTH, width]) pen.fillRect(x, y, CUSHION_WIDTH, CUSHION_WIDTH);
  }
  pen.restore();
}

export function paintTable(pen: Pen, shape: TableShape): void {
  paintFrame(pen, shape);
  paintCloth(pen, shape);
  paintCushions(pen, shape);
  for (const { x = 0, y = 0, radius } of shape.pockets) {
    disc(pen, x, y, radius);
    pen.fillStyle = "#0b0705";
    pen.fill();
    pen.lineWidth = 0.006;
    pen.strokeStyle = "#2a1a0e";
    pen.stroke();
  }
}
