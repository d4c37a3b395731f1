import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { gasthaus, scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const netstrings = (fields) =>
  fields.map((field) => `${Buffer.byteLength(String(field))}:${field},`).join("");

// The bytes of docs/fairness.md, written again here, for a forger who hashes all anew.
function fieldsOf({ seat = 0, committed, contributed, revealed, sealed, rolled }) {
  const which = (entry) => (entry.hidden ? "hidden" : "open");
  if (committed) return ["committed", which(committed), committed.commitment];
  if (contributed) return ["contributed", seat, contributed];
  if (revealed) return ["revealed", which(revealed), revealed.secret];
  if (sealed) return ["sealed", sealed.seal];
  const { turn, number, subject, reason, formula, variables = [], faces, total, check } = rolled;
  const values = variables.map(({ name, value }) => `${name}=${value}`);
  const fields = [turn, number, seat, subject, reason, formula, values, faces, total];
  const outcome = rolled.outcomeHashed ? outcomeOf(rolled) : [];
  return ["rolled", ...fields, check?.check, check?.band, ...outcome].map((field) => field ?? "");
}

function outcomeOf({ against, error, check = {} }) {
  const { title, bandTitle, success, measure, target, words = [] } = check;
  const changes = (list = []) => [
    list.length,
    ...list.flatMap((change) => [change.id, change.title, change.before ?? 0, change.after ?? 0]),
  ];
  return [
    ...["outcome", against, error, title, bandTitle, success ? 1 : 0, measure, target],
    ...[words.length, ...words, ...changes(check.bars), ...changes(check.conditions)],
  ];
}

function rehash(entries) {
  let previous = "0".repeat(64);
  for (const [index, entry] of entries.entries()) {
    const hash = sha256(netstrings([previous, index, ...fieldsOf(entry)]));
    Object.assign(entry, { index: String(index), previous, hash });
    previous = hash;
  }
  return entries;
}

const file = join(scratchFolder(), "log.json");
function verify(log, ...args) {
  writeFileSync(file, JSON.stringify(log));
  const { status, stdout } = gasthaus(["verify", file, "--json", ...args]);
  const verdict = JSON.parse(stdout);
  assert.equal(status, verdict.ok ? 0 : 1);
  return verdict;
}

test("proof of fairness", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom();
  const exportFor = async (token) => {
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${server.url}/api/rooms/${room.room}/dice-log`, { headers })).json();
  };
  const host = await Bot.join(room.hostLink, { name: "Ada" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const { commitment } = ben.welcome.snapshot.fairness;
  const contribution = randomBytes(16).toString("hex");
  await ben.play({ contribute: { commitment, contribution } });
  const [{ rolled: first }] = await ben.play({ roll: { formula: "20d20[Würfel]" } }); // Entry 3.
  await ben.play({ roll: { formula: "4d6kh3+2" } });
  await ben.play({ roll: { formula: "d6[Sneaking]", hidden: true } });
  await ben.play({ roll: { attempt: {} } });
  const unrevealed = await exportFor(room.watchToken);
  const [reveal] = await host.play({ reveal: {} });
  const head = (await host.play({ roll: { formula: "d8" } }))[0].mark.hash;
  const log = await exportFor(room.watchToken);

  function faultAfter(tamper, ...args) {
    const forged = structuredClone(log);
    tamper(forged.entries);
    const { fault } = verify(forged, ...args);
    return fault && `${fault.kind} ${fault.index}`;
  }

  await t.test("a roll follows from the revealed secret and the contributions", () => {
    const { secret } = reveal.fairness.revealed;
    assert.equal(sha256(Buffer.from(secret, "hex")), commitment);
    assert(!JSON.stringify([unrevealed, host.welcome]).includes(secret));
    const seed = sha256(Buffer.from(secret + contribution, "hex"));
    const { stdout } = gasthaus(["roll", "20d20", "--seed", seed, "--turn", first.turn, "--json"]);
    assert.deepEqual(JSON.parse(stdout).faces, first.faces);
  });

  await t.test("an honest log passes, and its hashes are the documented ones", () => {
    assert.deepEqual(rehash(structuredClone(log.entries)), log.entries);
    const counts = ({ ok, verified, unrevealed, sealed }) => [ok, verified, unrevealed, sealed];
    assert.deepEqual(counts(verify(unrevealed)), [true, 0, 3, 1]);
    assert.deepEqual(counts(verify(log, "--head", head.toUpperCase())), [true, 3, 1, 1]);
  });

  await t.test("the first roll that was changed, left out or added is named", () => {
    const change = (entries) => entries[4].rolled.total++;
    const leaveOut = (entries) => entries.splice(4, 1);
    const add = (entries) => entries.splice(4, 0, structuredClone(entries[3]));
    const invent = (entries) => entries.splice(4, 0, { ...entries[3], index: "4" });
    const changeFace = ([, , , { rolled }]) => {
      const step = rolled.faces[0] === 20 ? -1 : 1;
      rolled.faces[0] += step;
      rolled.total += step;
    };
    const hashingAnew = (tamper) => (entries) => [tamper(entries), rehash(entries)];
    assert.equal(faultAfter(change), "changed 4");
    assert.equal(
      faultAfter((entries) => entries[6].rolled.check.measure++),
      "changed 6",
    );
    const claimFailure = ([, , , { rolled }]) =>
      Object.assign(rolled, { total: undefined, error: "Oops.", outcomeHashed: true });
    assert.equal(faultAfter(hashingAnew(claimFailure)), "changed 3");
    assert.equal(faultAfter(leaveOut), "left_out 4");
    assert.equal(faultAfter(add), "added 4");
    assert.equal(faultAfter(invent), "added 4");
    assert.equal(faultAfter(hashingAnew(change)), "changed 4");
    assert.equal(faultAfter(hashingAnew(changeFace)), "changed 3");
    assert.equal(faultAfter(hashingAnew(add)), "added 4");
    assert.equal(faultAfter(hashingAnew((entries) => entries.splice(2, 1))), "changed 2");
    assert.equal(faultAfter(hashingAnew(leaveOut)), null);
    assert.match(faultAfter(hashingAnew(leaveOut), "--head", head), /^other_head/);
    assert.match(
      faultAfter((entries) => entries.pop(), "--head", head),
      /^other_head/,
    );
  });

  await t.test("an export opens hidden rolls only to those who may see them", async () => {
    const opens = async (token) => JSON.stringify(await exportFor(token)).includes("Sneaking");
    const tokens = [room.hostToken, ben.welcome.seatToken, room.playToken, room.watchToken];
    assert.deepEqual(await Promise.all(tokens.map(opens)), [true, true, false, false]);
    assert.equal((await exportFor("wrong")).error.code, "wrong_token");
    await host.play({ reveal: { hidden: true } });
    const { verified, sealed } = verify(await exportFor(room.watchToken));
    assert.deepEqual([verified, sealed], [4, 0]);
  });

  await t.test("a refusal cannot be used to peek at the next roll", async () => {
    const turnOfRoll = async () =>
      Number((await ben.play({ roll: { formula: "d6" } }))[0].rolled.turn);
    const before = await turnOfRoll();
    assert((await ben.ask({ roll: { formula: "if d20 > 10 then 1/0 else 2/0" } })).error);
    assert.equal(await turnOfRoll(), before + 2);
  });

  await t.test("a file that is no dice log is refused by name", () => {
    for (const text of ["", "{}", '{"entries": 3}']) {
      writeFileSync(file, text);
      const { status, stderr } = gasthaus(["verify", file]);
      assert.equal(status, 1);
      assert(stderr.startsWith(file), stderr);
    }
  });
});
