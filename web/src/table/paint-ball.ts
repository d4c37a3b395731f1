// One ball. The pen's origin is its centre and the unit its radius, upright on the screen.

import type { Vector } from "./motion";
import { disc } from "./paint-table";

const IVORY = "#f6efdd";
const COLOURS = [
  "#f2c230",
  "#2456c4",
  "#d5342b",
  "#6b34a0",
  "#f07d1e",
  "#2fae5a",
  "#8c2a22",
  "#1a1716",
];

export function ballColour(number: number): string {
  return number === 0 ? IVORY : (COLOURS[(number - 1) % 8] ?? IVORY);
}

function paintNumber(pen: CanvasRenderingContext2D, number: number): void {
  disc(pen, 0, 0, 0.6);
  pen.fillStyle = IVORY;
  pen.fill();
  // Browsers enlarge a font that is too small, so the text is drawn large and scaled down.
  pen.save();
  pen.scale(0.02, 0.02);
  pen.font = "bold 48px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillStyle = "#14100c";
  pen.fillText(String(number), 0, 17, 52);
  pen.restore();
}

/** A spot at each pole that faces up, foreshortened towards the rim. */
function paintSpots(pen: CanvasRenderingContext2D, axes: Vector[], colour: string): void {
  pen.fillStyle = colour;
  for (const [x, y, z] of axes) {
    const up = z < 0 ? -0.96 : 0.96;
    pen.beginPath();
    pen.ellipse(x * up, y * up, 0.26 * Math.abs(z), 0.26, Math.atan2(y, x), 0, 2 * Math.PI);
    pen.fill();
  }
}

/** With its number, or with spots at the ends of `axes` that show it rolling. */
export function paintBall(pen: CanvasRenderingContext2D, number: number, axes?: Vector[]): void {
  disc(pen, 0.18, 0.24, 1.02);
  pen.fillStyle = "#0005";
  pen.fill();

  pen.save();
  disc(pen, 0, 0, 1);
  pen.clip();
  const striped = number > 8;
  pen.fillStyle = striped ? IVORY : ballColour(number);
  pen.fill();
  pen.fillStyle = ballColour(number);
  if (striped) pen.fillRect(-1, -0.62, 2, 1.24);
  if (axes) paintSpots(pen, axes, number === 0 ? "#c8442f" : IVORY);
  else if (number > 0) paintNumber(pen, number);

  const light = pen.createRadialGradient(-0.4, -0.45, 0.05, -0.1, -0.1, 1.2);
  light.addColorStop(0, "#fffb");
  light.addColorStop(0.25, "#fff0");
  light.addColorStop(0.6, "#0000");
  light.addColorStop(1, "#0008");
  pen.fillStyle = light;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}
