import { useEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "proto/event";
import type { Game } from "proto/prompt";

import { type Room, useNews } from "./context";
import type { GameList } from "./games";

/** How long a game stays in front after something happened in it. */
const LINGER_MS = 2500;

function firstScene(games: GameList, snapshot: Snapshot, nowMs: number): Game {
  const moving = games.find(({ lastMove }) => lastMove && lastMove(snapshot).endMs > nowMs);
  const asked = snapshot.prompts.find((prompt) => prompt.game && !prompt.menu);
  const last = snapshot.log.at(-1);
  const moved = games.find(
    ({ id, lastMove }) =>
      lastMove && (last?.game === id || lastMove(snapshot).startMs > Number(last?.timeMs ?? 0)),
  );
  return moving?.id ?? asked?.game ?? (moved ?? games[0]).id;
}

/** The game where the action is. It never cuts away from a shot, nor flickers between busy games. */
export function useAction({ feed, games }: Room): Game {
  const [scene, setScene] = useState(() => firstScene(games, feed.view.snapshot, feed.nowMs()));
  const cut = useRef({ lastMs: 0, timer: 0 }).current;
  const startOver = () => {
    clearTimeout(cut.timer);
    cut.lastMs = 0;
    setScene(firstScene(games, feed.view.snapshot, feed.nowMs()));
  };
  useEffect(() => {
    startOver();
    return () => clearTimeout(cut.timer);
  }, [feed]);

  useNews(feed, ({ liveEvents, jumped }) => {
    if (jumped) startOver();
    const next = liveEvents.filter(({ game }) => game).at(-1)?.game;
    if (!next) return;
    clearTimeout(cut.timer);
    if (next === scene) return;
    const nowMs = feed.nowMs();
    const movingMs = (game: Game) =>
      (games.find(({ id }) => id === game)?.lastMove?.(feed.view.snapshot).endMs ?? 0) - nowMs;
    // A shot is over too soon to be kept waiting.
    const waitMs =
      movingMs(next) > 0 ? 0 : Math.max(cut.lastMs + LINGER_MS - nowMs, movingMs(scene), 0);
    cut.timer = setTimeout(() => {
      cut.lastMs = feed.nowMs();
      setScene(next);
    }, waitMs);
  });
  return scene;
}
