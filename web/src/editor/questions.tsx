import { Labelled, Menu, NumberInput, type Options, TextInput, Tick } from "../ui/inputs";
import {
  addsUp,
  BY_ATTRIBUTE,
  CONDITIONS,
  mayHaveAdvantage,
  mayHavePair,
  PLAIN,
  type Reading,
  type Recipe,
  USUAL,
} from "./recipe";

const READINGS: [Reading, string, string][] = [
  ["total", "Reach a difficulty", "Add the dice up. High is good."],
  ["scale", "Read a fixed scale", "The total says: success, partly or not."],
  ["under", "Roll under an attribute", "Add the dice up. Low is good."],
  ["successes", "Count successes", "Each die that is high enough is one."],
  ["highest", "Take the highest die", "More dice give a better chance."],
  ["degrees", "Degrees of success", "How far above or below a difficulty?"],
];
const COUNTS: Options = [
  ...[1, 2, 3, 4, 5, 6, 8, 10].map((count) => [String(count), String(count)] as const),
  [BY_ATTRIBUTE, "As many as the attribute"],
];
const SIDES: Options = [
  ...[4, 6, 8, 10, 12, 20, 100].map((sides) => [String(sides), `d${sides}`] as const),
  ["F", "Fate dice"],
  [BY_ATTRIBUTE, "The attribute's own die"],
];
const KEEPS: Options<Recipe["keep"]> = [
  ["", "All"],
  ["kh", "The highest"],
  ["kl", "The lowest"],
];
const ADDS: Options<Recipe["adds"]> = [
  ["", "Nothing"],
  ["@stat", "The attribute"],
  ["@stat.mod", "The attribute's modifier"],
];

interface Props {
  recipe: Recipe;
  onChange: (recipe: Recipe) => void;
}

export function ReadingQuestion({ recipe, onChange }: Props) {
  return (
    <fieldset class="readings">
      <legend>How does your game decide?</legend>
      {READINGS.map(([reading, title, about]) => (
        <label key={reading} class="row">
          <input
            type="radio"
            name="reading"
            checked={reading === recipe.reading}
            onChange={() => onChange({ ...PLAIN, ...USUAL[reading], reading })}
          />
          <span>
            {title}
            <small>{about}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function PairNames({
  pair,
  onChange,
}: {
  pair: [string, string];
  onChange: (pair: [string, string]) => void;
}) {
  const label = (text: string, fallback: string) => text.replace(/[[\]]/g, "").trim() || fallback;
  return (
    <div class="fields">
      <Labelled label="First die">
        <TextInput
          label="First die"
          value={pair[0]}
          onInput={(text) => onChange([label(text, "First"), pair[1]])}
        />
      </Labelled>
      <Labelled label="Second die">
        <TextInput
          label="Second die"
          value={pair[1]}
          onInput={(text) => onChange([pair[0], label(text, "Second")])}
        />
      </Labelled>
    </div>
  );
}

/** What each of the ruleset's spends buys in this roll. */
function SpendQuestions({ recipe, onChange, spends }: Props & { spends: Options }) {
  return (
    <div class="fields">
      {spends.map(([id, title]) => {
        const times = `@spend_${id}`;
        const gains: Options = addsUp(recipe)
          ? [
              [times, "1 point"],
              [`2 * ${times}`, "2 points"],
              [`(${times})d6`, "A d6"],
            ]
          : [
              [times, "One more die"],
              [`2 * ${times}`, "Two more dice"],
            ];
        const picked = recipe.boosts.find((boost) => gains.some(([gain]) => gain === boost)) ?? "";
        const others = recipe.boosts.filter((boost) => boost !== picked);
        const label = `${title} buys`;
        return (
          <Labelled key={id} label={label}>
            <Menu
              label={label}
              options={[["", "Nothing here"], ...gains]}
              value={picked}
              onPick={(gain) => onChange({ ...recipe, boosts: gain ? [...others, gain] : others })}
            />
          </Labelled>
        );
      })}
    </div>
  );
}

export function DiceQuestions({ recipe, onChange, spends }: Props & { spends: Options }) {
  const answer = (part: Partial<Recipe>) => onChange({ ...recipe, ...part });
  const menu = <Key extends "count" | "sides" | "keep" | "adds">(
    label: string,
    key: Key,
    options: Options<Recipe[Key]>,
  ) => (
    <Labelled label={label}>
      <Menu
        label={label}
        options={options}
        value={recipe[key]}
        onPick={(id) => answer({ [key]: id })}
      />
    </Labelled>
  );
  const number = (label: string, key: "kept" | "threshold") => (
    <Labelled label={label}>
      <NumberInput
        label={label}
        min={1}
        value={recipe[key]}
        onInput={(value = 1) => answer({ [key]: Math.round(value) })}
      />
    </Labelled>
  );
  const tick = (text: string, key: "explode" | "rerollOnes" | "advantage") => (
    <Tick checked={recipe[key]} onChange={(checked) => answer({ [key]: checked })}>
      {text}
    </Tick>
  );

  return (
    <>
      <fieldset>
        <legend>What is rolled?</legend>
        <div class="fields">
          {menu("How many dice", "count", COUNTS)}
          {menu("Which dice", "sides", SIDES)}
          {recipe.count !== "1" && menu("Keep", "keep", KEEPS)}
          {recipe.keep && number("How many to keep", "kept")}
          {addsUp(recipe) && menu("Add", "adds", ADDS)}
          {recipe.reading === "successes" && number("A success from", "threshold")}
        </div>
      </fieldset>
      <fieldset>
        <legend>Any twists?</legend>
        {tick("A die on its highest face explodes: roll one more", "explode")}
        {tick("A die on its lowest face is rolled again, once", "rerollOnes")}
        {mayHaveAdvantage(recipe) &&
          tick("Advantage: players may roll twice and take the better or worse", "advantage")}
        {mayHavePair(recipe) && (
          <Tick
            checked={Boolean(recipe.pair)}
            onChange={(named) => answer({ pair: named ? ["Light", "Dark"] : undefined })}
          >
            The dice have names: the higher colours the result, and a pair is critical
          </Tick>
        )}
        {recipe.pair && <PairNames pair={recipe.pair} onChange={(pair) => answer({ pair })} />}
        <Tick
          checked={recipe.boosts.includes(CONDITIONS)}
          onChange={(counts) =>
            answer({
              boosts: counts
                ? [CONDITIONS, ...recipe.boosts]
                : recipe.boosts.filter((boost) => boost !== CONDITIONS),
            })
          }
        >
          Conditions add or take away {addsUp(recipe) ? "points" : "dice"}
        </Tick>
        <SpendQuestions recipe={recipe} onChange={onChange} spends={spends} />
      </fieldset>
    </>
  );
}
