import { useEffect, useState } from "preact/hooks";
import { Role } from "proto/seat";

import { Landing } from "../ui/landing";
import { Overlay } from "../watch/overlay";
import { Connection } from "./connection";
import { useView } from "./context";
import { wasLoadedByPerson } from "./device";
import { Inside } from "./inside";
import { isAtTheDoor, Joining, Waiting } from "./joining";
import type { Link } from "./link";
import { RoomQuestions } from "./room-questions";
import { Knocking, Turned } from "./turned";

const CUT_OFF = "This link was cut off. A whole one ends in # and a long code: ask for it again.";
const NO_WATCHER = "An overlay needs the room's watch link, so that it can show no secret.";

interface Props {
  link: Link;
  /** Present for an overlay: the parts that it is to show. */
  overlay?: string[];
}

/** From a link to a seat, or to the reason why there is none. */
export function RoomPage({ link, overlay }: Props) {
  const [connection] = useState(() => new Connection(link, overlay !== undefined));
  const { status, refusal, role } = useView(connection);
  useEffect(() => {
    if (link.token) connection.enter({ automatic: overlay !== undefined || !wasLoadedByPerson() });
    return () => connection.leave();
  }, [connection, link]);

  const isInside = status === "connected" || status === "reconnecting";
  if (isInside && !overlay) {
    return (
      <>
        <Inside connection={connection} />
        <RoomQuestions connection={connection} />
      </>
    );
  }
  if (isInside && overlay && role === Role.WATCHER)
    return <Overlay connection={connection} wanted={overlay} />;
  return (
    <Landing>
      {!link.token ? (
        <Turned reason={CUT_OFF} />
      ) : overlay && (isInside || (refusal && isAtTheDoor(refusal))) ? (
        <Turned reason={NO_WATCHER} />
      ) : !refusal && connection.isAsking ? (
        <Waiting connection={connection} />
      ) : !refusal ? (
        <Knocking />
      ) : isAtTheDoor(refusal) ? (
        <Joining connection={connection} refusal={refusal} />
      ) : (
        <Turned code={refusal.code} reason={refusal.message} onRetry={() => connection.enter()} />
      )}
    </Landing>
  );
}
