import { useEffect, useState } from "preact/hooks";
import { Role } from "proto/seat";

import { fetchCatalog, messageOf, type Titled } from "../base/api";
import { download, readText } from "../base/files";
import { passOf, recentVisits, type Visit } from "../room/visits";
import { FileButton } from "../ui/file-button";
import { Menu } from "../ui/inputs";
import { bundledRuleset, rulesetOf, saveInto } from "./server";
import { type Editing, FIRST_TEXT } from "./use-draft";

/** Twice the server's limit, which a file in UTF-16 may still be within. */
const LARGEST_FILE_BYTES = 256 * 1024;

/** The rooms that this browser hosts. The one named after the address's # comes first. */
function hostedRooms(): Visit[] {
  const isNamed = ({ room }: Visit) => Number(`#${room}` === location.hash);
  return recentVisits()
    .filter(({ role }) => role === Role.HOST)
    .sort((a, b) => isNamed(b) - isNamed(a));
}

function fileName(title: string): string {
  return `${(title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["ruleset"]).join("-")}.toml`;
}

/** Where a ruleset comes from, and where it goes. */
export function FileBar({ editing, title }: { editing: Editing; title: string }) {
  const [bundled, setBundled] = useState<Titled[]>([]);
  const [rooms] = useState(hostedRooms);
  const [target, setTarget] = useState(rooms[0]);
  const [news, setNews] = useState({ text: "", tone: "" });
  const attempt = (work: Promise<unknown>, done: string) =>
    void work.then(
      () => setNews({ text: done, tone: "good-news" }),
      (failure: unknown) => setNews({ text: messageOf(failure), tone: "fault" }),
    );
  const load = (text: Promise<string>, name: string) =>
    attempt(text.then(editing.replace), `Opened ${name}. Undo brings back what was here before.`);
  const loadRoom = (visit: Visit) =>
    load(rulesetOf(passOf(visit)), `the rules of ${visit.roomName}`);

  useEffect(() => {
    fetchCatalog().then(
      ({ rulesets }) => setBundled(rulesets),
      () => undefined,
    );
    if (!target || `#${target.room}` !== location.hash) return;
    loadRoom(target);
    // A reload must keep what has been changed since.
    history.replaceState(null, "", location.pathname);
  }, []);

  const starts: [string, () => void][] = [
    ["A fresh ruleset", () => load(Promise.resolve(FIRST_TEXT), "a fresh ruleset")],
    ...bundled.map(({ id, title: name }): [string, () => void] => [
      name,
      () => load(bundledRuleset(id), name),
    ]),
    ...rooms.map((visit): [string, () => void] => [
      `The room ${visit.roomName}`,
      () => loadRoom(visit),
    ]),
  ];

  return (
    <div class="file-bar">
      <div class="row wrap">
        <select
          aria-label="Start from"
          onChange={({ currentTarget: menu }) => {
            starts[menu.selectedIndex - 1]?.[1]();
            menu.selectedIndex = 0;
          }}
        >
          <option hidden>Start from</option>
          {starts.map(([name], index) => (
            <option key={index}>{name}</option>
          ))}
        </select>
        <FileButton
          label="Import"
          accept=".toml"
          onFile={(file) => load(readText(file, LARGEST_FILE_BYTES), file.name)}
        />
        <button type="button" onClick={() => download(fileName(title), editing.text)}>
          Export
        </button>
        <button type="button" disabled={!editing.undo} onClick={editing.undo}>
          Undo
        </button>
        {target ? (
          <span class="row save">
            <button
              type="button"
              class="primary"
              onClick={() =>
                attempt(
                  saveInto(passOf(target), editing.text),
                  `Saved. ${target.roomName} now plays by these rules.`,
                )
              }
            >
              Save into the room
            </button>
            <Menu
              label="Room"
              options={rooms.map(({ token, roomName }) => [token, roomName])}
              value={target.token}
              onPick={(token) => setTarget(rooms.find((visit) => visit.token === token))}
            />
          </span>
        ) : (
          <small class="save">Host a room in this browser to save the rules into it.</small>
        )}
      </div>
      <p role="status" class={news.tone}>
        {news.text}
      </p>
    </div>
  );
}
