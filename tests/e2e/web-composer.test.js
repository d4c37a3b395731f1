// What the ruleset editor writes, held against the server's reading of it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Chance } from "./support/chance.js";
import { gasthaus, scratchFolder, sourceFolder } from "./support/programs.js";
import { importFromWeb } from "./support/web-sources.js";

const web = await importFromWeb(
  "./editor/document",
  "./editor/recipe",
  "./editor/sentence",
  "./editor/spot",
);

const folder = join(sourceFolder, "server/data/rulesets");
const bundled = readdirSync(folder).map((name) =>
  web.readToml(readFileSync(join(folder, name), "utf8")),
);

function errorsOf(tree) {
  const file = join(scratchFolder(), "composed.toml");
  writeFileSync(file, web.writeToml(tree));
  return JSON.parse(gasthaus(["check", file, "--json"]).stdout).errors;
}

test("writing a ruleset keeps every value and their order", () => {
  const awkward = {
    title: 'a "b"\n\\',
    values: { größe: 1.5 },
    choices: { c: { options: { a: { value: 1 }, b: 2 } } },
  };
  for (const tree of [...bundled, awkward]) {
    const leaves = (root) => web.leavesOf(root).filter(([path]) => path[0] !== "checks");
    const again = web.readToml(web.writeToml(tree));
    assert.deepEqual(JSON.stringify(leaves(again)), JSON.stringify(leaves(tree)));
    assert.deepEqual(again, web.readToml(web.writeLeaves(web.leavesOf(tree))));
  }
});

test("any answers make a check that the server takes, and that gives the answers back", () => {
  const chance = new Chance(7);
  const checks = {};
  for (let index = 0; index < 100; index++) {
    const recipe = web.settled({
      reading: chance.of(...Object.keys(web.USUAL)),
      count: chance.of("1", "1", "2", "2", "4", web.BY_ATTRIBUTE),
      sides: chance.of("6", "20", "100", "F", web.BY_ATTRIBUTE),
      rerollOnes: chance.of(false, false, true),
      explode: chance.of(false, false, true),
      keep: chance.of("", "", "kh", "kl"),
      kept: chance.of(1, 2),
      threshold: chance.of(1, 5),
      adds: chance.of("", "@stat", "@stat.mod"),
      advantage: chance.of(false, true),
      boosts: chance.of([], ["@cond.mod"], ["@cond.mod", "2 * @spend_push"], ["(@spend_push)d6"]),
      pair: chance.of(undefined, ["Sun", "Full Moon"]),
    });
    const check = JSON.parse(JSON.stringify(web.checkOf(recipe)));
    assert.deepEqual(web.checkOf(web.recipeOf(check.roll, recipe.reading)), web.checkOf(recipe));
    checks[`check_${index}`] = check;
  }
  const choices = { edge: { options: { none: 0, advantage: 1 } } };
  const sheet = { attributes: { might: { start: 6 } }, bars: { luck: { max: 3 } } };
  assert.deepEqual(errorsOf({ ...sheet, spends: { push: { bar: "luck" } }, choices, checks }), []);
});

test("the bundled cards survive being read as sentences", () => {
  const cards = bundled.flatMap((tree) => new web.Spot({ tree }).at("cards").entries);
  assert(cards.length >= 10);
  for (const card of cards) {
    const { when, band, word, bars, add, remove } = card.value;
    assert.equal(web.whenOf(web.clausesOf(when, ["not @success"], ["@total"])), when);
    assert.equal(
      JSON.stringify(web.effectOf(web.deedsOf(card))),
      JSON.stringify({ band, word, bars, add, remove }),
    );
  }
});

test("a sentence keeps its meaning when parts are joined", () => {
  const clauses = web.clausesOf("@a or @b and @c", [], []);
  assert.equal(
    web.whenOf([...clauses, { kind: "fact", text: "@success" }]),
    "(@a or @b and @c) and @success",
  );
  const lower = (amount) => ({ kind: "lower", object: "health", amount });
  assert.deepEqual(web.effectOf([lower("d6 + 1"), lower("2")]).bars, { health: "-(d6 + 1) - 2" });
});
