// What this browser remembers of rooms. The server keeps only hashes of tokens, so a link or a seat
// that is forgotten here cannot be shown again.

import type { Welcome } from "proto/frame";
import { Role } from "proto/seat";

import type { OpenedRoom } from "../base/api";
import { Memory } from "../base/memory";
import type { Link } from "./link";

const MOST_VISITS = 50;

export type Tokens = Partial<Omit<OpenedRoom, "room">>;

/** One link's use. Two links to the same room lead to two seats. */
export interface Visit extends Link {
  roomName: string;
  role: Role;
  claim: string;
  seatToken: string;
  /** All three if the room was opened or its links were renewed here, or else this link's. */
  tokens: Tokens;
}

const visits = new Memory<Visit[]>("visits", []);

/** The name last given, offered again in the next room. */
export const lastName = new Memory("name", "");

/** By the token alone, since a room's id changes when it moves to another shard. */
function isOf(link: Link): (visit: Visit) => boolean {
  return (visit) => visit.token === link.token;
}

/** The latest first. */
export function recentVisits(): Visit[] {
  return visits.read();
}

export function visitOf(link: Link): Visit {
  const claim = crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  const first = { ...link, roomName: "", role: Role.UNSPECIFIED, claim, seatToken: "" };
  return { ...first, tokens: {}, ...visits.read().find(isOf(link)), ...link };
}

/** The first welcome tells what kind of link it was. A seat's own link is for nobody else. */
export function welcomed(visit: Visit, { role, seatToken }: Welcome): Visit {
  const { token } = visit;
  const tokens = { ...visit.tokens };
  if (role === Role.WATCHER) tokens.watchToken = token;
  else if (!visit.seatToken && seatToken && seatToken !== token)
    tokens[role === Role.HOST ? "hostToken" : "playToken"] = token;
  return { ...visit, role, tokens, seatToken: seatToken || visit.seatToken };
}

/** The room, with the token that shows most of it. */
export function passOf({ room, seatToken, token }: Visit): Link {
  return { room, token: seatToken || token };
}

export function remember(visit: Visit): void {
  const others = visits.read().filter((other) => !isOf(visit)(other));
  visits.write([visit, ...others].slice(0, MOST_VISITS));
}
