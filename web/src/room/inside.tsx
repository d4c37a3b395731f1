import "./room.css";

import { useEffect, useState } from "preact/hooks";
import { Game } from "proto/prompt";
import { Role } from "proto/seat";

import { AdventureTab } from "../adventure/adventure-tab";
import { Images } from "../base/images";
import { TableTab } from "../table/table-tab";
import { Previews } from "../tray/previews";
import { TrayTab } from "../tray/tray-tab";
import { useProof } from "../tray/use-proof";
import { useWakefulness } from "../ui/use-wakefulness";
import type { Command, Connection, RoomView } from "./connection";
import { RoomContext, useNews } from "./context";
import { useAction } from "./follow";
import type { Link } from "./link";
import { Side } from "./side";
import { TopBar } from "./top-bar";

const NOTICE_MS = 5000;
/** Refusals that need no words: the party has met a wall, or somebody else has moved it. */
const SELF_EVIDENT = ["blocked", "stale_step"];

/** A refusal's message, for a few seconds. */
function useNotice(): [string | undefined, (notice?: { message: string }) => void] {
  const [notice, setNotice] = useState<{ message: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice?.message, setNotice];
}

interface Props {
  link: Link;
  connection: Connection;
  view: RoomView;
}

export function Inside({ link, connection, view }: Props) {
  const plays = view.role !== Role.WATCHER;
  const [images] = useState(() => new Images());
  const [previews] = useState(() => new Previews(connection));
  const proof = useProof(connection, view);
  const action = useAction(connection);
  // Without a game of their own choice, people follow the action.
  const [picked, pick] = useState(plays ? action : undefined);
  const game = picked ?? action;

  const [notice, setNotice] = useNotice();
  useNews(connection, ({ error }) => {
    if (error) setNotice(error);
  });
  const act = async (command: Command) => {
    const ack = await connection.send(command);
    setNotice(SELF_EVIDENT.includes(ack?.error?.code ?? "") ? undefined : ack?.error);
    return ack !== undefined && !ack.error;
  };

  useWakefulness();
  const { name } = view.snapshot;
  useEffect(() => {
    document.title = `${name} · Gasthaus`;
  }, [name]);

  return (
    <RoomContext.Provider value={{ ...view, connection, images, previews, proof, plays, act }}>
      <div class="room" data-status={view.status} data-seq={String(view.seq)}>
        <TopBar link={link} game={game} following={!picked} onPick={pick} />
        <main>
          <div id="game" role="tabpanel" aria-label="Game">
            {game === Game.ADVENTURE && <AdventureTab />}
            {game === Game.TABLE && <TableTab onQuit={() => pick(Game.ADVENTURE)} />}
            {game === Game.TRAY && <TrayTab />}
          </div>
          <div class="notice" role="alert">
            {notice && <p>{notice}</p>}
          </div>
        </main>
        <Side />
      </div>
    </RoomContext.Provider>
  );
}
