import { useRef, useState } from "preact/hooks";

import { OddsView } from "../odds/odds-view";
import { useAnswer } from "../ui/use-answer";
import { askOdds } from "./server";
import type { Spot } from "./spot";

/** Offers a roll that is said in words back as a formula. */
export function PhraseBox({ check }: { check: Spot }) {
  const [words, setWords] = useState("");
  // Words must be able to mend a broken roll, so they are read by the last rules that worked.
  const rules = useRef('title = "None"');
  const text = (rules.current = check.draft.soundText ?? rules.current);
  const odds = useAnswer(words.trim() ? { text, roll: { formula: words } } : undefined, askOdds);
  const use = (formula: string) => {
    check.at("roll").set(formula);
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
