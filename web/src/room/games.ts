import type { FunctionComponent } from "preact";
import type { Snapshot } from "proto/event";
import type { Game } from "proto/prompt";

import type { IconName } from "../ui/icon";

/** What the page knows of a game. screen/games.tsx lists them. */
export interface GameEntry {
  id: Game;
  label: string;
  icon: IconName;
  /** Said of somebody who has it in front. */
  doing: string;
  /** `onQuit` goes back to the first tab. */
  Tab: FunctionComponent<{ onQuit: () => void }>;
  /** When the last move that takes time, such as a shot, begins and ends by the server's clock. */
  lastMove?: (snapshot: Snapshot) => { startMs: number; endMs: number };
}

export type GameList = readonly [first: GameEntry, ...GameEntry[]];

export function gamesWaitingFor(seat: number, { awaited }: Snapshot): Game[] {
  return awaited.filter(({ seats }) => seats.includes(seat)).map(({ game }) => game);
}
