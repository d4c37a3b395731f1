// What a rule card's menus offer, in words, for one ruleset.

import type { Options } from "../ui/inputs";
import { type Spot, titleOfId } from "./spot";

export interface Vocabulary {
  facts: Options;
  numbers: Options;
  bands: Options;
  bars: Options;
  conditions: Options;
}

function bandsOf(check: Spot): Options {
  if (check.at("bands").value !== undefined) return check.at("bands").options;
  const isDegrees = check.at("reading").text === "degrees";
  const ids = isDegrees
    ? ["critical_success", "success", "failure", "critical_failure"]
    : ["success", "failure"];
  return ids.map((id) => [id, titleOfId(id)]);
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
  const named = card.at("checks").list;
  const checks = root
    .at("checks")
    .entries.filter(({ id }) => named.length === 0 || named.includes(id));
  const bands = [...new Map(checks.flatMap(bandsOf))];
  const labels = checks.flatMap((check) =>
    [...check.at("roll").text.matchAll(/\[(.+?)\]/g)].map(([, label = ""]) => label),
  );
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
      diceNumbers(`@group.${label.trim().replaceAll(" ", "_")}`, `${label} `),
    ),
    ...[...bars, ...root.at("attributes").options].map(
      ([id, title]) => [`@${id}`, `the roller's ${title}`] as const,
    ),
  ];
  return { facts, numbers, bands, bars, conditions };
}
