// The composer's answers, the check that they make, and the way back.

import type { Table, Value } from "./document";

export type Reading = "total" | "scale" | "under" | "successes" | "highest" | "degrees";

export interface Recipe {
  reading: Reading;
  /** These two are digits, or "(@stat)" for the attribute. Sides may also be "F". */
  count: string;
  sides: string;
  rerollOnes: boolean;
  explode: boolean;
  keep: "" | "kh" | "kl";
  kept: number;
  /** The lowest face that is a success. */
  threshold: number;
  adds: "" | "@stat" | "@stat.mod";
  /** For a single die: players may roll two and take the better or the worse. */
  advantage: boolean;
  /** What conditions and spends give: points where dice are added up, and otherwise more dice. */
  boosts: string[];
  /** For two dice: their names. */
  pair?: [string, string];
}

export const BY_ATTRIBUTE = "(@stat)";

export const CONDITIONS = "@cond.mod";
const BOOST = / [+-] (@cond\.mod|(?:2 \* )?@spend_[^\s)]+|\(@spend_[^\s)]+\)d6)/g;

export const PLAIN: Recipe = {
  reading: "total",
  count: "1",
  sides: "20",
  rerollOnes: false,
  explode: false,
  keep: "",
  kept: 1,
  threshold: 6,
  adds: "",
  advantage: false,
  boosts: [],
};

/** What most games of each kind roll, for a start. */
export const USUAL: Record<Reading, Partial<Recipe>> = {
  total: { adds: "@stat.mod" },
  scale: { count: "2", sides: "6", adds: "@stat" },
  under: {},
  successes: { count: BY_ATTRIBUTE, sides: "10" },
  highest: { count: BY_ATTRIBUTE, sides: "6" },
  degrees: { adds: "@stat.mod" },
};

export function addsUp({ reading }: Recipe): boolean {
  return reading !== "successes" && reading !== "highest";
}

export function mayHaveAdvantage(recipe: Recipe): boolean {
  return recipe.count === "1" && addsUp(recipe) && !recipe.explode;
}

export function mayHavePair(recipe: Recipe): boolean {
  return recipe.count === "2" && addsUp(recipe) && !recipe.keep && !recipe.explode;
}

/** Without the answers to questions that are not asked. */
export function settled(recipe: Recipe): Recipe {
  const keep = recipe.count === "1" ? "" : recipe.keep;
  return {
    ...recipe,
    keep,
    adds: addsUp(recipe) ? recipe.adds : "",
    advantage: recipe.advantage && mayHaveAdvantage(recipe),
    pair: mayHavePair({ ...recipe, keep }) ? recipe.pair : undefined,
  };
}

function diceOf(recipe: Recipe): string {
  const { count, sides, keep, kept, pair, reading } = recipe;
  const reroll = sides === "F" ? "ro-1" : "ro1";
  // A die that is kept or dropped takes its explosions with it.
  const explode = keep ? "!!" : "!";
  const die = `d${sides}${recipe.rerollOnes ? reroll : ""}${recipe.explode ? explode : ""}`;
  if (pair) return pair.map((name) => `${die}[${name}]`).join(" + ");
  if (recipe.advantage) {
    const [better, worse] = reading === "under" ? ["kl", "kh"] : ["kh", "kl"];
    const edge = "@edge + @cond.edge";
    return `(if ${edge} > 0 then 2${die}${better}1 else if ${edge} < 0 then 2${die}${worse}1 else ${die})`;
  }
  const more = addsUp(recipe) ? [] : recipe.boosts;
  const many = more.length > 0 ? `(${[count.replace(/[()]/g, ""), ...more].join(" + ")})` : count;
  const dice = `${many === "1" ? "" : many}${die}${keep && `${keep}${kept}`}`;
  // The label keeps the test from being read as that of the explosion.
  return reading === "successes"
    ? `${dice}${recipe.explode && !keep ? "[Pool]" : ""}>=${recipe.threshold}`
    : dice;
}

export function rollOf(recipe: Recipe): string {
  const dice = recipe.adds ? `${diceOf(recipe)} + ${recipe.adds}` : diceOf(recipe);
  // Where low is good, help takes away.
  return addsUp(recipe)
    ? [dice, ...recipe.boosts].join(recipe.reading === "under" ? " - " : " + ")
    : dice;
}

/** The lowest and highest that one die shows, taking an attribute's die for a d8. */
function rangeOf({ sides }: Recipe): [number, number] {
  return sides === "F" ? [-1, 1] : [1, Number(sides) || 8];
}

function meanOf(recipe: Recipe): number {
  const [lowest, highest] = rangeOf(recipe);
  return ((recipe.keep ? recipe.kept : Number(recipe.count) || 2) * (lowest + highest)) / 2;
}

function bandsOf(recipe: Recipe): Table | undefined {
  const critical: Table = recipe.pair ? { critical: { success: true } } : {};
  const scale = (full: number, partial: number) => ({
    ...critical,
    success: { success: true, at_least: full },
    partial: { title: "Success at a cost", success: true, at_least: partial },
    failure: {},
  });
  const [mean, highest] = [Math.ceil(meanOf(recipe)), rangeOf(recipe)[1]];
  if (recipe.reading === "scale") return scale(mean + Math.max(Math.round(mean * 0.4), 2), mean);
  if (recipe.reading === "highest") return scale(highest, Math.ceil(highest * 0.6));
  if (!recipe.pair || recipe.reading === "degrees") return undefined;
  return { ...critical, success: { success: true, when: "@passed" }, failure: {} };
}

function pairOf({ pair, reading }: Recipe): Table | undefined {
  if (!pair) return undefined;
  const [first, second] = pair.map((label) => ({ label, word: `with ${label}` }));
  const band = reading === "degrees" ? "critical_success" : "critical";
  return first && second && { first, second, critical: { band } };
}

/** The keys of a check that the composer decides. Those without a value must be absent. */
export function checkOf(recipe: Recipe): Record<string, Value | undefined> {
  const { reading } = recipe;
  const [lowest, highest] = rangeOf(recipe);
  const hasNaturals = reading === "degrees" && recipe.count === "1" && Number(recipe.sides) > 1;
  const difficulties: Partial<Record<Reading, number>> = {
    total: Math.ceil(meanOf(recipe)) + 1,
    degrees: Math.ceil(meanOf(recipe)) + 1,
    successes: 2,
  };
  return {
    roll: rollOf(recipe),
    reading: reading === "total" || reading === "scale" ? undefined : reading,
    difficulty: difficulties[reading],
    target: reading === "under" ? "@stat.mod" : undefined,
    step: reading === "degrees" ? Math.max(Math.round(meanOf(recipe) - 0.5), 2) : undefined,
    naturals: hasNaturals ? { [highest]: 1, [lowest]: -1 } : undefined,
    bands: bandsOf(recipe),
    pair: pairOf(recipe),
  };
}

/** The answers that make exactly this roll, if there are any. */
export function recipeOf(roll: string, reading: Reading): Recipe | undefined {
  const advantage = roll.includes("@edge");
  const boosts = [...roll.matchAll(BOOST)].map(([, boost = ""]) => boost);
  const plain = roll.replace(BOOST, "").replace(/^\((\d+)\)/, "$1");
  const dice = advantage ? plain.replace(/^.*else /s, "") : plain;
  const [, count, sides = ""] = /^(\d+|\(@stat\))?d(\d+|F|\(@stat\))/.exec(dice) ?? [];
  const [, keep = "", kept = "1"] = /(k[hl])(\d+)/.exec(dice) ?? [];
  const [, first, second] = /\[(.*?)\].*\[(.*?)\]/.exec(dice) ?? [];
  const pair: Recipe["pair"] = first && second ? [first, second] : undefined;
  const guess = settled({
    reading,
    count: pair ? "2" : (count ?? "1"),
    sides,
    rerollOnes: /ro-?1/.test(dice),
    explode: dice.includes("!"),
    keep: keep as Recipe["keep"],
    kept: Number(kept),
    threshold: Number(/>=(-?\d+)/.exec(dice)?.[1] ?? PLAIN.threshold),
    adds: (/@stat(\.mod)?$/.exec(dice)?.[0] ?? "") as Recipe["adds"],
    advantage,
    boosts,
    pair,
  });
  return sides && rollOf(guess) === roll ? guess : undefined;
}
