import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { buildFolder, gasthaus, scratchFolder } from "../support/programs.js";

const SEEDS = ["amber", "salt", "fur"];

const hired = "north 2, south 2, east 3, south 1, east 4, talk, choose topic:notice";
const nightAtTheInn = `west 4, north 3, west 5, north 2, north 4, talk, choose topic:beer,
  west 2, north 2, west 1, talk, choose room:normal, south 1, west 8, south 1`;
const pillowFromPim = `south 2, east 1, south 8, west 7, talk, say Feathers,
  east 2, north 1, east 5, north 3, east 4, north 2, east 4`;
const toTheGoblins = `south 1, east 10, north 2, east 17, auto, east 1, north 3, east 7, north 4, east 1,
  south 6, auto, south 2, east 4, south 1, east 4, south 1, east 2, south 2, auto,
  south 2, west 2, east 2, north 6, east 4, north 6`;
const toTheBell = "east 1, north 2, east 1";
const home = `south 4, west 2, south 5, west 10, north 1, west 4, north 2, auto, north 7,
  south 6, west 9, auto, west 5, south 2, west 14,
  west 8, north 1, talk, choose topic:reward, west 2, north 1`;

/** Plays steps that are separated by commas. */
function play(seed, ...steps) {
  const script = join(scratchFolder(), "script");
  writeFileSync(script, steps.join(",").replaceAll(/,\s*/g, "\n"));
  const folder = join(buildFolder, "share/gasthaus/adventures/market-day");
  return gasthaus(["play", folder, "--seed", seed, "--script", script, "--json"]);
}

function assertWon({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  assert.equal(JSON.parse(stdout).ended, true);
}

test("Market Day can be won with a pillow", () => {
  const gift = "talk, choose topic:pillow";
  for (const seed of SEEDS) {
    assertWon(play(seed, hired, nightAtTheInn, pillowFromPim, toTheGoblins, gift, toTheBell, home));
  }
});

test("Market Day can be won by force", () => {
  const fight = "talk, choose topic:fight, auto";
  for (const seed of SEEDS) assertWon(play(seed, hired, toTheGoblins, fight, toTheBell, home));
});

test("the bell can be neither taken without asking nor rung without having it", () => {
  assert.match(play(SEEDS[0], hired, toTheGoblins, toTheBell).stderr, /Paws off/);
  assert.match(play(SEEDS[0], hired, "west 2, north 1").stderr, /hook hangs empty/);
});
