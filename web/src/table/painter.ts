import type { Path, Shoot, TableShape, TableState } from "proto/table";

import { angleOf, firstTouch, FULL_LINE } from "./cue";
import type { Orientations, PlacedBall, Point, Vector } from "./motion";
import { ballColour, paintBall } from "./paint-ball";
import { disc, paintTable } from "./paint-table";

const CHALK = "#f3e6cf";
const BRASS = "#e0a84a";

export interface Picture {
  state: TableState;
  shape: TableShape;
  balls: PlacedBall[];
  cues: { cue: Shoot; name: string }[];
  /** Balls to ring, such as those to play at. */
  marked: number[];
  /** Absent to show the balls' numbers instead. */
  orientations?: Orientations;
  rolling: boolean;
}

/** Paints a table once. `view` leads from its metres to pixels. */
export class TablePainter {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: DOMMatrix,
    private readonly picture: Picture,
  ) {}

  paint(): void {
    const { state, shape, balls, cues, rolling } = this.picture;
    this.pen.setTransform(this.view);
    paintTable(this.pen, shape);
    if (!rolling) this.paintTurn();
    for (const path of state.hint?.paths ?? []) this.paintPath(path);
    for (const ball of balls) this.paintBall(ball);
    for (const { cue, name } of cues) this.paintCue(cue, name);
  }

  private line(points: Point[], colour: string, width: number, dashes: number[] = []): void {
    const { pen } = this;
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.lineCap = "round";
    pen.setLineDash(dashes);
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke();
    pen.setLineDash([]);
  }

  private ring({ x, y }: Point, radius: number, colour: string): void {
    disc(this.pen, x, y, radius);
    this.pen.lineWidth = 0.004;
    this.pen.strokeStyle = colour;
    this.pen.stroke();
  }

  /** Paints upright on the screen, around a point, in units of `metres`. */
  private upright(at: Point, metres: number, paint: () => void): void {
    const { x, y } = this.view.transformPoint(at);
    const scale = Math.hypot(this.view.a, this.view.b) * metres;
    this.pen.save();
    this.pen.setTransform(scale, 0, 0, scale, x, y);
    paint();
    this.pen.restore();
  }

  private write(text: string, at: Point): void {
    this.upright(at, 0.002, () => {
      this.pen.font = "bold 24px system-ui, sans-serif";
      this.pen.textAlign = "center";
      this.pen.fillStyle = CHALK;
      this.pen.fillText(text, 0, 8);
    });
  }

  private paintTurn(): void {
    const { state, shape, balls, marked } = this.picture;
    const limit = state.turn?.inHand?.maxX ?? shape.length;
    if (limit < shape.length - shape.ballRadius) {
      this.line(
        [
          { x: limit, y: 0 },
          { x: limit, y: shape.width },
        ],
        `${CHALK}70`,
        0.003,
      );
    }
    if (state.turn?.mayCall) {
      shape.pockets.forEach(({ x = 0, y = 0 }, index) => this.write(pocketName(index), { x, y }));
    }
    for (const ball of balls) {
      if (marked.includes(ball.number)) this.ring(ball, shape.ballRadius * 1.35, BRASS);
    }
  }

  private paintPath({ pieces, ball = 0 }: Path): void {
    this.line(pieces, `${ballColour(ball)}b0`, 0.005, [0.004, 0.016]);
  }

  private paintBall(ball: PlacedBall): void {
    const { orientations, shape } = this.picture;
    const { a, b, c, d } = this.view;
    const scale = Math.hypot(a, b);
    const onScreen = ([x, y, z]: Vector): Vector => [
      (a * x + c * y) / scale,
      (b * x + d * y) / scale,
      z,
    ];
    const axes = orientations?.axesOf(ball.number).map(onScreen);
    this.upright(ball, shape.ballRadius * ball.size, () => paintBall(this.pen, ball.number, axes));
  }

  private paintCue(cue: Shoot, name: string): void {
    const { balls, shape, state } = this.picture;
    const ball = balls.find(({ number }) => number === cue.ball);
    if (!ball) return;
    const angle = angleOf(cue);
    const behind = (metres: number) => ({
      x: ball.x - Math.cos(angle) * metres,
      y: ball.y - Math.sin(angle) * metres,
    });
    const touch = firstTouch(ball, angle, balls, shape);
    this.line([behind(-shape.ballRadius), touch], `${CHALK}90`, 0.003, [0.015, 0.015]);
    this.ring(touch, shape.ballRadius, `${CHALK}90`);

    const pull = Math.min(cue.speed / state.fullSpeed, 1) * FULL_LINE * shape.length;
    const end = Math.max(pull, shape.ballRadius * 1.5);
    this.line([behind(shape.ballRadius * 1.3), behind(end)], "#0006", 0.017);
    this.line([behind(shape.ballRadius * 1.3), behind(end)], name ? CHALK : BRASS, 0.011);
    if (name) this.write(name, { x: behind(end / 2).x, y: behind(end / 2).y + 0.06 });
  }
}

/** Letters, since numbers are the balls'. */
export function pocketName(index: number): string {
  return "ABCDEF".charAt(index);
}
