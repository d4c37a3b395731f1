// Controls that are bound to a spot of the draft.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Form } from "../ui/form";
import { IconButton, Labelled, NumberInput, TextInput, Tick } from "../ui/inputs";
import type { Table } from "./document";
import { type Fault, formulaValue, type Spot } from "./spot";

interface Props {
  label: string;
  spot: Spot;
  placeholder?: string;
}

export function Faults({ faults }: { faults: Pick<Fault, "message" | "warning">[] }) {
  return (
    <>
      {faults.map(({ message, warning }, index) => (
        <p key={index} class={warning ? "fault warning" : "fault"}>
          {message}
        </p>
      ))}
    </>
  );
}

export function WordsField({ label, spot, placeholder }: Props) {
  return (
    <Labelled label={label}>
      <TextInput
        label={label}
        value={spot.text}
        placeholder={placeholder}
        onInput={(text) => spot.set(text || undefined)}
      />
    </Labelled>
  );
}

export function TitleField({ entry }: { entry: Spot }) {
  const spot = entry.at("title");
  return (
    <Labelled label="Name">
      <TextInput label="Name" value={entry.title} onInput={(text) => spot.set(text || undefined)} />
    </Labelled>
  );
}

export function NumberField({ label, spot, placeholder }: Props) {
  const value = spot.text === "" ? undefined : Number(spot.text);
  return (
    <Labelled label={label}>
      <NumberInput
        label={label}
        value={value}
        placeholder={placeholder}
        onInput={(next) => spot.set(next)}
      />
    </Labelled>
  );
}

/** Mostly a number, but it takes any formula. */
export function AmountField({ label, spot, placeholder }: Props) {
  return (
    <Labelled label={label}>
      <TextInput
        label={label}
        class="code amount"
        value={spot.text}
        placeholder={placeholder}
        onInput={(text) => spot.set(formulaValue(text))}
      />
    </Labelled>
  );
}

export function FlagField({ label, spot }: Props) {
  return (
    <Tick checked={spot.value === true} onChange={(checked) => spot.set(checked || undefined)}>
      {label}
    </Tick>
  );
}

export function AddForm({ noun, onAdd }: { noun: string; onAdd: (name: string) => void }) {
  const [name, setName] = useState("");
  const add = () => {
    onAdd(name.trim() || noun);
    setName("");
  };
  return (
    <Form class="row add" onSubmit={add}>
      <input
        aria-label={`Name of a new ${noun}`}
        placeholder={`Name of a new ${noun}`}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button>Add {noun}</button>
    </Form>
  );
}

interface EntriesProps {
  noun: string;
  table: Spot;
  /** What a new entry holds, and where it goes if not at the end. */
  fresh: Table;
  place?: number;
  children: (entry: Spot) => ComponentChildren;
}

/** A table's entries, each of which can be renamed, moved and removed. */
export function Entries({ noun, table, fresh, place, children }: EntriesProps) {
  return (
    <>
      {table.entries.map((entry, index) => (
        <div key={entry.id} class="entry" role="group" aria-label={entry.title}>
          <div class="fields">
            <TitleField entry={entry} />
            {children(entry)}
          </div>
          <div class="row entry-tools">
            <IconButton
              label="Move up"
              sign="↑"
              disabled={index === 0}
              onClick={() => table.raise(index)}
            />
            <IconButton
              label={`Remove this ${noun}`}
              sign="×"
              onClick={() => entry.set(undefined)}
            />
          </div>
          <Faults faults={entry.faults} />
        </div>
      ))}
      <AddForm noun={noun} onAdd={(name) => table.add(name, fresh, place)} />
    </>
  );
}
