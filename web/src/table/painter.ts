import type { Path, Shoot, TableShape, TableState } from "proto/table";

import { angleOf, firstTouch, FULL_LINE } from "./cue";
import type { Orientations, PlacedBall, Point } from "./motion";
import { faceOf, PARTS, type Theme } from "./theme";

const CHALK = "#f3e6cf";
const BRASS = "#e0a84a";

/** In metres. */
const CUE_LENGTH = 1.3;
const CUE_THICKNESS = 0.042;
const LARGEST_GLOBE_PIXELS = 72;

export interface Picture {
  theme: Theme;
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

/** Paints what is on a table, once. `view` leads from its metres to pixels. */
export class TablePainter {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: DOMMatrix,
    private readonly picture: Picture,
  ) {}

  paint(): void {
    const { state, balls, cues, rolling } = this.picture;
    this.pen.setTransform(this.view);

    if (!rolling) this.paintTurn();
    for (const path of state.hint?.paths ?? []) this.paintPath(path);
    for (const ball of balls) this.paintShadow(ball);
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
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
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

  /** Browsers enlarge a font that is too small, so the text is drawn large and scaled down. */
  private write(text: string, at: Point, height = 0.048, colour = CHALK): void {
    this.upright(at, height / 48, () => {
      this.pen.font = "bold 48px Words, sans-serif";
      this.pen.textAlign = "center";
      this.pen.fillStyle = colour;
      this.pen.fillText(text, 0, 17);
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

  private paintPath({ pieces }: Path): void {
    this.line(pieces, BRASS, 0.005, [0.004, 0.016]);
  }

  private paintShadow(ball: PlacedBall): void {
    const { theme, shape } = this.picture;
    this.upright(ball, shape.ballRadius * ball.size, () =>
      theme.draw(this.pen, PARTS.shadow, -2, -2, 4, 4),
    );
  }

  private paintBall(ball: PlacedBall): void {
    const { pen, view } = this;
    const { theme, orientations, shape } = this.picture;
    const { number } = ball;
    this.upright(ball, shape.ballRadius * ball.size, () => {
      pen.beginPath();
      pen.arc(0, 0, 1, 0, 2 * Math.PI);
      pen.clip();
      if (orientations) {
        const pixels = Math.ceil(3 * shape.ballRadius * Math.hypot(view.a, view.b));
        pen.save();
        pen.rotate(Math.atan2(view.b, view.a));
        pen.drawImage(
          theme.globe(number, orientations.axesOf(number), Math.min(pixels, LARGEST_GLOBE_PIXELS)),
          -1,
          -1,
          2,
          2,
        );
        pen.restore();
      } else {
        theme.draw(pen, faceOf(number), -1, -1, 2, 2);
      }
      theme.draw(pen, PARTS.light, -1, -1, 2, 2);
    });
    if (!orientations && number > 0)
      this.write(
        String(number),
        ball,
        shape.ballRadius * ball.size * (number < 10 ? 1.1 : 0.85),
        "#14100c",
      );
  }

  private paintCue(cue: Shoot, name: string): void {
    const { balls, shape, state, theme } = this.picture;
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

    // The line is the pull. The stick draws back a little with it.
    const pull = Math.min(cue.speed / state.fullSpeed, 1) * FULL_LINE * shape.length;
    const tip = behind(shape.ballRadius * 1.3 + pull / 4);
    this.pen.save();
    this.pen.translate(tip.x, tip.y);
    this.pen.rotate(angle + Math.PI);
    this.pen.globalAlpha = name ? 0.6 : 1;
    theme.draw(this.pen, PARTS.cue, 0, -CUE_THICKNESS / 2, CUE_LENGTH, CUE_THICKNESS);
    this.pen.restore();
    if (name) this.write(name, { x: tip.x, y: tip.y + (tip.y < shape.width / 2 ? 0.08 : -0.08) });
    else
      this.line(
        [behind(shape.ballRadius), behind(Math.max(pull, shape.ballRadius))],
        "#e0705a",
        0.005,
      );
  }
}

/** Letters, since numbers are the balls'. */
export function pocketName(index: number): string {
  return "ABCDEF".charAt(index);
}
