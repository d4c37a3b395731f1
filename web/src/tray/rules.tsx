import { useEffect, useState } from "preact/hooks";
import type { EarlierRuleset, SetRuleset } from "proto/tray";

import { fetchServerInfo, type Titled } from "../base/api";
import { useRoom } from "../room/context";
import { Labelled, Menu } from "../ui/inputs";
import { actInTray } from "./tray";

interface Candidate {
  key: string;
  title: string;
  /** Its entry in the menu. */
  text: string;
  source: SetRuleset["source"];
}

function fromCatalog({ id, title }: Titled): Candidate {
  return { key: id, title, text: title, source: { case: "id", value: id } };
}

function fromEarlier({ number, title, replacedMs }: EarlierRuleset): Candidate {
  const until = new Date(Number(replacedMs)).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const text = `${title} (yours, until ${until})`;
  return { key: `#${number}`, title, text, source: { case: "earlier", value: number } };
}

/** For a host: the room's ruleset, and those that it can change to. */
export function Rules() {
  const room = useRoom();
  const { id = "", title = "", earlier = [] } = room.snapshot.tray?.ruleset ?? {};
  const [bundled, setBundled] = useState<Titled[]>([]);
  const [picked, pick] = useState<string>();
  useEffect(
    () =>
      void fetchServerInfo().then(
        ({ rulesets }) => setBundled(rulesets),
        () => undefined,
      ),
    [],
  );
  const others = [
    ...earlier.map(fromEarlier),
    ...bundled.filter((ruleset) => ruleset.id !== id).map(fromCatalog),
  ];
  const other = others.find(({ key }) => key === picked);
  const changeTo = async ({ source }: Candidate) => {
    if (await actInTray(room, { case: "setRuleset", value: { source } })) pick(undefined);
  };

  return (
    <div class="stack">
      <h2>Rules</h2>
      <Labelled label="Ruleset">
        <Menu
          label="Ruleset"
          options={[[id, title], ...others.map(({ key, text }) => [key, text] as const)]}
          value={other?.key ?? id}
          onPick={pick}
        />
      </Labelled>
      {other && (
        <>
          <small>Nothing is lost: change back, and the rules and sheets are as they were.</small>
          <button type="button" class="primary" onClick={() => void changeTo(other)}>
            Change to {other.title}
          </button>
        </>
      )}
      <a href={`/rulesets#${room.connection.pass.room}`} target="_blank">
        Edit these rules, or write your own
      </a>
    </div>
  );
}
