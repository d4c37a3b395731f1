// Events applied to a snapshot. Each replaces a part of it, so that a snapshot and the later events
// give the later snapshot. Nothing is changed in place.

import { create } from "@bufbuild/protobuf";
import { type AdventureEvent, type AdventureView, AdventureViewSchema } from "proto/adventure";
import type { Event, Snapshot } from "proto/event";
import { type FairnessEvent, type FairnessView, FairnessViewSchema } from "proto/fairness";
import type { MapView } from "proto/map";
import { type TableEvent, type TableView, TableViewSchema } from "proto/table";
import {
  type Sheet,
  type SheetLine,
  type TrayEvent,
  type TrayView,
  TrayViewSchema,
} from "proto/tray";

import { compareTexts, merged, replaced, withItem } from "../base/lists";

const LOG_LINES = 200;
const JOURNAL_ENTRIES = 500;
const WATCHERS_LINES = 100;

interface Position {
  x?: number;
  y?: number;
}

interface Numbered {
  id: number;
}

function byId(a: Numbered, b: Numbered): number {
  return a.id - b.id;
}

function byPosition(a: Position, b: Position): number {
  return (a.y ?? 0) - (b.y ?? 0) || (a.x ?? 0) - (b.x ?? 0);
}

function withMapSeen(maps: MapView[], seen: MapView): MapView[] {
  const known = maps.find((map) => map.name === seen.name);
  const map = {
    ...seen,
    tiles: merged(known?.tiles ?? [], seen.tiles, byId),
    patches: merged(known?.patches ?? [], seen.patches, byPosition),
    changedTiles: merged(known?.changedTiles ?? [], seen.changedTiles, byPosition),
  };
  return merged(maps, [map], (a, b) => compareTexts(a.name, b.name));
}

function applyToAdventure(view: AdventureView, { kind, clock }: AdventureEvent): AdventureView {
  switch (kind.case) {
    case "reset":
      return kind.value;
    case "partyMoved":
      return { ...view, party: kind.value };
    case "timePassed":
      return { ...view, minutes: kind.value, clock };
    case "heroChanged":
      return { ...view, heroes: withItem(view.heroes, kind.value, (hero) => hero.name) };
    case "mapSeen":
      return { ...view, maps: withMapSeen(view.maps, kind.value) };
    case "steeringChanged":
      return { ...view, steering: kind.value };
    case "fightChanged":
      return { ...view, fight: kind.value };
    case "fightEnded":
      return { ...view, fight: undefined };
    case "noted":
      return { ...view, journal: [...view.journal, kind.value].slice(-JOURNAL_ENTRIES) };
    case "won":
      return { ...view, won: kind.value };
    case "struck":
    case "told":
    case undefined:
      return view;
  }
}

function applyToTable(view: TableView | undefined, { kind }: TableEvent): TableView | undefined {
  switch (kind.case) {
    case "changed":
      return kind.value;
    case "stateChanged":
      return create(TableViewSchema, { state: kind.value, lastShot: view?.lastShot });
    case "remarked":
    case undefined:
      return view;
  }
}

export function keyOfLine({ part, name }: SheetLine): string {
  return `${part} ${name?.id ?? ""}`;
}

function withSheetChanged(sheets: Sheet[], changed: Sheet): Sheet[] {
  if (!changed.partial) return merged(sheets, [changed], byId);
  return sheets.map((sheet) =>
    sheet.id === changed.id
      ? {
          ...sheet,
          lines: replaced(sheet.lines, changed.lines, keyOfLine),
          prices: replaced(sheet.prices, changed.prices, ({ spend }) => spend),
          outdated: sheet.outdated || changed.outdated,
        }
      : sheet,
  );
}

function applyToTray(view: TrayView, { kind }: TrayEvent): TrayView {
  const without = <Item extends Numbered>(list: Item[]) =>
    list.filter(({ id }) => id !== kind.value);
  switch (kind.case) {
    case "rulesetChanged":
      return { ...view, ruleset: kind.value, outline: undefined };
    case "outlineChanged":
      return { ...view, outline: kind.value };
    case "characterChanged":
      return { ...view, characters: merged(view.characters, [kind.value], byId) };
    case "sheetChanged":
      return { ...view, sheets: withSheetChanged(view.sheets, kind.value) };
    case "requestChanged":
      return { ...view, requests: merged(view.requests, [kind.value], byId) };
    case "characterRemoved":
      return { ...view, characters: without(view.characters), sheets: without(view.sheets) };
    case "requestClosed":
      return { ...view, requests: without(view.requests) };
    case "remarked":
    case undefined:
      return view;
  }
}

function fairnessOf(room: Snapshot): FairnessView {
  return room.fairness ?? create(FairnessViewSchema);
}

function applyToFairness(view: FairnessView, { kind }: FairnessEvent, seat: number): FairnessView {
  if (kind.case === "contributed") return { ...view, contributors: [...view.contributors, seat] };
  if (kind.case !== "committed") return view;
  const { hidden, commitment } = kind.value;
  return { ...view, [hidden ? "hiddenCommitment" : "commitment"]: commitment, contributors: [] };
}

function applyKind(room: Snapshot, event: Event): Snapshot {
  const { kind, seat } = event;
  switch (kind.case) {
    case "seatChanged":
      return { ...room, seats: merged(room.seats, [kind.value], byId) };
    case "promptShown": {
      const prompts = merged(room.prompts, [kind.value], (a, b) => compareTexts(a.id, b.id));
      return { ...room, prompts };
    }
    case "promptClosed":
      return { ...room, prompts: room.prompts.filter((prompt) => prompt.id !== kind.value) };
    case "adventure": {
      const before = room.adventure ?? create(AdventureViewSchema);
      return { ...room, adventure: applyToAdventure(before, kind.value) };
    }
    case "table":
      return { ...room, table: applyToTable(room.table, kind.value) };
    case "tray":
      return { ...room, tray: applyToTray(room.tray ?? create(TrayViewSchema), kind.value) };
    case "fairness":
      return { ...room, fairness: applyToFairness(fairnessOf(room), kind.value, seat) };
    case "houseRules":
      return { ...room, houseRules: kind.value };
    case "watcherChatted":
      return { ...room, watcherChat: [...room.watcherChat, event].slice(-WATCHERS_LINES) };
    case "highlighted":
    case "chatted":
    case "rolled":
    case "unsealed":
    case undefined:
      return room;
  }
}

/** With a sheet that was asked for. It may be ahead of the events, so it adds none. */
export function withSheet(room: Snapshot, sheet: Sheet): Snapshot {
  const { tray } = room;
  if (!tray) return room;
  return { ...room, tray: { ...tray, sheets: replaced(tray.sheets, [sheet], ({ id }) => id) } };
}

export function applyEvent(room: Snapshot, event: Event): Snapshot {
  let after = applyKind(room, event);
  if (event.awaited) {
    const awaited = merged(after.awaited, [event.awaited], (a, b) => compareTexts(a.id, b.id));
    after = { ...after, awaited: awaited.filter(({ seats }) => seats.length > 0) };
  }
  if (event.mark) after = { ...after, fairness: { ...fairnessOf(after), head: event.mark } };
  return event.logged ? { ...after, log: [...after.log, event].slice(-LOG_LINES) } : after;
}
