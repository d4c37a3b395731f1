// Times our roller and npm's on the same formulas, in CPU time, and then our exact odds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { DiceRoll } from "@dice-roller/rpg-dice-roller";

const ours = (...args) => JSON.parse(execFileSync(process.argv[2], args, { encoding: "utf8" }));

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function peer(formula, seconds) {
  const start = cpuSeconds();
  let rolls = 0;
  let sum = 0;
  while (cpuSeconds() - start < seconds) {
    for (let i = 0; i < 500; i++, rolls++) sum += new DiceRoll(formula).total;
  }
  return { rate: rolls / (cpuSeconds() - start), mean: sum / rolls };
}

const formulas = ["d20+5", "2d20kh1+5", "4d6kh3+2", "8d6", "10d10>=6", "3d6!", "(2d6+3)*2+1d4"];
for (const formula of formulas) peer(formula, 0.5); // Lets Node compile it.

console.log("Parsing and rolling with the full log, per CPU second, against rpg-dice-roller");
const spent = { we: 0, they: 0 };
for (const formula of formulas) {
  const [we, they] = [ours("roll", formula), peer(formula, 1)];
  assert.ok(Math.abs(we.mean / they.mean - 1) < 0.05, `The two read ${formula} differently.`);
  spent.we += 1 / we.rate;
  spent.they += 1 / they.rate;
  const rates = [we, they].map(({ rate }) => Math.round(rate).toLocaleString("en").padStart(11));
  console.log(
    `  ${formula.padEnd(15)}${rates.join("")}  ${(we.rate / they.rate).toFixed(1)} times`,
  );
}

console.log(`  One of each: ${(spent.they / spent.we).toFixed(1)} times`);

console.log("Exact odds, with every count in decimal digits");
for (const formula of ["1000d6", "100d100kh50"]) {
  const { seconds, megabytes, totals } = ours("odds", formula);
  console.log(`  ${formula.padEnd(15)}${seconds.toFixed(3)} s  ${megabytes} MB  ${totals} totals`);
}
