import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { gasthaus, scratchFolder } from "../support/programs.js";

const example = {
  physics: "classic",
  table: "pocketless",
  friction: 3,
  balls: [
    { number: 0, x: 0.5, y: 0.6 },
    { number: 1, x: 1.5, y: 0.6 },
  ],
  shot: { ball: 0, aim: [1, 0], speed: 2.0, tip: [0, 0] },
};

const line = (changes = {}) => JSON.stringify({ ...example, ...changes });
const withShot = (changes) => line({ shot: { ...example.shot, ...changes } });
const withBall = (ball) => line({ balls: [example.balls[0], ball] });
const run = (input, ...options) => gasthaus(["shot", "-", ...options], { input });
const answers = (result) => result.stdout.trim().split("\n").map(JSON.parse);

test("a shot is answered with its balls, pots, duration and events", () => {
  const [answer] = answers(run(line(), "--json"));
  assert.ok(Math.abs(answer.balls[0].x - (1.5 - 0.05715)) < 1e-12);
  assert.ok(Math.abs(answer.duration - (2 * 0.5 * 3 * (2.54 - 0.05715)) / 4) < 1e-9);
  assert.deepEqual(answer.potted, []);
  assert.deepEqual(
    answer.events.map((event) => [event.kind, ...event.balls]),
    [
      ["ball", 0, 1],
      ["stop", 0],
      ["stop", 1],
    ],
  );
});

test("people are told what dropped where", () => {
  const pot = line({ table: "pool", balls: [{ number: 0, x: 2, y: 0.73 }] }).replace(
    "[1,0]",
    "[1,1]",
  );
  assert.match(run(pot).stdout, /ball +0 dropped into the top right pocket/);
  assert.deepEqual(answers(run(pot, "--json"))[0].potted, [0]);
});

test("every bit of a position survives reading and writing", () => {
  const balls = Array.from({ length: 20 }, (_, i) => ({
    number: i,
    x: 0.1 + i / 9 + Math.SQRT2 / 100,
    y: 0.3 + Math.sqrt(i) / 7,
  }));
  const [answer] = answers(
    run(line({ balls, shot: { ball: 0, aim: [0, -1], speed: 0.1 } }), "--json"),
  );
  assert.deepEqual(answer.balls.slice(1), balls.slice(1));
});

test("bad lines are refused by number, and the others run", () => {
  const refusals = [
    [withBall({ number: 1, x: 0.55, y: 0.6 }), /Balls 0 and 1 overlap/],
    [withBall({ number: 1, x: 2.53, y: 0.6 }), /Ball 1 at \(2.53, 0.6\) is off the table/],
    [withBall({ number: 0, x: 1, y: 1 }), /Two balls have the number 0/],
    [withBall({ number: 1, x: "1", y: 1 }), /balls\[1\].x must be a finite number/],
    [withShot({ aim: [0, 0] }), /aim is zero/],
    [withShot({ ball: 7 }), /Ball 7 is not on the table/],
    [withShot({ speed: 13 }), /at most 12 m\/s/],
    [withShot({ tip: [1, 1] }), /tip must be within/],
    [line().replace('"speed":2', '"speed":1e999'), /shot.speed must be a finite number/],
    [line().replace('"speed":2', '"speed":NaN'), /finite/],
    [line().replace('"speed":2', '"speed":-Infinity'), /finite/],
    [line().replace("friction", "frictoin"), /Did you mean "friction"/],
    [line({ friction: 2.5 }), /friction must be a whole number from 1 to 9/],
    [line({ table: "snooker" }), /"pool", "pocketless" or "carom"/],
    [line({ shot: undefined }), /shot must be a JSON object/],
    [line().slice(0, -1), /ends too early/],
    [line() + " and more", /goes wrong at "and more"/],
    [line({ note: "x".repeat(70_000) }), /65536 bytes at most/],
    ["[".repeat(1000), /goes wrong/],
  ];
  const result = run([line(), ...refusals.map(([text]) => text), line()].join("\n"), "--json");
  assert.equal(result.status, 1);
  assert.deepEqual(
    answers(result).map((answer) => answer.line),
    [1, refusals.length + 2],
  );
  const errors = result.stderr.trim().split("\n");
  refusals.forEach(([, message], i) => {
    assert.match(errors[i], new RegExp(`line ${i + 2}: `));
    assert.match(errors[i], message);
  });
});

test("files are read as people save them", () => {
  const file = join(scratchFolder(), "my shots.jsonl");
  const spread = JSON.stringify(example, null, 2).replaceAll("\n", "\r\n");
  writeFileSync(
    file,
    `\ufeff${line({ table: " Pocketless", id: 7 })}\r\n\r\n${spread}\r\n${line()}`,
  );
  const result = gasthaus(["shot", file, "--json"]);
  const [plain] = answers(run(line(), "--json"));
  assert.equal(result.stderr, "");
  assert.deepEqual(
    answers(result).map((answer) => answer.balls),
    [plain.balls, plain.balls, plain.balls],
  );
});

test("--quiet counts, and --svg draws each ball that moved", () => {
  const input = `${line()}\n${line({ physics: "spin", table: "carom" })}\n`;
  assert.equal(run(input, "--quiet").stdout, "2\n");
  const svg = run(input, "--svg").stdout;
  assert.match(svg, /^<svg [^]*<\/svg>\n$/);
  assert.equal(svg.match(/<path /g).length, 4);
});

test("a missing file is refused, and wrong usage is told apart", () => {
  const missing = gasthaus(["shot", "no-such.jsonl"]);
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /no-such.jsonl/);
  assert.equal(gasthaus(["shot"]).status, 2);
});
