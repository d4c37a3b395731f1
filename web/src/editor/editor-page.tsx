import "./editor.css";

import { useState } from "preact/hooks";

import { Tabs } from "../ui/tabs";
import { Advanced } from "./advanced";
import { CardsEditor } from "./cards-editor";
import { Composer } from "./composer";
import { Faults, WordsField } from "./fields";
import { FileBar } from "./file-bar";
import type { History } from "./history";
import { Spot } from "./rules/spot";
import { SheetEditor } from "./sheet-editor";
import type { Path } from "./toml/document";
import { Trial } from "./trial";
import { type Editing, useDraft } from "./use-draft";

const TABS = (["Checks", "Sheet", "Cards", "Advanced", "TOML"] as const).map((id) => ({
  id,
  label: id,
}));

const VERDICTS: Record<Editing["verdict"], string> = {
  checking: "Checking…",
  sound: "These rules can be played.",
  faulty: "These rules cannot be played yet.",
  unknown: "These rules could not be checked.",
};

function Source({ history }: { history: History }) {
  const lines = history.text.split("\n");
  return (
    <div class="source code">
      <pre aria-hidden="true">{lines.map((_, index) => index + 1).join("\n")}</pre>
      <textarea
        aria-label="The ruleset as TOML"
        wrap="off"
        rows={lines.length + 1}
        spellcheck={false}
        autocapitalize="off"
        value={history.text}
        onInput={(event) => history.type(event.currentTarget.value)}
      />
    </div>
  );
}

export function EditorPage() {
  const [picked, setTab] = useState<(typeof TABS)[number]["id"]>("Checks");
  const editing = useDraft(picked === "TOML");
  const { history } = editing;
  const [checkId, setCheckId] = useState("");
  const [focus, setFocus] = useState<Path>();

  const root = editing.draft && new Spot(editing.draft);
  const tab = root ? picked : "TOML";
  // Whoever mends the text stays with it once it is TOML again.
  if (tab !== picked) setTab(tab);
  const checks = root?.at("checks").entries ?? [];
  const check = checks.find(({ id }) => id === checkId) ?? checks[0];
  const focusOn = (path: Path) => {
    setFocus(path);
    if (path[0] === "checks") setCheckId(path[1] ?? "");
  };

  return (
    <div class="editor">
      <header class="stack">
        <div class="row">
          <a href="/">
            <img src="/assets/icon.svg" alt="Gasthaus" width="32" height="32" />
          </a>
          <h1>Ruleset editor</h1>
        </div>
        <FileBar history={history} title={root?.at("title").text ?? ""} />
      </header>
      <main class="stack">
        {root && (
          <div key={history.edition} class="fields naming">
            <WordsField label="Title" spot={root.at("title")} />
            <WordsField
              label="In a sentence"
              spot={root.at("about")}
              placeholder="What is special about these rules?"
            />
          </div>
        )}
        <Tabs label="Parts of the ruleset" tabs={TABS} current={tab} panel="part" onPick={setTab} />
        <div
          key={`part ${history.edition}`}
          id="part"
          class="stack"
          role="tabpanel"
          aria-label={tab}
        >
          {root && tab === "Checks" && (
            <Composer checks={root.at("checks")} current={check} onPick={setCheckId} />
          )}
          {root && tab === "Sheet" && <SheetEditor root={root} />}
          {root && tab === "Cards" && <CardsEditor cards={root.at("cards")} />}
          {root && tab === "Advanced" && <Advanced root={root} onFocus={focusOn} />}
          {tab === "TOML" && <Source history={history} />}
        </div>
      </main>
      <aside
        class="card stack"
        aria-label="Faults and odds"
        tabIndex={0}
        data-verdict={editing.verdict}
      >
        {history.news && (
          <p role="alert" class="row news">
            <span class="grow">{history.news}</span>
            {history.canUndo && (
              <button type="button" class="small" onClick={() => history.undo()}>
                Take it back
              </button>
            )}
          </p>
        )}
        <p role="status" class={editing.verdict === "sound" ? "good-news" : "muted"}>
          {VERDICTS[editing.verdict]}
        </p>
        <Faults faults={editing.faults} />
        {root && (
          <Trial
            root={root}
            check={check}
            formula={tab === "Advanced" && focus ? root.at(...focus) : undefined}
          />
        )}
      </aside>
    </div>
  );
}
