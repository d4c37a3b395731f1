import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { importFromWeb } from "../../../web/tests/support/sources.js";
import { Bot } from "../support/bot.js";
import { scratchFile } from "../support/operator.js";
import { gasthaus } from "../support/programs.js";
import { Server } from "../support/server.js";

const web = await importFromWeb("./proof/verify", "./proof/ranges");
const padded = { roll: { formula: `d6${" ".repeat(990)}+ 1` } };
const asLines = (ranges) => ranges.map((range) => `${JSON.stringify(range)}\n`).join("");

/** What the command and the page make of a file. They must agree. */
async function verdictOnText(text, ...args) {
  const file = scratchFile("log.json");
  writeFileSync(file, text);
  const verdict = JSON.parse(gasthaus(["verify", file, "--json", ...args]).stdout);
  const found = await web.verify(web.rangesOfFile(new Blob([text])));
  assert.equal(found.fault === undefined, verdict.ok, found.fault ?? verdict.fault?.message);
  if (verdict.ok) assert.equal(found.verified, verdict.verified);
  return verdict;
}

test("a long dice log comes in ranges", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom();
  const get = async (query, { room: id, watchToken } = room) => {
    const headers = { authorization: `Bearer ${watchToken}` };
    return (await fetch(`${server.url}/api/rooms/${id}/dice-log${query}`, { headers })).json();
  };
  const rangesFrom = async (first) => {
    const ranges = [first];
    while (ranges.at(-1).next) ranges.push(await get(`?range=${ranges.at(-1).next}`));
    return ranges;
  };
  const ada = await Bot.join(room.hostLink, { name: "Ada" });
  const rollOften = async (times) => {
    for (let i = 1; i < times; i++) ada.send({ id: ++ada.lastId, ...padded });
    await ada.play(padded);
  };
  await ada.play({ roll: { formula: "d6[Shown later]", hidden: true } });
  await rollOften(500);
  await rollOften(500);
  await ada.play({ reveal: {} });
  await ada.play({ reveal: { hidden: true } });
  await ada.play({ roll: { formula: "d6[Still hidden]", hidden: true } });
  const head = (await ada.play({ roll: { formula: "d8" } }))[0].mark.hash;
  const ranges = await rangesFrom(await get("?range=first"));
  const whole = await get("");

  await t.test("which are small, and add up to the whole log", async () => {
    assert.equal(ranges.length, 3);
    assert(ranges.every((range) => JSON.stringify(range).length < 2 ** 20));
    assert.deepEqual(
      ranges.flatMap((range) => range.entries),
      whole.entries,
    );
    const verdict = await verdictOnText(asLines(ranges), "--head", head);
    assert.deepEqual([verdict.verified, verdict.unrevealed, verdict.sealed], [1001, 1, 1]);
    assert.deepEqual(await verdictOnText(JSON.stringify(whole, null, 2)), verdict);
  });

  await t.test("and give away only what is revealed", () => {
    const revealed = whole.entries.flatMap((entry) => entry.revealed?.secret ?? []);
    assert.deepEqual(
      ranges.map((range) => range.secrets),
      [revealed, undefined, undefined],
    );
    assert.match(JSON.stringify(ranges[0]), /Shown later/);
    assert.doesNotMatch(asLines(ranges), /Still hidden/);
  });

  await t.test("one that is missing, swapped or altered is found out", async () => {
    const [first, second, third] = ranges;
    const faultIn = async (...forged) => {
      const { kind, index } = (await verdictOnText(asLines(forged))).fault;
      return `${kind} ${index}`;
    };
    const start = (range) => range.entries[0].index;
    assert.equal(await faultIn(second, third), "left_out 0");
    assert.equal(await faultIn(first, third, second), `left_out ${start(second)}`);
    assert.equal(await faultIn(first, first), `added ${start(second)}`);
    assert.equal(await faultIn(first, second), `left_out ${start(third)}`);
    assert.equal(await faultIn({ ...first, next: "" }), `left_out ${start(second)}`);
    const altered = structuredClone(second);
    altered.entries[0].rolled.total++;
    assert.equal(await faultIn(first, altered, third), `changed ${start(second)}`);
    // Or else its rolls would never be rolled again.
    const reveal = whole.entries.find((entry) => entry.revealed);
    const silent = { ...first, secrets: [] };
    assert.equal(await faultIn(silent, second, third), `changed ${reveal.index}`);
  });

  await t.test("the command fetches, verifies and saves them", () => {
    const file = scratchFile("friday.json");
    const verify = (...args) => gasthaus(["verify", ...args, "--json", "--head", head]);
    const fetched = verify(room.watchLink, "--save", file);
    assert.equal(JSON.parse(fetched.stdout).verified, 1001);
    assert.equal(verify(file).stdout, fetched.stdout);
    assert.match(verify(room.watchLink, "--save", file).stderr, /cannot be written: File exists/);
    assert.equal(readFileSync(file, "utf8").trim().split("\n").length, 3);

    const refused = verify(`${server.url}/r/${room.room}#${"0".repeat(32)}`, "--save", `${file}2`);
    assert.deepEqual([refused.status, existsSync(`${file}2`)], [1, false]);
    assert.match(refused.stderr, /does not open this room/);
  });

  await t.test("they stay those of the log as it was at the first", async () => {
    await ada.play({ reveal: { hidden: true } });
    await ada.play({ reveal: {} });
    const later = await rangesFrom(ranges[0]);
    assert.deepEqual(later.at(-1), ranges.at(-1));
  });

  await t.test("a `next` that is not this log's is refused", async () => {
    const { next } = ranges[0];
    const altered = next.slice(0, -1) + (next.endsWith("0") ? "1" : "0");
    for (const range of ["", "2", altered]) {
      assert.equal((await get(`?range=${range}`)).error.code, "unknown_range");
    }
    const other = await server.openRoom();
    assert.equal((await get(`?range=${next}`, other)).error.code, "unknown_range");
  });
});
