// The bytes that the dice log's hashes cover, as docs/fairness.md defines them.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { LogEntry } from "proto/dice_log";
import type { Rolled, SheetChange } from "proto/roll";

type Field = string | number | bigint;

export const NO_PREVIOUS = "0".repeat(64);

function hashOf(fields: Field[]): string {
  const netstrings = fields.map(String).map((text) => `${utf8ToBytes(text).length}:${text},`);
  return bytesToHex(sha256(utf8ToBytes(netstrings.join(""))));
}

function changeFields(changes: SheetChange[] = []): Field[] {
  return [
    changes.length,
    ...changes.flatMap((each) => [each.id, each.title, each.before, each.after]),
  ];
}

function outcomeFields({ against, error, check }: Rolled): Field[] {
  const {
    title = "",
    bandTitle = "",
    success,
    measure = "",
    target = "",
    words = [],
  } = check ?? {};
  return [
    ...["outcome", against, error, title, bandTitle, success ? 1 : 0, measure, target],
    ...[words.length, ...words],
    ...changeFields(check?.bars),
    ...changeFields(check?.conditions),
  ];
}

function rollFields(seat: number, roll: Rolled): Field[] {
  const { turn = 0n, number = 0, subject, reason, formula, check, outcomeHashed } = roll;
  const total = roll.total ?? (outcomeHashed ? "" : 0);
  const variables = roll.variables.map(({ name, value }) => `${name}=${value}`).join(",");
  const faces = roll.faces.join(",");
  return [
    turn,
    number,
    seat,
    subject,
    reason,
    formula,
    variables,
    faces,
    total,
    check?.check ?? "",
    check?.band ?? "",
    ...(outcomeHashed ? outcomeFields(roll) : []),
  ];
}

function entryFields({ kind, seat }: LogEntry): Field[] {
  switch (kind.case) {
    case "committed":
      return [kind.case, kind.value.hidden ? "hidden" : "open", kind.value.commitment];
    case "revealed":
      return [kind.case, kind.value.hidden ? "hidden" : "open", kind.value.secret];
    case "contributed":
      return [kind.case, seat, kind.value];
    case "rolled":
      return [kind.case, ...rollFields(seat, kind.value)];
    case "sealed":
      return [kind.value.whispered ? "whispered" : "sealed", kind.value.seal];
    case undefined:
      return [];
  }
}

export function entryHash(entry: LogEntry): string {
  return hashOf([entry.previous, entry.index ?? 0n, ...entryFields(entry)]);
}

export function sealOf(salt: string, seat: number, rolls: Rolled[]): string {
  return hashOf([salt, ...rolls.flatMap((roll) => rollFields(seat, roll))]);
}

/** The salt that a seat's whispered roll must have. */
export function whisperSalt(turn: bigint, seatToken: string): string {
  return hashOf(["whisper", turn, bytesToHex(sha256(utf8ToBytes(seatToken)))]).slice(0, 32);
}

/** The entry's roll, or those of its seal if that is opened. */
export function rollsIn({ kind }: LogEntry): Rolled[] {
  if (kind.case === "rolled") return [kind.value];
  if (kind.case !== "sealed") return [];
  return [...(kind.value.rolled ? [kind.value.rolled] : []), ...kind.value.further];
}

/** What tells a roll from all others of its room. */
export function placeOf({ turn = 0n, number = 0 }: Rolled): string {
  return `${String(turn)}/${number}`;
}
