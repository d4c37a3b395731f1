import { create } from "@bufbuild/protobuf";
import { useRef, useState } from "preact/hooks";
import { type Odds, OddsSchema } from "proto/tray";

import { OddsView } from "../odds/odds-view";
import { useAnswer } from "../ui/use-answer";
import { comparisonOf, takeFormula } from "./answers";
import { revise } from "./references";
import { askOdds } from "./server";
import type { Spot } from "./spot";

/** The words as one formula, with the odds of its roll. Only what a check can roll is suggested. */
async function readWords({ text, words }: { text: string; words: string }): Promise<Odds> {
  const read = await askOdds({ text, roll: { typed: words } });
  if (read.error && !read.suggestion) return read;
  const suggestion = read.suggestion || words;
  const odds = await askOdds({ text, roll: { formula: comparisonOf(suggestion).roll } });
  if (!odds.error) return { ...odds, suggestion };
  const message = `That is ${suggestion}, but a check needs one roll of dice, such as "2d6 plus 1".`;
  return create(OddsSchema, { error: read.error ?? { message } });
}

/** Offers a roll that is said in words back as a formula. */
export function PhraseBox({ check }: { check: Spot }) {
  const [words, setWords] = useState("");
  // Words must be able to mend a broken roll, so they are read by the last rules that worked.
  const rules = useRef('title = "None"\nchecks.none = { roll = "d6", target = 1 }');
  const text = (rules.current = check.draft.soundText ?? rules.current);
  const odds = useAnswer(words.trim() ? { text, words: words.trim() } : undefined, readWords);
  const use = (formula: string) => {
    revise(check, (copy) => takeFormula(copy, formula));
    setWords("");
  };
  return (
    <div class="field">
      <label class="field">
        <small>Or say the roll in English or German</small>
        <input
          placeholder="roll 4d6, drop the lowest, add strength"
          autocomplete="off"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      </label>
      <OddsView odds={odds} accept={["Use as the roll", use]} />
    </div>
  );
}
