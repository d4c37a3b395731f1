import { Direction } from "proto/adventure";
import type { MapView, Picture, Tile } from "proto/map";

import { merged } from "../base/lists";

export interface Cell {
  x: number;
  y: number;
}

/** An explored cell. */
export interface Ground extends Cell {
  /** For each layer, coded as in PatchLayer. */
  tiles: number[];
  solid: boolean;
}

const STEPS = new Map<Direction, Cell>([
  [Direction.NORTH, { x: 0, y: -1 }],
  [Direction.EAST, { x: 1, y: 0 }],
  [Direction.SOUTH, { x: 0, y: 1 }],
  [Direction.WEST, { x: -1, y: 0 }],
]);

export function stepOf(direction: Direction): Cell {
  return STEPS.get(direction) ?? { x: 0, y: 0 };
}

/** A layer's pictures, each once and in order, but for those that a changed tile replaces. */
function picturesOf({ patches, changedTiles }: MapView, layer: number): Picture[] {
  const all = patches.flatMap((patch) => patch.layers[layer]?.pictures ?? []);
  const isReplaced = ({ cellX, cellY }: Picture) =>
    changedTiles.some(({ x = 0, y = 0 }) => x === cellX && y === cellY);
  return merged([], all, (a, b) => a.order - b.order).filter((picture) => !isReplaced(picture));
}

/** What the party has seen of a map, by cell, with the changed tiles in place. */
export class Terrain {
  readonly tiles: Map<number, Tile>;
  /** For each layer. */
  readonly pictures: Picture[][];
  /** How many cells beyond its own the largest tile can cover. */
  readonly overhang: number;
  private readonly cells = new Map<number, Ground>();

  constructor(readonly map: MapView) {
    this.tiles = new Map(map.tiles.map((tile) => [tile.id, tile]));
    this.pictures = map.layers.map((_, layer) => picturesOf(map, layer));
    for (const { x: left = 0, y: top = 0, width, height, layers, solid } of map.patches) {
      for (let index = 0; index < width * height; index++) {
        const [x, y] = [left + (index % width), top + Math.floor(index / width)];
        const tiles = layers.map((layer) => layer.cells[index] ?? 0);
        this.cells.set(Terrain.keyOf(x, y), { x, y, tiles, solid: solid[index] ?? true });
      }
    }
    for (const { x = 0, y = 0, tile, solid } of map.changedTiles) {
      const ground = this.at(x, y);
      if (ground) Object.assign(ground, { tiles: [ground.tiles[0] ?? 0, tile * 8], solid });
    }

    const cell = Math.min(map.cellWidth, map.cellHeight);
    const shift = (moved: { offsetX: number; offsetY: number }) =>
      Math.abs(moved.offsetX) + Math.abs(moved.offsetY);
    const reach = (tile: Tile) =>
      Math.max(tile.frames[0]?.sprite?.width ?? 0, tile.frames[0]?.sprite?.height ?? 0) +
      shift(tile);
    const pixels = Math.max(cell, ...map.tiles.map(reach)) + Math.max(0, ...map.layers.map(shift));
    this.overhang = Math.ceil(pixels / cell) - 1;
  }

  private static keyOf(x: number, y: number): number {
    return y * 2 ** 20 + x;
  }

  at(x: number, y: number): Ground | undefined {
    return this.cells.get(Terrain.keyOf(x, y));
  }

  /** A shortest way over explored ground. Only its last step may be into something solid. */
  route(from: Cell, to: Cell): Direction[] | undefined {
    const [start, goal] = [this.at(from.x, from.y), this.at(to.x, to.y)];
    if (!start || !goal) return undefined;
    // A Map is walked in the order of insertion, so it is the search's queue as well.
    const reached = new Map<Ground, { from: Ground; by: Direction } | undefined>([
      [start, undefined],
    ]);
    for (const ground of reached.keys()) {
      if (ground === goal) break;
      for (const [by, step] of STEPS) {
        const next = this.at(ground.x + step.x, ground.y + step.y);
        if (next && !reached.has(next) && (!next.solid || next === goal)) {
          reached.set(next, { from: ground, by });
        }
      }
    }
    if (!reached.has(goal)) return undefined;
    const route = [];
    for (let leg = reached.get(goal); leg; leg = reached.get(leg.from)) route.push(leg.by);
    return route.reverse();
  }
}
