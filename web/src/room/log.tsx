import { useMemo } from "preact/hooks";
import type { Event } from "proto/event";

import { RollChip } from "../tray/roll-chip";
import { ScrollBack } from "../ui/scroll-back";
import { colourOf, useIsPast, useRoom } from "./context";
import { Names } from "./names";

function LogLine({ event: { kind, seat, audience } }: { event: Event }) {
  if (kind.case === "chatted") {
    return (
      <p class="chat">
        <span class={`who ${colourOf(seat)}`}>
          <Names of={[seat]} />
        </span>{" "}
        {kind.value.to.length > 0 && (
          <i>
            whispers to <Names of={kind.value.to} />:{" "}
          </i>
        )}
        <bdi>{kind.value.text}</bdi>
      </p>
    );
  }
  if (kind.case === "rolled") return <RollChip seat={seat} roll={kind.value} audience={audience} />;
  if (kind.case === "unsealed" && kind.value.rolled)
    return <RollChip seat={kind.value.seat} roll={kind.value.rolled} unsealed />;
  if (kind.case === "seatChanged") {
    return (
      <p class="aside">
        <bdi>{kind.value.name}</bdi> takes a seat.
      </p>
    );
  }
  if (kind.case === "adventure" && kind.value.kind.case === "told") {
    const { speaker, text, aside } = kind.value.kind.value;
    return (
      <p class={aside ? "aside" : "story"}>
        {speaker && (
          <b>
            <bdi>{speaker}</bdi>:{" "}
          </b>
        )}
        {text}
      </p>
    );
  }
  if (kind.case === "table" && kind.value.kind.case === "remarked") {
    const { text, foul } = kind.value.kind.value;
    return <p class={foul ? "remark foul" : "remark"}>{text}</p>;
  }
  if (kind.case === "tray" && kind.value.kind.case === "remarked") {
    return <p class="aside">{kind.value.kind.value}</p>;
  }
  if (kind.case === "fairness" && kind.value.kind.case === "revealed") {
    return (
      <p class="aside">
        <Names of={[seat]} />{" "}
        {kind.value.kind.value.hidden
          ? "reveals the hidden secret: the hidden rolls that this shows can now be verified."
          : "reveals the secret: the open rolls so far can now be verified."}
      </p>
    );
  }
  return null;
}

/** A referee's remark would give a shot away while it still rolls. */
function dueMs({ kind }: Event): number {
  const remark =
    kind.case === "table" && kind.value.kind.case === "remarked" && kind.value.kind.value;
  return remark ? Number(remark.dueMs) : 0;
}

/** The story, the rolls and the chat, as text. */
export function Log() {
  const { snapshot, feed } = useRoom();
  const { log } = snapshot;
  const nowMs = feed.nowMs();
  const nextDueMs = Math.min(...log.map(dueMs).filter((due) => due > nowMs));
  useIsPast(feed, nextDueMs < Infinity ? nextDueMs : 0);

  const due = useMemo(() => log.filter((event) => dueMs(event) < nextDueMs), [log, nextDueMs]);
  const lines = useMemo(
    () => due.map((event) => <LogLine key={String(event.seq)} event={event} />),
    [due],
  );
  return (
    <ScrollBack label="Story, rolls and chat" newest={due.at(-1)?.seq}>
      {lines}
    </ScrollBack>
  );
}
