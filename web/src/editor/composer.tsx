import { useState } from "preact/hooks";

import {
  AddForm,
  AmountField,
  Entries,
  Faults,
  FlagField,
  NumberField,
  TitleField,
} from "./fields";
import { PhraseBox } from "./phrase-box";
import { DiceQuestions, ReadingQuestion } from "./questions";
import { checkOf, PLAIN, type Reading, type Recipe, recipeOf, settled, USUAL } from "./recipe";
import type { Spot } from "./spot";

const FIRST_RECIPE: Recipe = { ...PLAIN, ...USUAL.total };
const ADVANTAGE = { title: "Advantage", options: { none: 0, advantage: 1, disadvantage: -1 } };

function readingOf(check: Spot): Reading {
  const reading = (check.at("reading").text.toLowerCase() || "total") as Reading;
  const hasTarget = ["difficulty", "difficulties", "target"].some(
    (key) => check.at(key).value !== undefined,
  );
  return reading === "total" && !hasTarget ? "scale" : reading;
}

/** Writes what the new answers change, and leaves the rest as its author tuned it. */
function rewrite(check: Spot, recipe: Recipe, before?: Recipe): void {
  const isAnew = before?.reading !== recipe.reading;
  const old = before && checkOf(before);
  for (const [key, value] of Object.entries(checkOf(recipe))) {
    if (isAnew || JSON.stringify(old?.[key]) !== JSON.stringify(value)) check.at(key).set(value);
  }
  if (isAnew) for (const key of ["difficulties", "opposed", "bonus"]) check.at(key).set(undefined);

  const edge = check.root.at("choices", "edge");
  if (recipe.advantage && edge.value === undefined) edge.set(ADVANTAGE);
}

function Results({ check }: { check: Spot }) {
  const bands = check.at("bands");
  const reading = readingOf(check);
  const hasDifficulty =
    reading !== "scale" && check.at("target").value === undefined && reading !== "highest";
  const spellOut = () => bands.set({ success: { success: true, when: "@passed" }, failure: {} });
  return (
    <fieldset>
      <legend>What can come of it?</legend>
      <div class="fields">
        {hasDifficulty && (
          <NumberField
            label={reading === "successes" ? "Successes needed" : "Usual difficulty"}
            spot={check.at("difficulty")}
          />
        )}
        {reading === "degrees" && (
          <AmountField label="Points to a degree" spot={check.at("step")} placeholder="10" />
        )}
      </div>
      {reading === "degrees" ? (
        <p class="muted">Each full step above or below the difficulty is one more degree.</p>
      ) : bands.value === undefined ? (
        <p class="row wrap muted">
          Success or failure.
          <button type="button" class="small" onClick={spellOut}>
            Name more results
          </button>
        </p>
      ) : (
        <>
          <p class="muted">
            The first result that fits is taken, and the last takes all that is left.
          </p>
          <Entries noun="result" table={bands} fresh={{ at_least: 20 }} place={0}>
            {(band) => (
              <>
                <AmountField label="At least" spot={band.at("at_least")} />
                <AmountField label="At most" spot={band.at("at_most")} />
                <FlagField label="Good" spot={band.at("success")} />
                {band.at("when").text && <code class="only-if">if {band.at("when").text}</code>}
              </>
            )}
          </Entries>
        </>
      )}
    </fieldset>
  );
}

function CheckComposer({ check }: { check: Spot }) {
  const roll = check.at("roll");
  // The reading is held here, because an emptied difficulty must not turn it into a scale.
  const [reading, setReading] = useState(() => readingOf(check));
  const recipe = recipeOf(roll.text, reading);
  const compose = (answers: Recipe) => {
    setReading(answers.reading);
    rewrite(check, settled(answers), recipe);
  };

  return (
    <section class="card stack" aria-label={check.title}>
      <div class="fields">
        <TitleField entry={check} />
        <button type="button" class="quiet" onClick={() => check.set(undefined)}>
          Remove this check
        </button>
      </div>
      {recipe ? (
        <>
          <ReadingQuestion recipe={recipe} onChange={compose} />
          <DiceQuestions
            recipe={recipe}
            onChange={compose}
            spends={check.root.at("spends").options}
          />
        </>
      ) : (
        <p class="row wrap muted">
          This roll goes beyond the questions. Change it under Advanced, or
          <button type="button" class="small" onClick={() => compose(FIRST_RECIPE)}>
            Compose it anew
          </button>
        </p>
      )}
      <p class="composed">
        <small>The roll</small> <code>{roll.text}</code>
      </p>
      <Faults faults={check.faults.filter(({ path }) => path[2] !== "bands")} />
      <PhraseBox check={check} />
      <Results check={check} />
    </section>
  );
}

interface Props {
  checks: Spot;
  current?: Spot;
  onPick: (id: string) => void;
}

export function Composer({ checks, current, onPick }: Props) {
  const add = (name: string) => {
    const { roll = "", difficulty = 0 } = checkOf(FIRST_RECIPE);
    onPick(checks.add(name, { roll, difficulty }));
  };
  return (
    <>
      <div class="row wrap" role="group" aria-label="Checks">
        {checks.entries.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current?.id}
            onClick={() => onPick(id)}
          >
            {title}
          </button>
        ))}
        <AddForm noun="check" onAdd={add} />
      </div>
      {current && <CheckComposer key={current.id} check={current} />}
    </>
  );
}
