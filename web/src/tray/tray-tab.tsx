import "./tray.css";

import { useState } from "preact/hooks";

import { nameOf, useRoom } from "../room/context";
import { Form } from "../ui/form";
import { Faces } from "./roll-chip";

function Felt() {
  const { log, seats } = useRoom().snapshot;
  const event = log.filter(({ kind }) => kind.case === "rolled").at(-1);
  if (event?.kind.case !== "rolled") return <p class="felt">Nobody has rolled yet.</p>;
  const roll = event.kind.value;
  return (
    <div key={String(event.seq)} class="felt">
      <p>
        <b>{roll.subject || nameOf(seats, event.seat)}</b> {roll.reason} <code>{roll.formula}</code>
      </p>
      <Faces groups={roll.groups} />
      <b class="total">{roll.total}</b>
    </div>
  );
}

export function TrayTab() {
  const { plays, act } = useRoom();
  const [formula, setFormula] = useState("");
  return (
    <div class="tray">
      <Felt />
      {plays && (
        <Form class="row" onSubmit={() => void act({ case: "roll", value: { formula } })}>
          <input
            class="code grow"
            aria-label="Formula"
            placeholder="4d6kh3 + 2"
            required
            value={formula}
            onInput={(event) => setFormula(event.currentTarget.value)}
          />
          <button class="primary">Roll</button>
        </Form>
      )}
    </div>
  );
}
