import "./prompts.css";

import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice, Game, Prompt } from "proto/prompt";

import { runs } from "../base/lists";
import { percent } from "../base/numbers";
import { Form } from "../ui/form";
import { useKeys } from "../ui/use-keys";
import { nameOf, useRoom } from "./context";
import { SpriteIcon } from "./sprite-icon";

/** A menu is of no interest to any seat but the one that opened it. */
export function isMenu(prompt: Prompt): boolean {
  return prompt.id.includes("/menu/");
}

function isExit({ id }: Choice): boolean {
  return id === "leave" || id === "close";
}

/** Such choices fit two to a line. */
function isBrief({ label, detail, unavailable, price, amount, wantsText }: Choice): boolean {
  const isPlain = price === undefined && !amount && !wantsText;
  return isPlain && label.length <= 12 && (unavailable || detail).length <= 16;
}

function ChoiceRow({ prompt, choice }: { prompt: Prompt; choice: Choice }) {
  const { act, seat } = useRoom();
  const [typed, setTyped] = useState("");
  const disabled = !prompt.seats.includes(seat) || choice.unavailable !== "";
  const { amount, wantsText, price, odds } = choice;
  const range = amount && `${String(amount.min ?? 0)} to ${String(amount.max ?? "any")}`;

  const choose = async () => {
    const answer = amount ? { amount: BigInt(Math.trunc(Number(typed))) } : { text: typed };
    const value = { prompt: prompt.id, choice: choice.id, ...answer };
    if (await act({ case: "choose", value })) setTyped("");
  };

  return (
    <Form class="choice" onSubmit={() => void choose()}>
      {(amount || wantsText) && !disabled && (
        <input
          required
          autocomplete="off"
          aria-label={`${choice.label}: ${amount ? "amount" : "your words"}`}
          {...(amount && {
            type: "number",
            min: amount.min?.toString(),
            max: amount.max?.toString(),
          })}
          placeholder={range ?? "Your words"}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <button disabled={disabled} data-choice={choice.id}>
        <SpriteIcon sprite={choice.icon} />
        <span class="grow">
          {choice.label}
          <small>{choice.unavailable || choice.detail}</small>
        </span>
        {odds !== undefined && <span class="odds">{percent(odds)}</span>}
        {price !== undefined && <span class="gold">{String(price)} gold</span>}
      </button>
    </Form>
  );
}

function PromptCard({ prompt, open }: { prompt: Prompt; open: boolean }) {
  const { snapshot, seat } = useRoom();
  const asked = prompt.seats.map((id) => nameOf(snapshot.seats, id)).join(", ");
  const exit = prompt.choices.find(isExit);
  const fallback = prompt.choices.find((choice) => choice.id === prompt.defaultChoice);
  return (
    <details class="prompt" open={open}>
      <summary>
        <SpriteIcon sprite={prompt.icon} />
        <h2 class="grow">{prompt.title}</h2>
        {prompt.subject && <span class="subject">{prompt.subject}</span>}
      </summary>
      {prompt.text && <p>{prompt.text}</p>}
      {runs(
        prompt.choices.filter((choice) => !isExit(choice)),
        (choice) => choice.heading,
      ).map(([heading, choices], index) => (
        <div
          key={heading || index}
          class={choices.length > 3 && choices.every(isBrief) ? "choices brief" : "choices"}
        >
          {heading && <h3>{heading}</h3>}
          {choices.map((choice) => (
            <ChoiceRow key={choice.id} prompt={prompt} choice={choice} />
          ))}
        </div>
      ))}
      {fallback && prompt.timerSeconds > 0 && (
        <p class="asked">
          Without an answer in {prompt.timerSeconds} seconds: {fallback.heading} {fallback.label}.
        </p>
      )}
      {asked && !prompt.seats.includes(seat) && <p class="asked">Waiting for {asked}.</p>}
      {exit && prompt.seats.includes(seat) && (
        <div class="exit">
          <ChoiceRow prompt={prompt} choice={exit} />
        </div>
      )}
    </details>
  );
}

/** A game's open questions, one's own on top. Only the first is unfolded. */
export function Prompts({ game }: { game: Game }) {
  const { snapshot, seat, act } = useRoom();
  const isOwn = (prompt: Prompt) => prompt.seats.includes(seat);
  const rank = (prompt: Prompt) => Number(isOwn(prompt)) + Number(isMenu(prompt));
  const prompts = snapshot.prompts
    .filter((prompt) => prompt.game === game && (isOwn(prompt) || !isMenu(prompt)))
    .sort((a, b) => rank(b) - rank(a));
  const top = prompts[0];
  const list = useRef<HTMLElement>(null);
  // A new question is read from its top, and is the keyboard's next stop unless somebody is typing.
  useEffect(() => {
    list.current?.scrollTo(0, 0);
    const isBusy = document.activeElement?.matches("input, select, textarea, dialog *");
    if (top && isOwn(top) && !isBusy) list.current?.focus();
  }, [top?.id, top?.title]);
  useKeys(({ key }) => {
    const exit = top?.choices.find(isExit);
    if (key !== "Escape" || !top || !exit || !isOwn(top)) return false;
    void act({ case: "choose", value: { prompt: top.id, choice: exit.id } });
    return true;
  });
  if (prompts.length === 0) return null;
  return (
    <section ref={list} class="prompts" aria-label="Questions" tabIndex={0}>
      {prompts.map((prompt, index) => (
        <PromptCard key={prompt.id} prompt={prompt} open={index === 0} />
      ))}
    </section>
  );
}
