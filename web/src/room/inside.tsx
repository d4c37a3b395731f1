import "./room.css";

import { useState } from "preact/hooks";
import { Game } from "proto/prompt";

import { AdventureTab } from "../adventure/adventure-tab";
import { Part } from "../base/parts";
import { Side } from "../people/side";
import { THEME_IMAGE } from "../table/theme";
import { useWakefulness } from "../ui/use-wakefulness";
import { TimelineBar } from "../watch/timeline-bar";
import { useEvening } from "../watch/use-evening";
import type { Connection } from "./connection";
import { RoomContext } from "./context";
import { useAction } from "./follow";
import { LoadedTab } from "./loaded-tab";
import { TopBar } from "./top-bar";
import { useAttention } from "./use-attention";
import { useRoomParts } from "./use-room-parts";

const table = new Part("table-tab", () => import("../table/table-tab"));
const tray = new Part("tray-tab", () => import("../tray/tray-tab"));

export function Inside({ connection }: { connection: Connection }) {
  const evening = useEvening(connection);
  const { room, notice } = useRoomParts(connection, evening.replay ?? connection);
  const action = useAction(room.feed);
  // Without a game of their own choice, people follow the action.
  const [picked, pick] = useState(room.plays ? action : undefined);
  const game = picked ?? action;
  const [typing, setTyping] = useState(false);
  useAttention(room, game, typing);
  useWakefulness();

  const problem = notice ?? evening.problem;
  return (
    <RoomContext.Provider value={room}>
      <div class="room" data-status={room.status} data-seq={String(room.seq)}>
        <TopBar game={game} following={!picked} onPick={pick} />
        <main>
          {/* What a game is acting out belongs to the moment that a jump in time leaves. */}
          <div key={evening.jumps} id="game" role="tabpanel" aria-label="Game">
            {game === Game.ADVENTURE && <AdventureTab />}
            {game === Game.TABLE && (
              <LoadedTab part={table} image={THEME_IMAGE}>
                {({ TableTab }) => <TableTab onQuit={() => pick(Game.ADVENTURE)} />}
              </LoadedTab>
            )}
            {game === Game.TRAY && (
              <LoadedTab part={tray}>{({ TrayTab }) => <TrayTab />}</LoadedTab>
            )}
          </div>
          {!room.plays && <TimelineBar evening={evening} />}
          <div class="notice" role="alert">
            {problem && <p>{problem}</p>}
          </div>
        </main>
        <Side evening={evening} onTyping={setTyping} />
      </div>
    </RoomContext.Provider>
  );
}
