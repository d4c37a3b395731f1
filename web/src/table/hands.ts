import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shoot, TableCommandSchema, TableShape, TableState } from "proto/table";

import { type Room, useRoom } from "../room/context";
import { firstCue } from "./cue";
import { isOnCloth, spareBalls } from "./layout";
import { type PlacedBall, resting } from "./motion";

/** Others see a cue move this often at most. */
const AIM_INTERVAL_MS = 100;

type TableDeed = NonNullable<MessageInitShape<typeof TableCommandSchema>["kind"]>;

export function actAtTable({ act }: Room, kind: TableDeed): void {
  void act({ case: "table", value: { kind } });
}

/** What this player has in hand at the table: a cue, a ball, or nothing. */
export interface Hands {
  /** The balls that they may take up now, to strike or, while Set is pressed, to move. */
  reachable: PlacedBall[];
  cue?: Shoot;
  carried?: PlacedBall;
  takeUp: (ball: PlacedBall) => void;
  aim: (cue: Shoot) => void;
  carry: (ball: PlacedBall) => void;
  shoot: (cue: Shoot) => void;
  putDown: (ball: PlacedBall) => void;
  cancel: () => void;
}

function useSharedCue(cue: Shoot | undefined): void {
  const { connection } = useRoom();
  const shared = useRef<{ cue?: Shoot; timer: number }>({ timer: 0 }).current;
  useEffect(() => {
    if (cue === shared.cue) return;
    shared.cue = cue;
    shared.timer ||= setTimeout(() => {
      shared.timer = 0;
      connection.sendTransient({ case: "aim", value: { cue: shared.cue } });
    }, AIM_INTERVAL_MS);
  });
  useEffect(
    () => () => {
      clearTimeout(shared.timer);
      if (shared.cue ?? shared.timer) connection.sendTransient({ case: "aim", value: {} });
    },
    [connection, shared],
  );
}

function reachableBalls(state: TableState, shape: TableShape, seat: number): PlacedBall[] {
  const balls = state.balls.map(resting);
  const { setting, turn } = state;
  if (setting) return [...balls, ...spareBalls(state, shape)];
  if (!turn) return balls;
  return turn.seat === seat ? balls.filter(({ number }) => turn.strikable.includes(number)) : [];
}

export function useHands(state: TableState, shape: TableShape, rolling: boolean): Hands {
  const room = useRoom();
  const [held, hold] = useState<{ cue?: Shoot; carried?: PlacedBall }>({});
  const reachable = room.plays && !rolling ? reachableBalls(state, shape, room.seat) : [];
  const cancel = () => hold({});
  useLayoutEffect(cancel, [rolling, state.setting, state.turn?.seat]);

  const cue = reachable.some(({ number }) => number === held.cue?.ball) ? held.cue : undefined;
  useSharedCue(cue);
  return {
    reachable,
    cue,
    carried: held.carried,
    takeUp: (ball) =>
      hold(
        state.setting
          ? { carried: ball }
          : { cue: firstCue(ball, state.balls.map(resting), state) },
      ),
    aim: (next) => hold({ cue: next }),
    carry: (carried) => hold({ carried }),
    shoot: (value) => {
      actAtTable(room, { case: "shoot", value });
      cancel();
    },
    putDown: (ball) => {
      const spare = state.setting && !isOnCloth(ball, shape);
      actAtTable(room, {
        case: "place",
        value: { ball: ball.number, x: ball.x, y: ball.y, spare },
      });
      cancel();
    },
    cancel,
  };
}
