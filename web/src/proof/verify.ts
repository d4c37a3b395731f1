import { fromJsonString } from "@bufbuild/protobuf";
import { type DiceLog, DiceLogSchema, type LogEntry } from "proto/dice_log";

import { messageOf } from "../base/api";
import { Audit, type SeatsRoll } from "./audit";
import { placeOf, rollsIn, sealOf, whisperSalt } from "./hashes";
import { Breach, showsItsOwnDice } from "./roll-again";

const FORMATS = ["gasthaus-dice-log-1", "gasthaus-dice-log-2"];
const MOST_ENTRIES = 500_000;
/** After this many, the page gets a moment to breathe. */
const ENTRIES_AT_A_TIME = 500;

/** What a client saw of a room with its own eyes. The room's log must hold all of it. */
export interface Testimony {
  commitments: string[];
  contributions: string[];
  hashes: string[];
  rolls: SeatsRoll[];
}

export interface Findings extends Pick<
  Audit,
  "verified" | "uncontributed" | "unrevealed" | "sealed"
> {
  /** A sentence about the first thing that is wrong. With one, no roll counts as verified. */
  fault?: string;
}

/** Throws if the text is no dice log. */
export function readLog(text: string): DiceLog {
  let log;
  try {
    log = fromJsonString(DiceLogSchema, text, { ignoreUnknownFields: true });
  } catch (failure) {
    throw new Error(`This is no dice log: ${messageOf(failure)}.`);
  }
  if (!FORMATS.includes(log.format))
    throw new Error(`This is no dice log: its format must be "${FORMATS.join('" or "')}".`);
  if (log.entries.length === 0)
    throw new Error("This dice log is empty, and even a new room's is not.");
  if (log.entries.length > MOST_ENTRIES) throw new Error("A dice log may have 500,000 entries.");
  return log;
}

function nameOf(entry: LogEntry, position: number): string {
  const [roll] = rollsIn(entry);
  return `Entry ${position}${roll ? `, the roll of ${roll.formula.slice(0, 60)},` : ""}`;
}

async function firstFault(entries: LogEntry[], audit: Audit): Promise<string | undefined> {
  for (const [position, entry] of entries.entries()) {
    const index = Number(entry.index ?? 0n);
    if (index > position) return `Entry ${position} was left out.`;
    if (index < position) return `An entry was added: there are two with the index ${index}.`;
    try {
      audit.take(entry);
    } catch (failure) {
      const what =
        failure instanceof Breach
          ? failure.message
          : `cannot be rolled again: ${messageOf(failure)}`;
      return `${nameOf(entry, position)} ${what}.`;
    }
    if ((position + 1) % ENTRIES_AT_A_TIME === 0) await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

function isShownAs(shown: SeatsRoll, logged?: SeatsRoll): boolean {
  const digest = ({ seat, roll }: SeatsRoll) => sealOf("", seat, [roll]);
  return logged !== undefined && digest(shown) === digest(logged) && showsItsOwnDice(shown.roll);
}

/** Whether its dice and total were recomputed, and its outcome is the logged one. */
export function isProved({ verified }: Findings, shown: SeatsRoll, seatToken = ""): boolean {
  const { outcomeHashed, check, against, error, turn = 0n } = shown.roll;
  const logged = verified.get(placeOf(shown.roll));
  // Only who whispered a roll can tell that the server did not pick its salt.
  if (logged?.salt !== undefined && logged.salt !== whisperSalt(turn, seatToken)) return false;
  const isCovered = outcomeHashed || (!check && !against && !error);
  return isCovered && isShownAs(shown, logged);
}

function contradiction(entries: LogEntry[], testimony: Testimony): string | undefined {
  const held = new Set<string>();
  const rolls = new Map<string, SeatsRoll>();
  for (const entry of entries) {
    const { kind, hash, seat } = entry;
    held.add(hash);
    if (kind.case === "committed") held.add(kind.value.commitment);
    if (kind.case === "contributed") held.add(kind.value);
    for (const roll of rollsIn(entry)) rolls.set(placeOf(roll), { seat, roll });
  }

  const lacks = (texts: string[]) => texts.find((text) => !held.has(text));
  if (lacks(testimony.commitments)) return "A commitment that you were shown is not in the log.";
  if (lacks(testimony.contributions)) return "Your contribution is not in the log.";
  const other = testimony.rolls.find((shown) => !isShownAs(shown, rolls.get(placeOf(shown.roll))));
  if (other)
    return `The roll of ${other.roll.formula} that you were shown was changed or left out.`;
  const hash = lacks(testimony.hashes);
  return hash && `This is not the log that you were shown: it lacks the hash ${hash}.`;
}

export async function verify({ entries }: DiceLog, testimony?: Testimony): Promise<Findings> {
  const audit = new Audit(entries);
  const fault =
    (await firstFault(entries, audit)) ?? (testimony && contradiction(entries, testimony));
  const { verified, uncontributed, unrevealed, sealed } = audit;
  return {
    fault,
    verified: fault ? new Map<string, SeatsRoll>() : verified,
    uncontributed,
    unrevealed,
    sealed,
  };
}
