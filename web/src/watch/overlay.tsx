import "./overlay.css";

import type { Event } from "proto/event";
import { Game } from "proto/prompt";

import { Caption } from "../adventure/caption";
import { FightScene } from "../adventure/fight-scene";
import { Heroes } from "../adventure/heroes";
import { useFightShow } from "../adventure/use-fight-show";
import type { Connection } from "../room/connection";
import { RoomContext, useNews, useRoom } from "../room/context";
import { useAction } from "../room/follow";
import type { GameList } from "../room/games";
import { useRoomParts } from "../room/use-room-parts";
import { Scoreboard, useScoredState } from "../table/scoreboard";
import { Throw } from "../tray/felt";
import { useFleeting } from "../ui/use-fleeting";

const ROLL_MS = 12_000;

function LatestRoll() {
  const [event, setEvent] = useFleeting<Event>(() => ROLL_MS);
  useNews(useRoom().feed, ({ liveEvents }) => {
    // The fight's scene has the rolls of its blows.
    const isFight = liveEvents.some(
      ({ kind }) => kind.case === "adventure" && kind.value.kind.case === "struck",
    );
    const rolled = liveEvents.filter(({ kind }) => kind.case === "rolled").at(-1);
    if (rolled && !isFight) setEvent(rolled);
  });
  return event ? <Throw key={String(event.seq)} event={event} tumbles /> : null;
}

function Parts({ wanted }: { wanted: string[] }) {
  const shows = (part: string) => wanted.length === 0 || wanted.includes(part);
  const atTable = useAction(useRoom()) === Game.TABLE;
  const show = useFightShow();
  const state = useScoredState();
  return (
    <>
      {shows("score") && state && (atTable || state.match) && <Scoreboard state={state} />}
      {shows("dice") && <LatestRoll />}
      {shows("fight") && <FightScene show={show} />}
      {shows("story") && <Caption />}
      {shows("heroes") && <Heroes heroes={show.heroes} />}
    </>
  );
}

interface Props {
  connection: Connection;
  games: GameList;
  wanted: string[];
}

/** What a stream lays over its own picture. `wanted` names parts, and is empty for all of them. */
export function Overlay({ connection, games, wanted }: Props) {
  const { room } = useRoomParts(connection, connection, games);
  return (
    <RoomContext.Provider value={room}>
      <main class="overlay" data-status={room.status}>
        <h1 class="unseen">{room.snapshot.name}</h1>
        <Parts wanted={wanted} />
      </main>
    </RoomContext.Provider>
  );
}
