import "./tray.css";

import { useState } from "preact/hooks";
import { Game } from "proto/prompt";
import { Role } from "proto/seat";

import { fitted, NO_ATTEMPT } from "../odds/attempt-fields";
import { useRoom } from "../room/context";
import { Prompts } from "../room/prompts";
import { Menu } from "../ui/inputs";
import { type Tab, Tabs } from "../ui/tabs";
import { Felt } from "./felt";
import { MasterPanel } from "./master-panel";
import { ProofPanel } from "./proof-panel";
import { Requests } from "./requests";
import { type Intent, Roller } from "./roller";
import { SheetPanel } from "./sheet-panel";
import { opponentsOf } from "./tray";

type Panel = "sheet" | "master" | "proof";

export function TrayTab() {
  const room = useRoom();
  const { plays, role, seat } = room;
  const { sheets = [], characters = [] } = room.snapshot.tray ?? {};
  const [intent, setIntent] = useState<Intent>({ attempt: NO_ATTEMPT, hidden: false });
  const [panel, setPanel] = useState<Panel>(plays ? "sheet" : "proof");
  const [opened, open] = useState(seat);
  const own = sheets.find(({ id }) => id === seat);
  const sheet = sheets.find(({ id }) => id === opened) ?? own;

  const rollerOf = (attribute: string) => {
    const offers = sheet?.checks.filter((check) =>
      check.attributes.some(({ id }) => id === attribute),
    );
    const offer = offers?.find(({ name }) => name?.id === intent.attempt.check) ?? offers?.[0];
    if (!sheet || !offer) return undefined;
    const settled = offer.name?.id === intent.attempt.check ? intent.attempt : NO_ATTEMPT;
    const attempt = fitted({ ...settled, attribute }, offer, opponentsOf(room, sheet.id));
    return () => {
      void room.act({ case: "roll", value: { attempt, sheet: sheet.id, hidden: intent.hidden } });
      setIntent({ ...intent, attempt: { ...attempt, spends: {} } });
    };
  };
  const openSheet = (id: number) => {
    open(id);
    setPanel("sheet");
  };
  const tabs: Tab<Panel>[] = [{ id: "proof", label: "Fairness" }];
  if (role === Role.HOST) tabs.unshift({ id: "master", label: "Game master" });
  if (plays) tabs.unshift({ id: "sheet", label: "Sheet" });

  return (
    <div class="tray">
      <div class="stack rolling">
        <Felt />
        <Prompts game={Game.TRAY} />
        <Requests />
        {sheet !== own && (
          <p class="muted">You roll for {characters.find(({ id }) => id === sheet?.id)?.name}.</p>
        )}
        {plays && <Roller sheet={sheet} intent={intent} onIntent={setIntent} />}
      </div>
      <div class="card stack folder">
        <Tabs
          label="The tray's papers"
          tabs={tabs}
          current={panel}
          panel="papers"
          onPick={setPanel}
        />
        <div id="papers" class="stack" role="tabpanel" aria-label="Papers">
          {panel === "sheet" && sheets.length > 1 && (
            <Menu
              label="Whose sheet"
              options={characters.map(({ id, name }) => [String(id), name])}
              value={String(sheet?.id)}
              onPick={(id) => open(Number(id))}
            />
          )}
          {panel === "sheet" && sheet && <SheetPanel sheet={sheet} rollerOf={rollerOf} />}
          {panel === "master" && <MasterPanel sheet={own} onOpen={openSheet} />}
          {panel === "proof" && <ProofPanel />}
        </div>
      </div>
    </div>
  );
}
