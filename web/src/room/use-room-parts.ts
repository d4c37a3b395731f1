import { useEffect, useState } from "preact/hooks";
import { Role } from "proto/seat";

import { Images } from "../base/images";
import { Previews } from "../tray/previews";
import { useProof } from "../tray/use-proof";
import { Speaker } from "../ui/speaker";
import { useFleeting } from "../ui/use-fleeting";
import type { Command, Connection, Feed } from "./connection";
import { type Room, useNews, useView } from "./context";
import { usePrivacy } from "./use-privacy";

const NOTICE_MS = 5000;
/** Refusals that need no words: the party has met a wall, or somebody else has moved it. */
const SELF_EVIDENT = ["blocked", "stale_step"];

/** The room as `feed` shows it, and for a few seconds the words of what last went wrong. */
export function useRoomParts(connection: Connection, feed: Feed): { room: Room; notice?: string } {
  const live = useView(connection);
  const view = useView(feed);
  const [lasting] = useState(() => ({
    images: new Images(),
    kept: new Map<string, unknown>(),
    previews: new Previews(connection),
    speaker: new Speaker(),
  }));
  const proof = useProof(connection, live);
  const privacy = usePrivacy(connection.pass.room, live.seat);

  const [notice, setNotice] = useFleeting<{ message: string; code?: string }>(() => NOTICE_MS);
  useNews(connection, ({ error }) => {
    if (error) setNotice(error);
  });
  const fault = proof.findings?.fault;
  useEffect(() => {
    if (fault) setNotice({ message: `The dice log fails its check. ${fault}` });
  }, [fault]);
  const act = async (command: Command) => {
    const ack = await connection.send(command);
    setNotice(SELF_EVIDENT.includes(ack?.error?.code ?? "") ? undefined : ack?.error);
    return ack !== undefined && !ack.error;
  };

  const { status } = live;
  const plays = live.role !== Role.WATCHER;
  const isOutdated = notice?.code === "restarting" && status === "connected";
  return {
    room: { ...view, ...lasting, status, live, connection, feed, proof, privacy, plays, act },
    notice: isOutdated ? undefined : notice?.message,
  };
}
