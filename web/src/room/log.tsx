import { useMemo } from "preact/hooks";
import type { Event } from "proto/event";
import type { Seat } from "proto/seat";

import { RollChip } from "../tray/roll-chip";
import { ScrollBack } from "../ui/scroll-back";
import { colourOf, nameOf, useIsPast, useRoom } from "./context";

function LogLine({ event, seats }: { event: Event; seats: Seat[] }) {
  const { kind } = event;
  const sender = nameOf(seats, event.seat);
  const who = (name: string) => (
    <bdi class={`who ${colourOf(name === sender ? event.seat : 0)}`}>{name}</bdi>
  );

  if (kind.case === "chatted") {
    return (
      <p class="chat">
        {who(sender)}{" "}
        {kind.value.to.length > 0 && (
          <i>whispers to {kind.value.to.map((id) => nameOf(seats, id)).join(", ")}: </i>
        )}
        <bdi>{kind.value.text}</bdi>
      </p>
    );
  }
  if (kind.case === "rolled") {
    return (
      <RollChip
        who={who(kind.value.subject || sender)}
        seat={event.seat}
        roll={kind.value}
        hidden={event.audience !== undefined}
      />
    );
  }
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
        {speaker && <b>{speaker}: </b>}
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
    const rolls = kind.value.kind.value.hidden ? "hidden rolls" : "rolls";
    return (
      <p class="aside">
        {sender} reveals the secret: all {rolls} so far can now be verified.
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
  const { log, seats } = snapshot;
  const nowMs = feed.nowMs();
  const nextDueMs = Math.min(...log.map(dueMs).filter((due) => due > nowMs));
  useIsPast(feed, nextDueMs < Infinity ? nextDueMs : 0);

  const lines = useMemo(
    () =>
      log
        .filter((event) => dueMs(event) < nextDueMs)
        .map((event) => <LogLine key={String(event.seq)} event={event} seats={seats} />),
    [log, seats, nextDueMs],
  );
  return <ScrollBack label="Story, rolls and chat">{lines}</ScrollBack>;
}
