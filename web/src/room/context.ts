import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { AdventureEvent } from "proto/adventure";
import type { Event } from "proto/event";
import type { Seat } from "proto/seat";

import type { Images } from "../base/images";
import type { Proof } from "../tray/use-proof";
import type { Previews } from "../tray/previews";
import type { Command, Connection, News, RoomView } from "./connection";

/** What every part of a room's page works with. */
export interface Room extends RoomView {
  connection: Connection;
  images: Images;
  previews: Previews;
  proof: Proof;
  /** False for a watcher. */
  plays: boolean;
  /** Sends a command, shows its refusal if there is one, and resolves to whether there was none. */
  act: (command: Command) => Promise<boolean>;
}

export const RoomContext = createContext<Room | undefined>(undefined);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error("This belongs inside a room.");
  return room;
}

export function useNews(connection: Connection, listener: (news: News) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => connection.listen((news) => latest.current(news)), [connection]);
}

/** Whether a moment of the server's clock has come. Renders again when it does. */
export function useIsPast(connection: Connection, momentMs: number): boolean {
  const [, wake] = useState({});
  const leftMs = momentMs - connection.nowMs();
  useEffect(() => {
    if (leftMs <= 0) return;
    const timer = setTimeout(() => wake({}), leftMs);
    return () => clearTimeout(timer);
  });
  return leftMs <= 0;
}

/** The adventure's events among these. */
export function adventureEvents(events: Event[]): AdventureEvent["kind"][] {
  return events.flatMap(({ kind }) => (kind.case === "adventure" ? [kind.value.kind] : []));
}

export function nameOf(seats: readonly Seat[], id: number): string {
  return seats.find((seat) => seat.id === id)?.name ?? "The house";
}

/** The class that gives a seat's name its colour. */
export function colourOf(seat: number): string {
  return `seat-${seat % 6}`;
}
