import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { importFromWeb } from "../../../web/tests/support/sources.js";
import { Bot } from "../support/bot.js";
import {
  assertRestored,
  diceLog,
  lookAt,
  playCampaign,
  returnAs,
  verdictOn,
} from "../support/campaign.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { buildFolder, scratchFolder, straceOptions } from "../support/programs.js";
import { until } from "../support/until.js";

const sqlite = (file, sql) => execFileSync("sqlite3", [file, sql], { encoding: "utf8" }).trim();
const program = join(buildFolder, "gasthaus");
const strace = (args) => spawnSync("strace", [...straceOptions, ...args]).status;
// A turn moves from the journal into the chunks at any moment.
const ALL_TURNS = "(SELECT * FROM chunks UNION SELECT * FROM journal)";

test("backups", async (t) => {
  const server = await serveFrom(t, scratchFolder(), ["--shard", "inn7"]);
  const room = await playCampaign(server);
  const before = await lookAt(server, room);
  const file = scratchFile("friday.db");

  await t.test("hold one moment of a server that goes on playing", async () => {
    const busy = await server.openRoom();
    const cleo = await Bot.join(busy.playLink, { name: "Cleo" });
    const say = () => cleo.play({ chat: { text: String(cleo.lastId + 1) } });
    await say();
    let made;
    const making = succeed(server.data, "backup", file).then((result) => (made = result));
    while (!made) await Promise.race([say(), making]);
    assert.deepEqual([made.rooms, made.shard], [2, "inn7"]);
    assert.deepEqual(readdirSync(dirname(file)), ["friday.db"]);

    const data = scratchFile("new");
    assert.match(await operate(data, "restore", file), /^0 Restored 2 rooms of shard inn7, .* UTC/);
    const restored = await serveFrom(t, data);
    assertRestored(await lookAt(restored, room), before);
    const { welcome } = await Bot.join(`${restored.url}/r/${busy.room}#${cleo.welcome.seatToken}`);
    const said = welcome.snapshot.log.findLast((line) => line.chatted).chatted.text;
    assert.equal(said, welcome.lastCommandId);
  });

  await t.test("replace no file by accident", async () => {
    const refusal = (...args) => operate(server.data, "backup", ...args);
    assert.match(await refusal(file), /^1 .*friday.db exists already/);
    assert.match(await refusal(join(server.data, "gasthaus.db"), "--force"), /^1 .*server's own/);
    assert.match(await refusal(dirname(file), "--force"), /^1 .* is a folder/);
    assert.match(await refusal(join(file, "../no/such.db")), /^1 .*: No such file or directory/);
    assert.match(await operate(scratchFolder(), "backup", scratchFile("x")), /^1 There is no \//);

    const whole = readFileSync(file);
    const args = ["--fsize=100000", program, "backup", file, "--force", "--data", server.data];
    assert.equal(spawnSync("prlimit", args).status, 1);
    assert(readFileSync(file).equals(whole));
    assert.deepEqual(readdirSync(dirname(file)), ["friday.db"]);
  });

  await t.test("are on the disk before they have their name, and so is the name", () => {
    const trace = scratchFile("trace");
    const target = scratchFile("synced.db");
    const calls = ["-y", "-o", trace, "-e", "trace=fsync,/^rename,pwrite64"];
    assert.equal(strace([...calls, program, "backup", target, "--data", server.data]), 0);
    const [sync, rename, syncFolder] = readFileSync(trace, "utf8").trim().split("\n").slice(-4);
    assert.match(sync, /^fsync\(.*synced\.db\.partial-/);
    assert.match(rename, /^rename.*synced\.db"/);
    assert(syncFolder.startsWith("fsync(") && syncFolder.includes(`${dirname(target)}>`));
  });

  await t.test("are refused if they are not whole, or not for this version", async () => {
    const whole = readFileSync(file);
    const changed = (at) => Buffer.from(whole).fill("x", at, at + 3);
    const bad = scratchFile("bad.db");
    const data = scratchFile("untouched");
    const refuses = async (pattern) => {
      assert.match(await operate(data, "restore", bad), pattern);
      assert.match(await operate(server.data, "admin", "import", bad), pattern);
    };
    assert.match(await operate(data, "restore", bad), /^1 .*cannot be read: No such file/);
    for (const [bytes, pattern] of [
      ["", /^1 .*is empty/],
      ["Dear diary", /^1 .*no backup or export of Gasthaus/],
      [whole.subarray(0, 50), /^1 .*cut short/],
      [whole.subarray(0, -1), /^1 .*cut short/],
      [whole.subarray(0, 8192), /^1 .*cut short/],
      [changed(4096), /^1 .*is damaged/],
      [changed(whole.indexOf("The butler")), /^1 .*does not match its checksum/],
    ]) {
      writeFileSync(bad, bytes);
      await refuses(pattern);
    }
    for (const [sql, pattern] of [
      ["PRAGMA user_version = 9999", /^1 .*newer version of Gasthaus/],
      ["PRAGMA application_id = 7", /^1 .*no backup or export of Gasthaus/],
      ["DELETE FROM keyframes", /^1 .*does not match its checksum/],
    ]) {
      writeFileSync(bad, whole);
      sqlite(bad, sql);
      await refuses(pattern);
    }
    await succeed(server.data, "admin", "export", room.room, bad, "--force");
    assert.match(await operate(data, "restore", bad), /^1 .*gasthaus admin import/);
    assert(!existsSync(data));

    sqlite(bad, "DROP TABLE seal; INSERT INTO chunks SELECT * FROM journal; DELETE FROM journal");
    const unsealed = readFileSync(bad);
    const next = Number(sqlite(bad, "SELECT max(last_turn) + 1 FROM chunks"));
    for (const [sql, turn] of [
      ["UPDATE chunks SET history = x'ff'", 1],
      [`INSERT INTO journal VALUES ('${room.room}', ${next}, 9999, 0, x'ff')`, next],
      [`INSERT INTO journal VALUES ('${room.room}', ${next}, 9999, 0, x'')`, next],
    ]) {
      writeFileSync(bad, unsealed);
      sqlite(bad, sql);
      await refuses(new RegExp(`^1 .*in room inn7-\\w+, turn ${turn} is lost`));
    }
    assert(!existsSync(join(data, "gasthaus.db")));
  });

  await t.test("undo a reveal without making the dice foreseeable, or opening a seal", async () => {
    const ada = await returnAs(server, room, "Ada");
    const nextRoll = async (bot) =>
      (await bot.play({ roll: { formula: "20d20" } }))[0].rolled.faces;
    const undone = await nextRoll(ada);
    await ada.play({ reveal: {} });
    assert.match(await operate(server.data, "restore", file, "--force"), /^1 A server is running/);
    await server.kill();
    assert.match(await operate(server.data, "restore", file), /^1 .* has a database already/);
    const { replaced } = await succeed(server.data, "restore", file, "--force");
    assert.equal(
      sqlite(replaced, `SELECT count(*) FROM ${ALL_TURNS} WHERE instr(history, '20d20')`),
      "1",
    );

    await server.start();
    const resumed = { since: ada.welcome.seq, epoch: before.epoch };
    const back = await Bot.join(`${server.url}/r/${room.room}#${room.seats.Ada}`, resumed);
    assert(back.welcome.snapshot);
    assert.notDeepEqual(await nextRoll(back), undone);
    const head = before.seats.Ada.snapshot.fairness.head.hash;
    const verdict = async () =>
      verdictOn(await diceLog(server, room, room.watchToken), "--head", head);
    const sealed = await verdict();
    assert(sealed.ok && sealed.sealed >= 2 && sealed.unrevealed >= 2, JSON.stringify(sealed));

    await server.kill();
    await server.start();
    const again = await returnAs(server, room, "Ada");
    assert.equal(again.welcome.epoch, back.welcome.epoch);
    await again.play({ reveal: {} });
    await again.play({ reveal: { hidden: true } });
    const open = await verdict();
    const page = await importFromWeb("./proof/verify");
    const found = await page.verify(page.readLog(JSON.stringify(await diceLog(server, room))));
    assert.deepEqual([found.fault, found.verified], [undefined, open.verified]);
    assert.deepEqual(
      [open.ok, open.verified, open.unrevealed, open.sealed],
      [true, sealed.verified + sealed.unrevealed + sealed.sealed, 0, 0],
    );
  });

  await t.test("need no server, and miss nothing that a crash left in the log", async () => {
    const latest = await lookAt(server, room);
    await server.kill();
    const data = scratchFolder();
    await succeed(server.data, "backup", join(data, "gasthaus.db"));
    assertRestored(await lookAt(await serveFrom(t, data), room), latest);
  });

  await t.test("leave the old database or the new, wherever a restore is killed", async () => {
    const turnsIn = (database) => sqlite(database, `SELECT max(last_turn) FROM ${ALL_TURNS}`);
    const [fresh, found] = [turnsIn(file), new Set()];
    for (const call of ["fsync,fdatasync", "/^unlink"]) {
      for (let when = 1, killed = true; killed; when++) {
        const data = scratchFolder();
        cpSync(server.data, data, { recursive: true, filter: (path) => !path.endsWith(".sock") });
        const inject = ["-o", "/dev/null", "-e", `inject=${call}:signal=KILL:when=${when}`];
        const args = [...inject, program, "restore", file, "--force", "--data", data];
        killed = strace(args) !== 0;
        assert(when < 20);
        assert.equal(sqlite(join(data, "gasthaus.db"), "PRAGMA integrity_check"), "ok");
        found.add(turnsIn(join(data, "gasthaus.db")));
      }
    }
    assert.deepEqual([...found], [turnsIn(join(server.data, "gasthaus.db")), fresh]);
  });

  await t.test("replace a database that is beyond repair", async () => {
    writeFileSync(join(server.data, "gasthaus.db"), "x".repeat(10_000));
    const { replaced } = await succeed(server.data, "restore", file, "--force");
    assert.equal(readFileSync(replaced, "utf8"), "x".repeat(10_000));
    await server.start();
    assertRestored(await lookAt(server, room), before);
  });
});

test("a server makes backups by itself, and keeps the newest", async (t) => {
  const folder = scratchFile("nightly");
  const flags = ["--backup-every", "1s", "--backup-keep", "2", "--backup-folder", folder];
  const server = await serveFrom(t, scratchFolder(), flags);
  await server.openRoom();
  const made = () => [...server.stderr.matchAll(/Backed up to (\S+\.db)/g)].map((line) => line[1]);
  await until("three backups", () => made().length >= 3);
  await server.kill("SIGTERM");
  const kept = readdirSync(folder).sort();
  assert.equal(kept.length, 2);
  assert(!existsSync(made()[0]));
  const copy = scratchFile("copy.db");
  copyFileSync(join(folder, kept[1]), copy);
  assert.equal((await succeed(scratchFolder(), "restore", copy)).rooms, 1);
});
