import { useEffect, useRef, useState } from "preact/hooks";
import type { Event, Snapshot } from "proto/event";
import { Game } from "proto/prompt";

import { restMs } from "../table/motion";
import type { Connection } from "./connection";
import { useNews } from "./context";
import { isMenu } from "./prompts";

/** How long a game stays in front after something happened in it. */
const LINGER_MS = 2500;

function gameOf({ kind }: Event): Game | undefined {
  if (kind.case === "adventure") return Game.ADVENTURE;
  if (kind.case === "table") return Game.TABLE;
  return kind.case === "promptShown" && !isMenu(kind.value) ? kind.value.game : undefined;
}

/** Where these events happened. A roll is the tray's unless a game made it. */
function sceneOf(events: Event[]): Game | undefined {
  const rolled = events.some((event) => event.kind.case === "rolled");
  return events.map(gameOf).filter(Boolean).at(-1) ?? (rolled ? Game.TRAY : undefined);
}

function firstScene(snapshot: Snapshot, nowMs: number): Game {
  if (restMs(snapshot.table?.lastShot) > nowMs) return Game.TABLE;
  return snapshot.prompts.find((prompt) => !isMenu(prompt))?.game ?? Game.ADVENTURE;
}

/** The game where the action is. It never cuts away from a shot, nor flickers between busy games. */
export function useAction(connection: Connection): Game {
  const [scene, setScene] = useState(() =>
    firstScene(connection.view.snapshot, connection.nowMs()),
  );
  const cut = useRef({ lastMs: 0, timer: 0 }).current;
  useEffect(() => () => clearTimeout(cut.timer), [cut]);

  useNews(connection, ({ liveEvents }) => {
    const next = sceneOf(liveEvents);
    if (!next) return;
    clearTimeout(cut.timer);
    if (next === scene) return;
    const nowMs = connection.nowMs();
    const rollingMs = restMs(connection.view.snapshot.table?.lastShot) - nowMs;
    const holdMs = Math.max(cut.lastMs + LINGER_MS - nowMs, scene === Game.TABLE ? rollingMs : 0);
    // A shot is over too soon to be kept waiting.
    const waitMs = next === Game.TABLE && rollingMs > 0 ? 0 : holdMs;
    cut.timer = setTimeout(() => {
      cut.lastMs = connection.nowMs();
      setScene(next);
    }, waitMs);
  });
  return scene;
}
