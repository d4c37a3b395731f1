import { useMemo, useRef, useState } from "preact/hooks";
import type { AdventureView } from "proto/adventure";
import type { MapView } from "proto/map";

import { useRoom } from "../room/context";
import { prefersStillness, useCanvas } from "../ui/use-canvas";
import { type Camera, cameraOn, cellAt } from "./camera";
import { MapPainter } from "./map-painter";
import { Stride } from "./stride";
import { type Cell, Terrain } from "./terrain";
import { type Deed, stepDeed, type Walker } from "./walker";

/** A click walks there. On something solid, or on the party, it talks. */
function planFor(terrain: Terrain, from: Cell, to: Cell): Deed[] {
  const route = terrain.route(from, to);
  if (!route) return [];
  if (route.length > 0 && !terrain.at(to.x, to.y)?.solid) return route.map(stepDeed);
  const facing = route.pop();
  return [...route.map(stepDeed), { case: "talk", value: { facing } }];
}

interface Props {
  adventure: AdventureView;
  map: MapView;
  isWide: boolean;
  /** Absent for those who only look. */
  walker?: Walker;
}

export function MapCanvas({ adventure: { party, heroes }, map, walker, isWide }: Props) {
  const { images } = useRoom();
  const terrain = useMemo(() => new Terrain(map), [map]);
  const [stride] = useState(() => new Stride());
  const camera = useRef<Camera>();
  const [pointed, setPointed] = useState<Cell>();
  const here = { x: party?.place?.x ?? 0, y: party?.place?.y ?? 0 };

  const canvas = useCanvas(images, (surface) => {
    const nowMs = performance.now();
    const still = prefersStillness();
    stride.headFor(map.name, here, nowMs);
    const drawnAt = still ? here : stride.at(nowMs);
    camera.current = cameraOn(drawnAt, map, surface, isWide);
    const waitMs = new MapPainter(surface, images, {
      terrain,
      camera: camera.current,
      party: drawnAt,
      facing: party?.facing ?? 0,
      leader: heroes[0]?.sprite,
      pointed: stride.isMoving(nowMs) ? undefined : pointed,
      clockMs: still ? undefined : nowMs,
    }).paint();
    return stride.isMoving(nowMs) ? 0 : waitMs;
  });

  const cellOf = ({ offsetX, offsetY }: MouseEvent) =>
    camera.current &&
    cellAt(camera.current, map, offsetX * devicePixelRatio, offsetY * devicePixelRatio);

  const point = (event: PointerEvent) => {
    const cell = event.pointerType === "mouse" ? cellOf(event) : undefined;
    if (cell?.x !== pointed?.x || cell?.y !== pointed?.y) setPointed(cell);
  };
  const click = (event: MouseEvent) => {
    const cell = cellOf(event);
    if (cell) walker?.follow(planFor(terrain, here, cell));
    setPointed(undefined);
  };

  return (
    <canvas
      ref={canvas}
      class="map"
      role="img"
      aria-label={`Map of ${map.title || map.name}. The party is at ${here.x}, ${here.y}.`}
      onClick={click}
      onPointerMove={walker && point}
      onPointerLeave={() => setPointed(undefined)}
    />
  );
}
