// What the tray's parts share.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect, useMemo } from "preact/hooks";
import { Role } from "proto/seat";
import type { Character, Odds, Sheet, TrayCommandSchema } from "proto/tray";

import { filledIn } from "../odds/filled-in";
import { type Room, useRoom } from "../room/context";
import type { RollWish } from "../room/previews";
import { type Answered, useAnswer } from "../ui/use-answer";

const ASK_AGAIN_MS = 1000;

type TrayDeed = NonNullable<MessageInitShape<typeof TrayCommandSchema>["kind"]>;

export function actInTray({ act }: Room, kind: TrayDeed): Promise<boolean> {
  return act({ case: "tray", value: { kind } });
}

/** Every roll of the page goes through here, so that none forgets the Hidden tick. */
export function sendRoll({ act, privacy }: Room, wish: RollWish): Promise<boolean> {
  return act({ case: "roll", value: { ...wish, hidden: privacy.hidesRolls } });
}

export function opponentsOf({ snapshot }: Room, sheet: number): Character[] {
  return snapshot.tray?.characters.filter(({ id }) => id !== sheet) ?? [];
}

/** Whether a choice that is the game master's can be left to one. */
export function mayAskHost({ snapshot, presence, role }: Room): boolean {
  const isHostHere = snapshot.seats.some(
    (seat) => seat.role === Role.HOST && presence.seats.includes(seat.id),
  );
  return isHostHere && role !== Role.HOST;
}

/** A character's sheet, with its texts and checks filled in. */
export function useSheet(character: number): Sheet | undefined {
  const { sheets, outline } = useRoom().snapshot.tray ?? {};
  const sheet = sheets?.find(({ id }) => id === character);
  return useMemo(() => sheet && filledIn(sheet, outline), [sheet, outline]);
}

/** Asks for the whole sheet whenever it is outdated. An answer can be lost, or outdated in turn. */
export function useUpToDate(sheet: Sheet | undefined): void {
  const { connection, status } = useRoom();
  const wanted = sheet?.outdated && status === "connected" ? sheet.id : undefined;
  useEffect(() => {
    if (wanted === undefined) return undefined;
    const ask = () => connection.sendTransient({ case: "askForSheet", value: wanted });
    ask();
    const timer = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [connection, wanted]);
}

/** A roll's odds, asked for again whenever a sheet or the rules change. */
export function useOdds(roll: RollWish | undefined): Answered<Odds> {
  const { previews, snapshot, status } = useRoom();
  const { sheets, ruleset } = snapshot.tray ?? {};
  const revision = useMemo(() => performance.now(), [sheets, ruleset]);
  const question = roll && status === "connected" ? { roll, revision } : undefined;
  return useAnswer(question, (asked) => previews.ask(asked.roll));
}
