// The host's tools as game master.

import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "proto/tray";

import { fetchCatalog, type Titled } from "../base/api";
import { AttemptFields, fitted, NO_ATTEMPT } from "../odds/attempt-fields";
import { nameOf, seated, useRoom } from "../room/context";
import { Form } from "../ui/form";
import { IconButton, Labelled, Menu, Tick } from "../ui/inputs";
import { requestText } from "./requests";
import { actInTray } from "./tray";

function AskForm({ sheet }: { sheet: Sheet }) {
  const room = useRoom();
  const { seats, tray } = room.snapshot;
  const [wish, setWish] = useState({
    seats: [] as number[],
    attempt: NO_ATTEMPT,
    note: "",
    hiddenDifficulty: false,
    hidden: false,
  });
  const change = (part: Partial<typeof wish>) => setWish({ ...wish, ...part });
  const own = sheet.checks.find(({ name }) => name?.id === wish.attempt.check) ?? sheet.checks[0];
  if (!own) return null;

  // Weapons are the players' own affair.
  const offer = { ...own, weapons: [] };
  const attempt = fitted(wish.attempt, offer, tray?.characters);
  const hasDifficulty = offer.difficulty !== undefined && !attempt.opponent;
  const ask = async () => {
    const difficulty = hasDifficulty ? attempt.difficulty || (offer.difficulty ?? "") : "";
    const value = {
      ...wish,
      attempt: { ...attempt, difficulty },
      hiddenDifficulty: wish.hiddenDifficulty && hasDifficulty,
    };
    if (await actInTray(room, { case: "ask", value })) change({ note: "" });
  };
  const include = (id: number, asked: boolean) =>
    change({ seats: asked ? [...wish.seats, id] : wish.seats.filter((other) => other !== id) });

  return (
    <Form class="stack" label="Ask for a check" onSubmit={() => void ask()}>
      <h2>Ask for a check</h2>
      <div class="row wrap" role="group" aria-label="Whom">
        {seated(seats).map(({ id, name }) => (
          <Tick key={id} checked={wish.seats.includes(id)} onChange={(asked) => include(id, asked)}>
            {name}
          </Tick>
        ))}
      </div>
      {sheet.checks.length > 1 && (
        <Menu
          label="Check"
          options={sheet.checks.map(({ name }) => [name?.id ?? "", name?.title ?? ""])}
          value={attempt.check}
          onPick={(check) => change({ attempt: { ...NO_ATTEMPT, check } })}
        />
      )}
      <AttemptFields
        offer={offer}
        attempt={attempt}
        opponents={tray?.characters}
        open={{ attribute: "Their choice", choice: "Left open" }}
        withoutSpends
        onChange={(next) => change({ attempt: next })}
      />
      <input
        aria-label="What it is for"
        placeholder="What it is for"
        value={wish.note}
        onInput={(event) => change({ note: event.currentTarget.value })}
      />
      <div>
        {hasDifficulty && (
          <Tick
            checked={wish.hiddenDifficulty}
            onChange={(hiddenDifficulty) => change({ hiddenDifficulty })}
          >
            Keep the difficulty secret
          </Tick>
        )}
        <Tick checked={wish.hidden} onChange={(hidden) => change({ hidden })}>
          Hide the roll from the others
        </Tick>
      </div>
      <button class="primary" disabled={wish.seats.length === 0}>
        Ask
      </button>
    </Form>
  );
}

function OpenRequests({ sheet }: { sheet: Sheet }) {
  const room = useRoom();
  const { seats, tray } = room.snapshot;
  if (!tray?.requests.length) return null;
  return (
    <ul aria-label="Checks not yet rolled">
      {tray.requests.map((request) => {
        const offer = sheet.checks.find(({ name }) => name?.id === request.attempt?.check);
        return (
          <li key={request.id} class="row">
            <small class="grow">
              {nameOf(seats, request.seat)} has yet to roll{" "}
              {requestText(request, offer, tray.characters)}
            </small>
            <IconButton
              label="Withdraw"
              sign="×"
              onClick={() => void actInTray(room, { case: "dismissRequest", value: request.id })}
            />
          </li>
        );
      })}
    </ul>
  );
}

function Characters({ onOpen }: { onOpen: (sheet: number) => void }) {
  const room = useRoom();
  const { seats, tray } = room.snapshot;
  const [name, setName] = useState("");
  const add = async () => {
    if (await actInTray(room, { case: "addCharacter", value: name })) setName("");
  };
  const kept = tray?.characters.filter(({ id }) => !seats.some((seat) => seat.id === id)) ?? [];
  return (
    <div class="stack">
      <h2>Other characters</h2>
      {kept.map((character) => (
        <div key={character.id} class="row">
          <button
            type="button"
            class="grow"
            title="Open the sheet"
            onClick={() => onOpen(character.id)}
          >
            {character.name}
          </button>
          <IconButton
            label={`Remove ${character.name}`}
            sign="×"
            onClick={() => void actInTray(room, { case: "removeCharacter", value: character.id })}
          />
        </div>
      ))}
      <Form class="row" onSubmit={() => void add()}>
        <input
          class="grow"
          required
          aria-label="Name of a new character"
          placeholder="Name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button>Add</button>
      </Form>
    </div>
  );
}

function Rules() {
  const room = useRoom();
  const current = room.snapshot.tray?.ruleset;
  const [bundled, setBundled] = useState<Titled[]>([]);
  const [picked, pick] = useState<string>();
  useEffect(
    () =>
      void fetchCatalog().then(
        ({ rulesets }) => setBundled(rulesets),
        () => undefined,
      ),
    [],
  );
  const others = bundled.filter(({ id }) => id !== current?.id);
  const all = [current ?? { id: "", title: "" }, ...others];
  const other = others.find(({ id }) => id === picked);

  return (
    <div class="stack">
      <h2>Rules</h2>
      <Labelled label="Ruleset">
        <Menu
          label="Ruleset"
          options={all.map(({ id, title }) => [id, title])}
          value={other?.id ?? current?.id ?? ""}
          onPick={pick}
        />
      </Labelled>
      {other && (
        <>
          <small>Sheets keep only what the new rules have a place for.</small>
          <button
            type="button"
            class="primary"
            onClick={() =>
              void actInTray(room, {
                case: "setRuleset",
                value: { source: { case: "id", value: other.id } },
              })
            }
          >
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

export function MasterPanel({ sheet, onOpen }: { sheet?: Sheet; onOpen: (sheet: number) => void }) {
  return (
    <div class="stack master">
      {sheet && <AskForm sheet={sheet} />}
      {sheet && <OpenRequests sheet={sheet} />}
      <Characters onOpen={onOpen} />
      <Rules />
    </div>
  );
}
