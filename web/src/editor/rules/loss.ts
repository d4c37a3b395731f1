import { isSame, type Table } from "../toml/document";
import { scratchOf, type Spot } from "./spot";

const NOUNS = {
  attributes: "attribute",
  bars: "bar",
  values: "value",
  classes: "class",
  conditions: "condition",
  gear: "gear",
  abilities: "ability",
  spends: "spend",
  choices: "choice",
  checks: "check",
  cards: "card",
};
const CHECK_PARTS = {
  difficulties: "the named difficulties",
  opposed: "the opposed rolls",
  bonus: "the bonus",
  pair: "the named dice",
};
const MOST_NAMED = 5;

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  const shown = more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** What a change has removed, and what else that has changed, in words. Empty if nothing has gone. */
export function lossOf(before: Table, after: Table): string {
  const [old, root] = [scratchOf(before), scratchOf(after)];
  const now = (spot: Spot) => root.at(...spot.path);
  const isGone = (spot: Spot) => spot.exists && !now(spot).exists;
  const partsGone = (check: Spot) => [
    ...Object.entries(CHECK_PARTS).flatMap(([key, name]) => (isGone(check.at(key)) ? [name] : [])),
    ...check
      .at("bands")
      .entries.filter(isGone)
      .map(({ title }) => `the result ${title}`),
  ];
  const [removed, changed]: [string[], string[]] = [[], []];
  for (const [table, noun] of Object.entries(NOUNS)) {
    for (const entry of old.at(table).entries) {
      const name = `the ${noun} ${entry.title}`;
      if (isGone(entry)) removed.push(name);
      else if (!isSame(entry.value, now(entry).value)) {
        changed.push(name);
        if (table === "checks") removed.push(...partsGone(entry));
      }
    }
  }
  const sentences = [
    removed.length > 0 && `Removed ${listed(removed)}.`,
    changed.length > Number(removed.length === 0) && `Changed ${listed(changed)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
