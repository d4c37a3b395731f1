// Night and fog. Both are drawn small and stretched over the map, which also softens them.

import type { Clock } from "proto/adventure";
import { Light, type MapView } from "proto/map";

import type { Area, Cell, Terrain } from "./terrain";

export const FOG = "#0d0907";
export const TORCH_CELLS = 5;

type Rgb = readonly [number, number, number];
const DAY: Rgb = [255, 255, 255];
const TWILIGHT: Rgb = [226, 168, 150];
const MOONLIGHT: Rgb = [62, 72, 128];
const CAVE: Rgb = [44, 40, 58];
const FLAME: Rgb = [255, 226, 176];
/** A light's strength from its centre to its rim. */
const FALLOFF = [1, 0.95, 0.78, 0.48, 0.18, 0];
const LIGHT_PIXELS_A_CELL = 6;
const FOG_PIXELS_A_CELL = 2;

interface Lamp extends Cell {
  reach: number;
}

/** From 0 by day to 1 at night. */
export function darknessOf({ light }: MapView, clock?: Clock): number {
  return light === Light.UNSPECIFIED ? (clock?.darkness ?? 0) : Number(light === Light.DARK);
}

function ambientOf(map: MapView, darkness: number): string {
  if (map.light === Light.DARK) return `rgb(${CAVE.join()})`;
  const [from, to, share] =
    darkness < 0.5 ? [DAY, TWILIGHT, darkness * 2] : [TWILIGHT, MOONLIGHT, darkness * 2 - 1];
  return `rgb(${from.map((part, at) => Math.round(part + ((to[at] ?? 0) - part) * share)).join()})`;
}

export class Lighting {
  private readonly canvas = document.createElement("canvas");

  /** `pen` draws in cells. */
  paintNight(
    pen: CanvasRenderingContext2D,
    area: Area,
    { map, darkness, lamps }: { map: MapView; darkness: number; lamps: Lamp[] },
  ): void {
    if (darkness === 0) return;
    this.stretch(pen, area, LIGHT_PIXELS_A_CELL, "multiply", (small) => {
      small.fillStyle = ambientOf(map, darkness);
      small.fillRect(area.x, area.y, area.width, area.height);
      for (const lamp of lamps) {
        const [x, y, reach] = [lamp.x + 0.5, lamp.y + 0.5, lamp.reach + 0.5];
        const glow = small.createRadialGradient(x, y, 0, x, y, reach);
        FALLOFF.forEach((strength, at) => {
          const colour = `rgba(${FLAME.join()},${strength * darkness})`;
          glow.addColorStop(at / (FALLOFF.length - 1), colour);
        });
        small.fillStyle = glow;
        small.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
      }
    });
  }

  /** It covers what is unexplored, and thins out over the cells beside that. */
  paintFog(pen: CanvasRenderingContext2D, area: Area, terrain: Terrain): void {
    const unexplored = terrain.unexploredIn(area);
    if (unexplored.length === 0) return;
    this.stretch(pen, area, FOG_PIXELS_A_CELL, "source-over", (small) => {
      small.fillStyle = FOG;
      for (const [rim, opacity] of [
        [1, 0.35],
        [0.5, 1],
      ] as const) {
        small.beginPath();
        for (const { x, y } of unexplored) small.rect(x - rim, y - rim, 1 + 2 * rim, 1 + 2 * rim);
        small.globalAlpha = opacity;
        small.fill();
      }
    });
  }

  private stretch(
    pen: CanvasRenderingContext2D,
    { x, y, width, height }: Area,
    pixelsACell: number,
    blending: GlobalCompositeOperation,
    paint: (small: CanvasRenderingContext2D) => void,
  ): void {
    Object.assign(this.canvas, { width: width * pixelsACell, height: height * pixelsACell });
    const small = this.canvas.getContext("2d");
    if (!small) return;
    small.scale(pixelsACell, pixelsACell);
    small.translate(-x, -y);
    paint(small);
    pen.save();
    pen.imageSmoothingEnabled = true;
    pen.globalCompositeOperation = blending;
    pen.drawImage(this.canvas, x, y, width, height);
    pen.restore();
  }
}
