// What the ruleset editor writes, held against the server's reading of it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { Chance } from "./support/chance.js";
import { gasthaus, scratchFolder, sourceFolder } from "./support/programs.js";
import { Server } from "./support/server.js";
import { importFromWeb } from "./support/web-sources.js";

const web = await importFromWeb(
  "./editor/answers",
  "./editor/document",
  "./editor/names",
  "./editor/patch",
  "./editor/references",
  "./editor/recipe",
  "./editor/sentence",
  "./editor/spot",
);

const folder = join(sourceFolder, "server/data/rulesets");
const textOf = (name) => readFileSync(join(folder, `${name}.toml`), "utf8");
const bundled = readdirSync(folder).map((name) => web.readToml(textOf(basename(name, ".toml"))));
const plain = (value) => JSON.parse(JSON.stringify(value));

function fileOf(text) {
  const file = join(scratchFolder(), "composed.toml");
  writeFileSync(file, text);
  return file;
}

function errorsOf(text) {
  return JSON.parse(gasthaus(["check", fileOf(text), "--json"]).stdout).errors;
}

/** The text after `work`, which gets the ruleset's root as a form does. */
function edited(text, work) {
  const root = web.scratchOf(web.readToml(text));
  web.revise(root, work);
  return web.patched(text, root.value);
}

const TAVERN = `# Our rules
title   =   'Tavern'   # for Fridays

[attributes]
# The big one
strength = {max=20, start=14}  # Ada's
wits.max = 5
wits.start = 1

[bars.luck]
  max = 3

# Roll this for everything
[checks.brawl]
roll = "2d6 + @stat" # not 3d6
difficulty = 9 # tested

[checks.brawl.bands]
great = { title = "Smashing", success = true, at_least = 14 }
fine = { success = true, when = "@passed" }
bad = {}
`;

test("an edit changes its own place in the text, and no other", () => {
  const cases = [
    [["title"], "Inn", "'Tavern'", "'Inn'"],
    [["about"], 'a "b"', "# for Fridays\n", '# for Fridays\nabout = "a \\"b\\""\n'],
    [["attributes", "strength", "max"], 18, "max=20", "max=18"],
    [["attributes", "strength", "min"], 3, "start=14}", "start=14, min = 3}"],
    [["attributes", "strength", "max"], undefined, "max=20, ", ""],
    [["attributes", "wits", "min"], -1, "wits.start = 1\n", "wits.start = 1\nwits.min = -1\n"],
    [["attributes", "wits"], undefined, "wits.max = 5\nwits.start = 1\n", ""],
    [["bars", "luck", "rising"], true, "  max = 3\n", "  max = 3\n  rising = true\n"],
    [["bars", "größe"], { max: 2 }, "  max = 3\n", '  max = 3\n\n[bars."größe"]\nmax = 2\n'],
    [["checks", "brawl", "difficulty"], undefined, "difficulty = 9 # tested", "# tested"],
    [["checks", "brawl", "bands", "bad", "title"], "Oh", "bad = {}", 'bad = { title = "Oh" }'],
  ];
  for (const [path, value, from, to] of cases) {
    for (const ending of ["\n", "\r\n"]) {
      const text = edited(TAVERN.replaceAll("\n", ending), (root) => root.at(...path).set(value));
      assert.equal(text, TAVERN.replace(from, to).replaceAll("\n", ending));
    }
  }
  const strength = "# The big one\nstrength = {max=20, start=14}  # Ada's\n";
  assert.equal(
    edited(TAVERN, (root) => root.at("attributes").raise(1)),
    TAVERN.replace(strength, "").replace("wits.start = 1\n", `wits.start = 1\n${strength}`),
  );
});

test("any change can be made to a text, however its tables are written", () => {
  const awkward = [
    TAVERN,
    `a = { x = { n = 1 }, y.n = 2, y.m = 3, z = {} }\nb.x.n = 1\n# 1\nb.y = {}\n[c.x]\n# 2\nn = 1`,
    `[a.x]\nn = [\n  1,\n  # 1\n]\n[b]\n[a]\n# 2\ny = {}\n[a.z.deep]\n[b.x]\n[a.x.deep]\nn = """\n#\n"""\n`,
    "",
  ];
  const comments = (text) => (text.match(/^\s*# .*/gm) ?? []).map((line) => line.trim());
  const chance = new Chance(3);
  for (let round = 0; round < 100; round++) {
    let text = awkward[round % awkward.length];
    for (let step = 0; step < 10; step++) {
      const root = web.scratchOf(web.readToml(text));
      const section = root.at(chance.of("a", "b", "c", "attributes", "bars", "checks"));
      const id = chance.of("x", "y", "z", "wits", "luck", "brawl");
      const value = chance.of(1, "a\nb", ["c"], { n: 1 }, {}, undefined, undefined);
      chance.of(
        () => section.at(id, chance.of("n", "m", "max", "deep")).set(value),
        () => section.at(id).set(undefined),
        () => section.at(id).exists || section.insert(id, { n: 2 }, chance.below(3)),
        () => section.entries[1] && section.raise(1 + chance.below(section.entries.length - 1)),
      )();
      const next = web.patched(text, root.value);
      const again = web.scratchOf(web.readToml(next));
      const pairs = ({ entries }) => entries.map((entry) => [entry.id, plain(entry.value)]);
      for (const part of root.entries)
        assert.deepEqual(pairs(again.at(part.id)), pairs(part), next);
      for (const comment of comments(text)) assert(comments(next).includes(comment), next);
      text = next;
    }
  }
});

test("an answer about the dice changes the roll, and nothing else", () => {
  for (const [part, roll] of [
    [{ sides: "8" }, "2d8 + @stat"],
    [{ count: "4" }, "4d6 + @stat"],
    [{ keep: "kh" }, "2d6kh1 + @stat"],
    [{ explode: true }, "2d6! + @stat"],
  ]) {
    const text = edited(TAVERN, (root) => web.answer(root.at("checks", "brawl"), part));
    assert.equal(text, TAVERN.replace("2d6 + @stat", roll));
  }
  const pair = (text, names) =>
    edited(text, (root) => web.answer(root.at("checks", "brawl"), { pair: names }));
  assert.equal(pair(pair(TAVERN, ["Sun", "Moon"]), undefined), TAVERN);
});

test("named results outlast every change of the reading", () => {
  for (const reading of Object.keys(web.USUAL)) {
    const text = edited(TAVERN, (root) => web.pickReading(root.at("checks", "brawl"), reading));
    assert.deepEqual(errorsOf(text), []);
    const check = web.scratchOf(web.readToml(text)).at("checks", "brawl");
    assert.equal(web.readingOf(check), reading);
    assert.deepEqual(
      check.at("bands").entries.map(({ title }) => title),
      ["Smashing", "Fine", "Bad"],
    );
  }
});

test("any answers make a check that the server takes, and that gives the answers back", () => {
  const chance = new Chance(7);
  const root = web.scratchOf({
    attributes: { might: { start: 6 }, edge: {} },
    bars: { luck: { max: 3 } },
    spends: { push: { bar: "luck" } },
  });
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
      advantage: chance.of("", web.edgeOf(root)),
      boosts: chance.of([], ["@cond.mod"], ["@cond.mod", "2 * @spend_push"], ["(@spend_push)d6"]),
      pair: chance.of(undefined, ["Sun", "Full Moon"], ["d8", "kh1"]),
    });
    const check = root.at("checks", `check_${index}`);
    check.set(web.firstCheck(root));
    web.pickReading(check, recipe.reading);
    web.answer(check, recipe);
    const again = web.recipeOf(check.at("roll").text, web.readingOf(check));
    assert.equal(web.rollOf(again), web.rollOf(recipe));
  }
  assert.deepEqual(errorsOf(web.patched("", root.value)), []);
});

test("a formula's target becomes the check's", () => {
  for (const [formula, wanted] of [
    ["d20 + @strength.mod >= 15", { roll: "d20 + @strength.mod", difficulty: 15 }],
    ["d20 > 15", { roll: "d20", difficulty: 16 }],
    ["3d6 <= 12", { roll: "3d6", difficulty: 12, reading: "under" }],
    ["d20 < @strength", { roll: "d20", target: "@strength - 1", reading: "under" }],
    ["6d10>=8", { roll: "6d10>=8", difficulty: 2, reading: "successes" }],
    ["6d10>=8 >= 3", { roll: "6d10>=8", difficulty: 3, reading: "successes" }],
    ["2d6ro<3", { roll: "2d6ro<3", difficulty: 9 }],
    ["2d6![Hit]>=5", { roll: "2d6![Hit]>=5", difficulty: 2, reading: "successes" }],
  ]) {
    const text = edited(TAVERN, (root) => web.takeFormula(root.at("checks", "brawl"), formula));
    const { bands, ...check } = web.readToml(text).checks.brawl;
    assert.deepEqual(check, wanted);
    assert.deepEqual(Object.keys(bands), ["great", "fine", "bad"]);
  }
});

test("a new entry's id never means something else already", () => {
  const names =
    `Weapon Total Success Value Any Band Dice Difficulty Gear Group Margin Mastered Measure
    Natural Opp Own Passed Stat Target Ability Classfirst Classlevel Cond Spend Spend Spend-it Strength
    Luck Mod Edge 12 2nd 力 🎲 1️⃣ ❤️Life Größe बल`.split(/\s+/);
  const text = edited(TAVERN, (root) => {
    for (const table of ["attributes", "bars", "conditions"]) {
      for (const name of names) web.addEntry(root.at(table), name, { max: 2 });
    }
  });
  assert.deepEqual(errorsOf(text), []);
  assert.equal(web.readToml(text).attributes.weapon_2.title, "Weapon");
});

test("what is removed is no longer named anywhere", () => {
  const text = `${TAVERN.replace("2d6 + @stat", "2d6 + (@spend_push)d6 + @stat - 2 * @cond.hurt")}
[spends]
push = { bar = "luck" }

[conditions]
hurt = { steps = { wits = -1 }, bonus = { luck = -1 } }

[cards]
ouch = { when = "@band.bad", add = "hurt", word = "ouch" }
lucky = { when = "@total > 2 * @wits", bars = { luck = 1 } }
`;
  const without = (...path) => {
    const changed = edited(text, (root) => root.at(...path).set(undefined));
    assert.deepEqual(errorsOf(changed), []);
    return plain(web.readToml(changed));
  };
  assert.equal(without("spends", "push").checks.brawl.roll, "2d6 + @stat - 2 * @cond.hurt");
  const noLuck = without("bars", "luck");
  assert.deepEqual([noLuck.spends, Object.keys(noLuck.cards)], [{}, ["ouch"]]);
  assert.deepEqual(without("conditions", "hurt").cards.ouch, { when: "@band.bad", word: "ouch" });
  assert.equal(without("attributes", "wits").cards.lucky.when, "@total > 2 * 1");
  const noBad = without("checks", "brawl", "bands", "bad");
  assert.deepEqual(noBad.checks.brawl.bands.fine, { success: true });
  assert.deepEqual(Object.keys(noBad.cards), ["lucky"]);
});

test("a bundled ruleset can be played with any reading, and as it is taken apart", async (t) => {
  const server = await Server.start(t);
  const sound = async (text, work) => {
    const changed = edited(text, work);
    const response = await server.post("/api/rulesets/check", { text: changed });
    const { errors = [] } = await response.json();
    assert(response.ok && errors.length === 0, `${JSON.stringify(errors)} in\n${changed}`);
    return changed;
  };
  for (const name of readdirSync(folder)) {
    let text = textOf(basename(name, ".toml"));
    const whole = web.scratchOf(web.readToml(text));
    const checks = whole.at("checks").entries;
    for (const { path } of checks) {
      for (const reading of Object.keys(web.USUAL)) {
        await sound(text, (root) => web.pickReading(root.at(...path), reading));
      }
    }
    const parts = [
      ...["attributes", "conditions", "bars"].flatMap((table) => whole.at(table).entries),
      ...checks.flatMap((check) => check.at("bands").entries.slice(1)),
      ...checks.slice(1),
    ];
    for (const { path } of parts)
      text = await sound(text, (root) => root.at(...path).set(undefined));
  }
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
