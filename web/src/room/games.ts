import type { Snapshot } from "proto/event";
import { Game } from "proto/prompt";

import type { IconName } from "../ui/icon";

export const GAMES: readonly { id: Game; label: string; icon: IconName; doing: string }[] = [
  { id: Game.ADVENTURE, label: "Adventure", icon: "compass", doing: "in the adventure" },
  { id: Game.TABLE, label: "Billiards", icon: "target", doing: "at the billiard table" },
  { id: Game.TRAY, label: "Dice", icon: "die", doing: "at the dice tray" },
];

/** The games in which something is asked of this seat. */
export function gamesWaitingFor(seat: number, { prompts, tray, table }: Snapshot): Game[] {
  if (seat === 0) return [];
  const games = prompts
    .filter((prompt) => prompt.seats.includes(seat) && !prompt.menu)
    .map((prompt) => prompt.game);
  if (tray?.requests.some((request) => request.seat === seat && !request.waiting))
    games.push(Game.TRAY);
  if (table?.state?.turn?.seat === seat) games.push(Game.TABLE);
  return games;
}
