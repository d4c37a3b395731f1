// The bytes that the dice log's hashes cover, as docs/fairness.md defines them.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { LogEntry } from "proto/dice_log";
import type { Rolled } from "proto/roll";

type Field = string | number | bigint;

export const NO_PREVIOUS = "0".repeat(64);

function hashOf(fields: Field[]): string {
  const netstrings = fields.map(String).map((text) => `${utf8ToBytes(text).length}:${text},`);
  return bytesToHex(sha256(utf8ToBytes(netstrings.join(""))));
}

function rollFields(seat: number, roll: Rolled): Field[] {
  const { turn = 0n, number = 0, subject, reason, formula, total = 0, check } = roll;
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
      return [kind.case, kind.value.seal];
    case undefined:
      return [];
  }
}

export function entryHash(entry: LogEntry): string {
  return hashOf([entry.previous, entry.index ?? 0n, ...entryFields(entry)]);
}

export function sealOf(salt: string, seat: number, roll: Rolled): string {
  return hashOf([salt, ...rollFields(seat, roll)]);
}

/** What tells a roll from all others of its room. */
export function placeOf({ turn = 0n, number = 0 }: Rolled): string {
  return `${String(turn)}/${number}`;
}
