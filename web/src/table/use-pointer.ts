import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shoot, TableShape, TableState } from "proto/table";

import { nearest, pulledTo } from "./cue";
import type { Hands } from "./hands";
import { projection } from "./layout";
import type { Point } from "./motion";

/** How far from a ball's centre a click or a finger still takes it, in its radii. */
const MOUSE_REACH = 1.8;
const FINGER_REACH = 6;
/** A pointer that has gone no further since it took a ball has only trembled. */
const TREMBLE_PX = 8;

interface PointerTarget {
  state: TableState;
  shape: TableShape;
  hands: Hands;
  /** The pull that gives full speed. */
  fullLine: number;
}

/** Aims, shoots and moves balls by mouse or finger. Returns whether a mouse holds the cue. */
export function usePointer(
  canvas: RefObject<HTMLCanvasElement>,
  { state, shape, hands, fullLine }: PointerTarget,
): boolean {
  const { cue, carried } = hands;
  const takenAt = useRef<Point>();
  const [byMouse, setByMouse] = useState(false);
  const isPulling = byMouse && cue !== undefined;
  useLayoutEffect(() => {
    if (cue) return;
    setByMouse(false);
    takenAt.current = undefined;
  }, [cue, byMouse]);

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const box = canvas.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const { x, y } = projection(shape, box.width, box.height)
      .inverse()
      .transformPoint({ x: clientX - box.x, y: clientY - box.y });
    return { x, y };
  };
  /** None while the pointer is still on the ball, or where it took it. */
  const pulled = (held: Shoot, event: PointerEvent): Shoot | undefined => {
    const from = takenAt.current;
    if (from && Math.hypot(event.clientX - from.x, event.clientY - from.y) < TREMBLE_PX) return;
    takenAt.current = undefined;
    const ball = hands.reachable.find(({ number }) => number === held.ball);
    if (!ball || nearest([ball], pointOf(event), shape.ballRadius)) return;
    return pulledTo(held, ball, pointOf(event), fullLine, state.fullSpeed);
  };
  const move = (event: PointerEvent) => {
    const next = cue && pulled(cue, event);
    if (next) hands.aim(next);
    if (carried) hands.carry({ ...carried, ...pointOf(event) });
  };
  const take = (event: PointerEvent, isMouse: boolean) => {
    const reach = shape.ballRadius * (isMouse ? MOUSE_REACH : FINGER_REACH);
    const ball = nearest(hands.reachable, pointOf(event), reach);
    if (!ball) return;
    hands.takeUp(ball);
    takenAt.current = { x: event.clientX, y: event.clientY };
    setByMouse(isMouse);
  };
  // A mouse's second click ends the move. A finger only drags, and a button ends it.
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const isMouse = event.pointerType === "mouse";
    if (!cue && !carried) take(event, isMouse);
    else if (!isMouse) move(event);
    else if (carried) hands.putDown({ ...carried, ...pointOf(event) });
    else if (cue) {
      const shot = pulled(cue, event);
      if (shot) hands.shoot(shot);
    }
  };

  const latest = useRef<(event: PointerEvent) => void>();
  latest.current = (event) => {
    const { target, type } = event;
    const isBeside = isPulling && target instanceof Element && target.matches(".billiards");
    if (target !== canvas.current && !isBeside) return;
    if (type === "pointerdown") press(event);
    else move(event);
  };
  useLayoutEffect(() => {
    const listener = (event: PointerEvent) => latest.current?.(event);
    addEventListener("pointerdown", listener);
    addEventListener("pointermove", listener);
    return () => {
      removeEventListener("pointerdown", listener);
      removeEventListener("pointermove", listener);
    };
  }, []);
  return isPulling;
}
