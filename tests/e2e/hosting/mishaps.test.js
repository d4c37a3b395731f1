import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { buildFolder, gasthaus, scratchFolder, straceOptions } from "../support/programs.js";
import { until } from "../support/until.js";

const program = join(buildFolder, "gasthaus");
const anyPort = ["--listen", "127.0.0.1:0"];
const roomsIn = async (data) => (await succeed(data, "backup", scratchFile("count.db"))).rooms;

test("wrong usage says what would be right", () => {
  for (const [line, advice] of [
    ["", /^A command is needed. The commands are check, .* and play.\nSee: gasthaus --help/],
    ["admin", /^A command is needed. The commands are list, .*\nSee: gasthaus admin --help/],
    ["admin lst", /^There is no command 'gasthaus admin lst'. Did you mean 'gasthaus admin list'/],
    ["list --data x", /Did you mean 'gasthaus admin list'/],
    ["admin backup x", /Did you mean 'gasthaus backup'/],
    ["xyzzy", /^There is no command 'gasthaus xyzzy'. The commands are/],
    ["serve --lisen x", /^'gasthaus serve' has no flag --lisen. Did you mean --listen\?/],
    ["serve --room_key=sesame123", /flag --room_key. Did you mean --room-key\?/],
    ["serve -room-key=sesame123", /flag -room-key. Did you mean --room-key\?/],
    ["--data x admin list", /no flag --data. A command's flags come after it/],
    ["admin list --jsn", /^'gasthaus admin list' has no flag --jsn. Did you mean --json\?/],
    ["roll d6 --sed 1", /Did you mean --seed\?/],
    ["backup a b c", /^'gasthaus backup' does not expect 'b'/],
    ["backup", /^FILE is required\nSee: gasthaus backup --help/],
  ]) {
    const { status, stderr } = gasthaus(line.split(" ").filter(Boolean));
    assert.equal(status, 2, line);
    assert.match(stderr, advice);
  }
});

test("output that is lost is no success", () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  for (const args of [["roll", "d6"], ["--version"]]) {
    const { status, stderr } = gasthaus(args, { stdio });
    assert.deepEqual([status, stderr], [1, "The output could not be written.\n"]);
  }
});

test("with no standard streams, the links end up in no file", async (t) => {
  const data = scratchFolder();
  const line = ["-c", 'exec "$@" <&- >&- 2>&-', "sh", program, "serve", "--data", data, ...anyPort];
  const server = spawn("sh", line);
  t.after(() => server.kill("SIGKILL"));
  await until("its room", async () => /Game night/.test(await operate(data, "admin", "list")));
  server.kill();
  assert.deepEqual(await once(server, "exit"), [0, null]);
  assert.equal(readFileSync(join(data, "lock"), "utf8"), "");
});

test("a deleted lock lets neither a second server nor a restore in", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const backup = scratchFile("friday.db");
  await succeed(server.data, "backup", backup);
  rmSync(join(server.data, "lock"));
  assert.match(await operate(server.data, "restore", backup, "--force"), /^1 A server is running/);
  assert.match(await operate(server.data, "serve", ...anyPort), /^1 Another Gasthaus server/);
});

test("a server whose folder is moved away takes no command until it is back", async (t) => {
  const server = await serveFrom(t, scratchFile("data"));
  const room = await server.openRoom();
  const { welcome } = await Bot.join(room.playLink, { name: "Ada" });
  renameSync(server.data, `${server.data}.old`);
  assert.equal((await server.post("/api/rooms", { name: "Another" })).status, 503);
  await until("the log", () => server.stderr.includes("has been moved, replaced or deleted"));
  const ada = await Bot.join(room.playLink, { token: welcome.seatToken });
  assert.equal(await ada.refusal({ chat: { text: "Hello?" } }), "storage_unavailable");
  renameSync(`${server.data}.old`, server.data);
  await until("writing to work", async () => !(await ada.ask({ chat: { text: "Back" } })).error);
});

test("a server that stops leaves the socket of its folder's successor alone", async (t) => {
  const first = await serveFrom(t, scratchFile("data"));
  renameSync(first.data, `${first.data}.old`);
  await serveFrom(t, first.data);
  await first.kill("SIGTERM");
  await succeed(first.data, "admin", "list");
});

test("a deleted log stops all writing until a restart, and loses nothing", async (t) => {
  const data = scratchFolder();
  let rooms = 0;
  for (const ending of ["SIGKILL", "SIGTERM", "SIGTERM at once"]) {
    const server = await serveFrom(t, data);
    await server.openRoom();
    rooms += 1;
    rmSync(join(data, "gasthaus.db-wal"));
    if (ending !== "SIGTERM at once") {
      assert.equal((await server.post("/api/rooms", { name: "Another" })).status, 503);
      await until("the log", () => /-wal has been moved.*Restart the server/.test(server.stderr));
      assert.equal(await roomsIn(data), rooms);
    }
    await server.kill(ending.split(" ")[0]);
    assert.equal(await roomsIn(data), rooms);
  }
});

test("a database that is moved away loses none of its log", async (t) => {
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const server = await serveFrom(t, scratchFolder());
    await server.openRoom();
    const [database, away] = [join(server.data, "gasthaus.db"), scratchFile("gasthaus.db")];
    const backup = scratchFile("friday.db");
    await succeed(server.data, "backup", backup);
    renameSync(database, away);
    await server.kill(signal);
    if (signal === "SIGTERM") assert.equal(await roomsIn(dirname(away)), 1);
    const orphaned = /^1 .*gasthaus.db is gone, but its newest moves are still in/;
    assert.match(await operate(server.data, "serve", ...anyPort), orphaned);
    assert.match(await operate(server.data, "restore", backup, "--force"), orphaned);
    renameSync(away, database);
    assert.equal(await roomsIn(server.data), 1);
  }
});

test("a database that is a link stays one through a restore", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const [link, large] = [join(server.data, "gasthaus.db"), scratchFile("large.db")];
  const backup = scratchFile("friday.db");
  await succeed(server.data, "backup", backup);
  await server.kill("SIGTERM");
  renameSync(link, large);
  symlinkSync(large, link);
  await server.start();
  await server.openRoom();
  await server.kill();
  const { replaced } = await succeed(server.data, "restore", backup, "--force");
  assert.deepEqual([realpathSync(link), await roomsIn(server.data)], [large, 0]);
  assert.equal((await succeed(scratchFolder(), "restore", replaced)).rooms, 1);
});

test("a stopped server's rooms are rescued from a full or read-only disk", async (t) => {
  const server = await serveFrom(t, scratchFile("100% full? #1"));
  const { room } = await server.openRoom();
  await server.kill("SIGTERM");
  const database = join(server.data, "gasthaus.db");
  const despite = (fault, ...args) => {
    const files = ["-wal", "-shm"].flatMap((suffix) => ["-P", database + suffix]);
    const tracing = [...straceOptions, "-o", "/dev/null", ...files, "-e", `inject=${fault}`];
    const { status, stdout, stderr } = spawnSync("strace", [...tracing, program, ...args]);
    return `${status} ${stdout}${stderr}`;
  };
  const faults = ["openat:error=EROFS", "pwrite64:error=ENOSPC"];
  for (const fault of faults) {
    const data = ["--data", server.data];
    assert.match(despite(fault, "backup", scratchFile("b"), ...data), /^0 .*1 room/);
    assert.match(despite(fault, "admin", "export", room, scratchFile("e"), ...data), /^0 /);
    assert.match(despite(fault, "restore", database, "--data", scratchFolder()), /^0 .*1 room/);
  }

  // The newest moves are then in the log, and a copy without them would be worse than none.
  await server.start();
  await server.openRoom();
  await server.kill();
  const link = scratchFile("gasthaus.db");
  symlinkSync(database, link);
  for (const name of [database, link]) {
    const refusal = despite(faults[0], "restore", name, "--data", scratchFolder());
    assert.match(refusal, /^1 .*gasthaus.db cannot be read: /);
  }
});

test("backup and restore name the folder that they took for the server's", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const [backup, cwd] = [scratchFile("friday.db"), scratchFolder()];
  assert((await operate(server.data, "backup", backup)).includes(`up ${server.data} to`));
  assert.match(await operate(server.data, "backup", "-"), /^1 .*standard output/);
  assert(gasthaus(["restore", backup], { cwd }).stdout.includes(`into ${cwd}/gasthaus-data.`));
});

test("a start that fails says what helps, in the log's format", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, "gasthaus.db"), "x".repeat(10_000));
  const failure = await operate(data, "serve", ...anyPort, "--log-format", "json");
  const { level, message } = JSON.parse(failure.slice(2));
  assert.deepEqual([failure[0], level], ["1", "error"]);
  assert.match(message, /not a database. 'gasthaus restore' puts a backup in its place/);

  const deep = join(data, ...Array(3).fill("x".repeat(200)));
  mkdirSync(deep, { recursive: true });
  assert.match(await operate(deep, "serve", ...anyPort), /^1 .*path is too long/);
});

test("the log warns of a backup folder that cannot be used, long before it is needed", async (t) => {
  const notAFolder = scratchFile("nightly");
  writeFileSync(notAFolder, "");
  const server = await serveFrom(t, scratchFolder(), ["--backup-folder", notAFolder]);
  await until("the warning", () => /backups will fail. .*nightly cannot be/.test(server.stderr));
});

test("the log says once that a room's adventure is no longer on offer", async (t) => {
  const adventure = scratchFile("mine");
  assert.equal(gasthaus(["new", adventure]).status, 0);
  const server = await serveFrom(t, scratchFolder(), ["--adventures", adventure]);
  const room = await server.openRoom();
  await server.kill("SIGTERM");
  server.args = ["--no-room"];
  await server.start();
  await Bot.join(room.watchLink);
  await Bot.join(room.watchLink);
  await server.kill("SIGTERM");
  assert.equal(server.stderr.match(/waits. .* no adventure 'mine'/g).length, 1);
});
