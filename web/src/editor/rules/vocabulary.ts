// What a rule card's menus offer, in words, for one ruleset.

import type { Options } from "../../ui/inputs";
import { labelsOf } from "./formulas";
import { type Spot, titleOfId } from "./spot";

export interface Vocabulary {
  facts: Options;
  numbers: Options;
  bands: Options;
  bars: Options;
  conditions: Options;
}

/** A check's results, whether it names them or has the usual ones. */
export function bandsOf(check: Spot): Options {
  const named = check.at("bands").options;
  if (named.length > 0) return named;
  const isDegrees = check.at("reading").text.toLowerCase() === "degrees";
  const ids = isDegrees
    ? ["critical_success", "success", "failure", "critical_failure"]
    : ["success", "failure"];
  return ids.map((id) => [id, titleOfId(id)]);
}

/** Those that a card acts after. */
export function checksOf(card: Spot): Spot[] {
  const named = card.at("checks").list;
  return card.root
    .at("checks")
    .entries.filter(({ id }) => named.length === 0 || named.includes(id));
}

function diceNumbers(variable: string, name: string): Options {
  return [
    [`${variable}.ones`, `the number of ${name}ones`],
    [`${variable}.maxes`, `the number of ${name}top faces`],
    [`${variable}.highest`, `the highest ${name}die`],
    [`${variable}.lowest`, `the lowest ${name}die`],
    [`${variable}.total`, `the sum of the ${name}dice`],
    [`${variable}.successes`, `the number of ${name}successes`],
  ];
}

export function vocabularyOf(card: Spot): Vocabulary {
  const { root } = card;
  const checks = checksOf(card);
  const bands = [...new Map(checks.flatMap(bandsOf))];
  const labels = checks
    .flatMap((check) => labelsOf(check.at("roll").text))
    .filter((label) => /^[\p{L}\d_ ]+$/u.test(label));
  const bars = root.at("bars").options;
  const conditions = root.at("conditions").options;

  const facts: Options = [
    ["@success", "the check succeeds"],
    ["not @success", "the check fails"],
    ...bands.map(([id, title]) => [`@band.${id}`, `the result is ${title}`] as const),
    ...conditions.flatMap(([id, title]): Options => [
      [`@cond.${id}`, `the roller is ${title}`],
      [`not @cond.${id}`, `the roller is not ${title}`],
    ]),
  ];
  const numbers: Options = [
    ["@total", "the total"],
    ["@natural", "the natural roll"],
    ["@margin", "the margin"],
    ...diceNumbers("@dice", ""),
    ...[...new Set(labels)].flatMap((label) =>
      diceNumbers(`@group.${label.replaceAll(" ", "_")}`, `${label} `),
    ),
    ...[...bars, ...root.at("attributes").options].map(
      ([id, title]) => [`@${id}`, `the roller's ${title}`] as const,
    ),
  ];
  return { facts, numbers, bands, bars, conditions };
}
