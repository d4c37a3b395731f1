import { useState } from "preact/hooks";
import { Role } from "proto/seat";

import { Form } from "../ui/form";
import { Menu } from "../ui/inputs";
import type { Command } from "./connection";
import { colourOf, useRoom } from "./context";
import { Log } from "./log";

function People() {
  const { snapshot, presence, seat: own } = useRoom();
  return (
    <ul class="people" aria-label="Who is here">
      {snapshot.seats.map(({ id, name, role }) => {
        const here = presence.seats.includes(id);
        const notes = [id === own && "you", role === Role.HOST && "host", !here && "away"];
        return (
          <li key={id} class={here ? "here" : "away"}>
            <bdi class={colourOf(id)}>{name}</bdi> <small>{notes.filter(Boolean).join(", ")}</small>
          </li>
        );
      })}
      {Boolean(presence.watchers) && <li class="muted">{presence.watchers} watching</li>}
    </ul>
  );
}

function commandFor(line: string, to: number[]): Command {
  const formula = /^\/(?:roll|r)\s+(.*)/is.exec(line)?.[1];
  return formula
    ? { case: "roll", value: { formula } }
    : { case: "chat", value: { text: line, to } };
}

function InputLine() {
  const { act, snapshot, seat } = useRoom();
  const others = snapshot.seats.filter(({ id }) => id !== seat);
  const [listener, setListener] = useState("");
  const [line, setLine] = useState("");
  const submit = async () => {
    if (!line.trim()) return;
    setLine("");
    // What was refused comes back to be mended, unless the next line is under way.
    if (!(await act(commandFor(line.trim(), listener ? [Number(listener)] : []))))
      setLine((next) => next || line);
  };
  return (
    <Form class="row input-line" onSubmit={() => void submit()}>
      {others.length > 0 && (
        <Menu
          label="To"
          options={[["", "All"], ...others.map(({ id, name }) => [String(id), name] as const)]}
          value={listener}
          onPick={setListener}
        />
      )}
      <input
        class="grow"
        aria-label="Message"
        placeholder={listener ? "Whisper" : "Chat or /r 2d6"}
        autocomplete="off"
        enterkeyhint="send"
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
      <button class="square" aria-label="Send">
        ➤
      </button>
    </Form>
  );
}

/** Who is here, the log and the input line. On a phone it lies below the game, and can grow. */
export function Side() {
  const { plays } = useRoom();
  const [tall, setTall] = useState(false);
  return (
    <aside class={tall ? "side tall" : "side"} aria-label="People and log">
      <div class="row side-head">
        <People />
        <button
          type="button"
          class="small quiet"
          aria-expanded={tall}
          onClick={() => setTall(!tall)}
        >
          {tall ? "Less" : "More"}
        </button>
      </div>
      <Log />
      {plays && <InputLine />}
    </aside>
  );
}
