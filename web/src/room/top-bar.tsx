import { useState } from "preact/hooks";
import { Game } from "proto/prompt";

import { Dialog } from "../ui/dialog";
import { Tabs } from "../ui/tabs";
import { useRoom } from "./context";
import type { Link } from "./link";
import { Links } from "./links";
import { visitOf } from "./visits";

const GAMES = [
  { id: Game.ADVENTURE, label: "Adventure" },
  { id: Game.TABLE, label: "Billiards" },
  { id: Game.TRAY, label: "Dice" },
];

function Invite({ link }: { link: Link }) {
  const [{ opened }] = useState(() => visitOf(link));
  const [shown, setShown] = useState(false);
  if (!opened) return null;
  return (
    <>
      <button type="button" class="small" onClick={() => setShown(true)}>
        Invite
      </button>
      {shown && (
        <Dialog title="This room's links" onClose={() => setShown(false)}>
          <Links opened={opened} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  link: Link;
  game: Game;
  following: boolean;
  /** No game means following the action. */
  onPick: (game?: Game) => void;
}

export function TopBar({ link, game, following, onPick }: Props) {
  const { snapshot, seat, status, plays } = useRoom();
  const asking = snapshot.prompts
    .filter((prompt) => prompt.seats.includes(seat))
    .map((prompt) => prompt.game);
  if (snapshot.tray?.requests.some((request) => request.seat === seat && !request.waiting))
    asking.push(Game.TRAY);
  if (plays && snapshot.table?.state?.turn?.seat === seat) asking.push(Game.TABLE);
  const tabs = GAMES.map((tab) => ({
    ...tab,
    waiting: tab.id !== game && asking.includes(tab.id),
  }));

  return (
    <header class="top-bar">
      <div class="row title">
        <a href="/">
          <img src="/assets/icon.svg" alt="Gasthaus" width="28" height="28" />
        </a>
        <h1>{snapshot.name}</h1>
      </div>
      <Tabs label="Games" tabs={tabs} current={game} panel="game" onPick={onPick} />
      <div class="row tools">
        {!plays && (
          <button
            type="button"
            class="small"
            title="Show the game in which something happens"
            aria-pressed={following}
            onClick={() => onPick(following ? game : undefined)}
          >
            Follow
          </button>
        )}
        <Invite link={link} />
        <span class={`status ${status}`} role="status">
          {status === "connected" ? "Connected" : "Reconnecting…"}
        </span>
      </div>
    </header>
  );
}
