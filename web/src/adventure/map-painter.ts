import type { Direction } from "proto/adventure";
import type { Layer, Picture, Tile } from "proto/map";
import type { Sprite } from "proto/sprite";

import type { Images } from "../base/images";
import type { Surface } from "../ui/use-canvas";
import { type Camera, cellAt } from "./camera";
import { type Cell, type Ground, stepOf, type Terrain } from "./terrain";

const MIRROR_DIAGONAL = 1;
const MIRROR_ACROSS = 2;
const MIRROR_DOWN = 4;
const BRASS = "#e0a84a";
const INK = "#24180c";

export interface Scene {
  terrain: Terrain;
  camera: Camera;
  /** Between cells during a step. */
  party: Cell;
  facing: Direction;
  leader?: Sprite;
  /** The cell that the pointer is on. */
  pointed?: Cell;
  /** Absent to hold animations at their first frame. */
  clockMs?: number;
}

function mirroredSize({ width, height }: Sprite, mirrors: number): [number, number] {
  return mirrors & MIRROR_DIAGONAL ? [height, width] : [width, height];
}

/** Paints a map once. */
export class MapPainter {
  private readonly pen: CanvasRenderingContext2D;
  private nextChangeMs = Infinity;

  constructor(
    private readonly surface: Surface,
    private readonly images: Images,
    private readonly scene: Scene,
  ) {
    this.pen = surface.pen;
  }

  /** Returns the milliseconds until an animated tile in view changes. */
  paint(): number {
    const { camera, terrain } = this.scene;
    this.pen.setTransform(camera.scale, 0, 0, camera.scale, -camera.left, -camera.top);
    this.pen.imageSmoothingEnabled = camera.scale < 1;
    const visible = this.visibleGround();
    // A changed tile takes the second place, even on a map of one layer.
    const layers = [...terrain.map.layers, undefined];
    const paintLayers = (overhead: boolean) =>
      layers.forEach((layer, index) => {
        if ((layer?.overhead ?? false) === overhead) this.paintLayer(visible, index, layer);
      });

    paintLayers(false);
    this.paintParty();
    paintLayers(true);
    this.paintPointer();
    return this.nextChangeMs;
  }

  private visibleGround(): Ground[] {
    const { camera, terrain } = this.scene;
    const first = cellAt(camera, terrain.map, 0, 0);
    const last = cellAt(camera, terrain.map, this.surface.width, this.surface.height);
    const visible = [];
    for (let y = first.y - terrain.overhang; y <= last.y + terrain.overhang; y++) {
      for (let x = first.x - terrain.overhang; x <= last.x + terrain.overhang; x++) {
        const ground = terrain.at(x, y);
        if (ground) visible.push(ground);
      }
    }
    return visible;
  }

  private paintLayer(visible: Ground[], index: number, layer?: Layer): void {
    const { tiles, pictures, map } = this.scene.terrain;
    this.pen.save();
    this.pen.globalAlpha = layer?.opacity ?? 1;
    this.pen.translate(layer?.offsetX ?? 0, layer?.offsetY ?? 0);
    for (const ground of visible) {
      const code = ground.tiles[index] ?? 0;
      const tile = tiles.get(code >>> 3);
      if (!tile) continue;
      const left = ground.x * map.cellWidth + tile.offsetX;
      const bottom = (ground.y + 1) * map.cellHeight + tile.offsetY;
      this.paintSprite(this.frameOf(tile), left, bottom, code & 7);
    }
    for (const picture of pictures[index] ?? []) this.paintPicture(picture);
    this.pen.restore();
  }

  private paintPicture({ tile: code, x, y, width, height, rotation }: Picture): void {
    const tile = this.scene.terrain.tiles.get(code >>> 3);
    const sprite = tile && this.frameOf(tile);
    if (!sprite) return;
    const [across, down] = mirroredSize(sprite, code);
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate((rotation * Math.PI) / 180);
    this.pen.scale(width / across, height / down);
    this.paintSprite(sprite, 0, down, code & 7);
    this.pen.restore();
  }

  private frameOf({ frames }: Tile): Sprite | undefined {
    const { clockMs } = this.scene;
    const loopMs = frames.reduce((sum, frame) => sum + frame.durationMs, 0);
    if (frames.length > 1 && loopMs > 0 && clockMs !== undefined) {
      let leftMs = -(clockMs % loopMs);
      for (const frame of frames) {
        leftMs += frame.durationMs;
        if (leftMs <= 0) continue;
        this.nextChangeMs = Math.min(this.nextChangeMs, leftMs);
        return frame.sprite;
      }
    }
    return frames[0]?.sprite;
  }

  private paintSprite(sprite: Sprite | undefined, left: number, bottom: number, mirrors = 0): void {
    const image = sprite && this.images.get(sprite.image);
    if (!image) return;
    const { pen } = this;
    const { x, y, width, height } = sprite;
    if (mirrors === 0) {
      pen.drawImage(image, x, y, width, height, left, bottom - height, width, height);
      return;
    }
    const [across, down] = mirroredSize(sprite, mirrors);
    pen.save();
    pen.translate(left + across / 2, bottom - down / 2);
    pen.scale(mirrors & MIRROR_ACROSS ? -1 : 1, mirrors & MIRROR_DOWN ? -1 : 1);
    if (mirrors & MIRROR_DIAGONAL) pen.transform(0, 1, 1, 0, 0, 0);
    pen.drawImage(image, x, y, width, height, -width / 2, -height / 2, width, height);
    pen.restore();
  }

  /** The leader stands in a brass ring, whose point shows where the party faces. */
  private paintParty(): void {
    const { pen } = this;
    const { party, facing, leader, terrain } = this.scene;
    const { cellWidth, cellHeight } = terrain.map;
    const step = stepOf(facing);
    pen.save();
    pen.translate((party.x + 0.5) * cellWidth, (party.y + 0.5) * cellHeight);
    pen.scale(cellWidth, cellHeight);
    pen.rotate(Math.atan2(step.y, step.x));
    pen.beginPath();
    pen.arc(0, 0, 0.48, 0.3, -0.3);
    pen.lineTo(0.66, 0);
    pen.closePath();
    pen.fillStyle = leader?.image ? `${INK}70` : BRASS;
    pen.fill();
    pen.lineWidth = 0.06;
    pen.strokeStyle = BRASS;
    pen.stroke();
    pen.restore();

    if (!leader?.image) return;
    const scale = Math.min(cellWidth / leader.width, cellHeight / leader.height);
    pen.save();
    pen.translate((party.x + 0.5) * cellWidth, (party.y + 1) * cellHeight);
    pen.scale(scale, scale);
    this.paintSprite(leader, -leader.width / 2, 0);
    pen.restore();
  }

  private paintPointer(): void {
    const { pointed, terrain } = this.scene;
    if (!pointed || !terrain.at(pointed.x, pointed.y)) return;
    const { cellWidth: width, cellHeight: height } = terrain.map;
    this.pen.lineWidth = 1;
    this.pen.strokeStyle = "#f3e6cfc0";
    this.pen.strokeRect(pointed.x * width + 0.5, pointed.y * height + 0.5, width - 1, height - 1);
  }
}
