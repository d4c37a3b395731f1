import assert from "node:assert/strict";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { query } from "../support/database.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { scratchFolder, sourceFolder } from "../support/programs.js";
import { unbudgeted } from "../support/server.js";
import { MiB, smallDisk } from "../support/small-disk.js";
import { until } from "../support/until.js";

const saying = (text) => ({ chat: { text } });
const long = saying("€".repeat(2000));
const unhurried = [
  "--limits-commands-per-second=100000",
  "--limits-command-burst=100000",
  ...unbudgeted,
];

const filesWith = (data, text) =>
  readdirSync(data).filter(
    (name) => statSync(join(data, name)).isFile() && readFileSync(join(data, name)).includes(text),
  );

/** Says about that many bytes, or as many as the server takes. */
async function talk(bot, bytes) {
  for (let said = 0; said < bytes && !bot.closed && !bot.acks.at(-1)?.error; said += 20 * 6000) {
    for (let i = 0; i < 20; i++) bot.send({ id: ++bot.lastId, ...long });
    await until("the answers", () => bot.closed || Number(bot.acks.at(-1)?.id) === bot.lastId);
  }
}

async function roomWithTalk(server, bytes) {
  const room = await server.openRoom();
  const bot = await Bot.join(room.hostLink, { name: "Ada" });
  await talk(bot, bytes);
  const rejoin = () => Bot.join(room.hostLink, { token: bot.welcome.seatToken });
  return { room: room.room, bot, rejoin };
}

const playsAgain = (bot) => until("play", async () => !(await bot.ask(saying("again"))).error);

function dataOfLastRelease(data) {
  mkdirSync(data, { recursive: true });
  copyFileSync(join(sourceFolder, "tests/e2e/formats/4/gasthaus.db"), join(data, "gasthaus.db"));
  return data;
}

test("the disk's reserve is kept from new rooms, and the others play on", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const { room, rejoin } = await roomWithTalk(server, 0);
  const file = scratchFile("friday.room");
  await succeed(server.data, "admin", "export", room, file);
  await server.kill();
  server.args.push("--limits-disk-reserve", "100000 GiB");
  await server.start();

  const response = await server.post("/api/rooms", { name: "Another" });
  assert.equal(response.status, 503);
  assert.match(await response.text(), /disk is nearly full/);
  assert.match(await operate(server.data, "admin", "import", file, "--new-id"), /^1 .*nearly full/);
  await (await rejoin()).play(saying("still here"));
});

test("no word of a deleted or an expired room stays in the files", async (t) => {
  const server = await serveFrom(t, dataOfLastRelease(scratchFolder()));
  const room = await server.openRoom({ name: "Quince jelly" });
  await (await Bot.join(room.hostLink, { name: "Quince eater" })).play(saying("Quince, hush"));
  await server.openRoom({ name: "Medlar jam" });
  assert.notDeepEqual(filesWith(server.data, "Quince, hush"), []);
  await succeed(server.data, "admin", "delete", room.room, "--yes");
  assert.deepEqual(filesWith(server.data, "Quince"), []);

  await server.kill();
  assert.notDeepEqual(filesWith(server.data, "Medlar"), []);
  server.args.push("--expiry-unplayed", "1s");
  await server.start();
  await until("the expiry", () => filesWith(server.data, "Medlar").length === 0);
});

test("a room that has filled the disk can be deleted, in a database of the last release", async (t) => {
  const disk = smallDisk(t, 40 * MiB);
  if (!disk) return;
  const server = await serveFrom(t, dataOfLastRelease(disk.data), unhurried);
  const neighbour = await roomWithTalk(server, 0);
  const before = disk.free();
  const hog = await roomWithTalk(server, 50 * MiB);
  assert.match(server.stderr, /disk is full/);
  disk.fill();
  assert.match(await (await server.post("/api/rooms", { name: "x" })).text(), /nearly full/);

  await succeed(server.data, "admin", "delete", hog.room, "--yes");
  assert(statSync(join(server.data, "gasthaus.db")).size < MiB);
  assert(disk.free() > before - 10 * MiB);
  await playsAgain(await neighbour.rejoin());
  await server.openRoom();
});

test("a database of the last release that is too large to upgrade can be cut down", async (t) => {
  const disk = smallDisk(t, 40 * MiB);
  if (!disk) return;
  const folder = { data: dataOfLastRelease(scratchFolder()) };
  const [{ room: kept }] = query(folder, "SELECT room FROM rooms");
  query(
    folder,
    `CREATE TEMP TABLE hog AS SELECT * FROM rooms LIMIT 1;
     UPDATE hog SET room = 's0-hog';
     INSERT INTO rooms SELECT * FROM hog;
     INSERT INTO chunks SELECT 's0-hog', value, 0, 0, CAST(printf('%.*c', 8000000, 'Q') AS BLOB)
       FROM generate_series(1, 3);
     INSERT INTO chunks SELECT room, 1000000, 0, 0, zeroblob(4000000) FROM rooms WHERE room = '${kept}'`,
  );
  cpSync(folder.data, disk.data, { recursive: true });
  disk.fill();
  disk.release(MiB);
  assert.match(
    await operate(disk.data, "serve", "--listen=127.0.0.1:0"),
    /^1 [^]*admin delete[^]*s0-hog/,
  );
  await succeed(disk.data, "admin", "delete", "s0-hog", "--yes");
  assert(disk.free() > 22 * MiB);
  assert.deepEqual(filesWith(disk.data, "QQQQQQQQ"), []);
  assert.deepEqual(query(disk, "PRAGMA integrity_check"), [{ integrity_check: "ok" }]);
  await (await serveFrom(t, disk.data)).openRoom();
});

test("on a disk that another program has filled, a server starts and deletes", async (t) => {
  const disk = smallDisk(t, 40 * MiB);
  if (!disk) return;
  const server = await serveFrom(t, disk.data, unhurried);
  const old = await roomWithTalk(server, 12 * MiB);
  const newer = await roomWithTalk(server, 8 * MiB);
  await server.kill("SIGTERM");
  disk.fill();
  await server.start();
  await succeed(server.data, "admin", "delete", old.room, "--yes");
  assert(disk.free() > 11 * MiB);
  await playsAgain(await newer.rejoin());
  await succeed(server.data, "backup", scratchFile("whole.db"));
});

test("writing is said to work again only when it does, and 6 MiB are enough", async (t) => {
  const disk = smallDisk(t, 60 * MiB);
  if (!disk) return;
  const server = await serveFrom(t, disk.data, unhurried);
  const { bot, rejoin } = await roomWithTalk(server, 20 * MiB);
  disk.fill();
  await talk(bot, 20 * MiB);
  const ada = await rejoin();
  assert.equal(await ada.refusal(saying("refused")), "storage_unavailable");

  disk.release(6 * MiB);
  await playsAgain(ada);
  await talk(ada, MiB / 4);
  await until("the tables", () => query(server, "SELECT count(*) AS n FROM journal")[0].n === 0);
  assert.match(server.stderr, /Writing works again/);
  assert.doesNotMatch(server.stderr, /Writing works again[^]*failed/);
});
