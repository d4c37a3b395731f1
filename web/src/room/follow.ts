import { useEffect, useRef, useState } from "preact/hooks";
import type { Event, Snapshot } from "proto/event";
import { Game } from "proto/prompt";

import { restMs } from "../table/motion";
import type { Feed } from "./connection";
import { useNews } from "./context";

/** How long a game stays in front after something happened in it. */
const LINGER_MS = 2500;

function gameOf({ kind }: Event): Game | undefined {
  if (kind.case === "adventure") return Game.ADVENTURE;
  if (kind.case === "table") return Game.TABLE;
  return kind.case === "promptShown" && !kind.value.menu ? kind.value.game : undefined;
}

/** Where these events happened. A roll is the tray's unless a game made it. */
function sceneOf(events: Event[]): Game | undefined {
  const rolled = events.some((event) => event.kind.case === "rolled");
  return events.map(gameOf).filter(Boolean).at(-1) ?? (rolled ? Game.TRAY : undefined);
}

function firstScene(snapshot: Snapshot, nowMs: number): Game {
  if (restMs(snapshot.table?.lastShot) > nowMs) return Game.TABLE;
  const asked = snapshot.prompts.find((prompt) => prompt.game && !prompt.menu)?.game;
  const last = snapshot.log.at(-1);
  const isAtTable = Number(snapshot.table?.lastShot?.startMs ?? 0) > Number(last?.timeMs ?? 0);
  return asked ?? (isAtTable || last?.kind.case === "table" ? Game.TABLE : Game.ADVENTURE);
}

/** The game where the action is. It never cuts away from a shot, nor flickers between busy games. */
export function useAction(feed: Feed): Game {
  const [scene, setScene] = useState(() => firstScene(feed.view.snapshot, feed.nowMs()));
  const cut = useRef({ lastMs: 0, timer: 0 }).current;
  const startOver = () => {
    clearTimeout(cut.timer);
    cut.lastMs = 0;
    setScene(firstScene(feed.view.snapshot, feed.nowMs()));
  };
  useEffect(() => {
    startOver();
    return () => clearTimeout(cut.timer);
  }, [feed]);

  useNews(feed, ({ liveEvents, jumped }) => {
    if (jumped) startOver();
    const next = sceneOf(liveEvents);
    if (!next) return;
    clearTimeout(cut.timer);
    if (next === scene) return;
    const nowMs = feed.nowMs();
    const rollingMs = restMs(feed.view.snapshot.table?.lastShot) - nowMs;
    const holdMs = Math.max(cut.lastMs + LINGER_MS - nowMs, scene === Game.TABLE ? rollingMs : 0);
    // A shot is over too soon to be kept waiting.
    const waitMs = next === Game.TABLE && rollingMs > 0 ? 0 : holdMs;
    cut.timer = setTimeout(() => {
      cut.lastMs = feed.nowMs();
      setScene(next);
    }, waitMs);
  });
  return scene;
}
