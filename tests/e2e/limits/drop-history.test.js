import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { verdictOn } from "../support/campaign.js";
import { query } from "../support/database.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { scratchFolder } from "../support/programs.js";
import { until } from "../support/until.js";

const MiB = 2 ** 20;
const LIMIT = ["--limits-room-size", "2 MiB"];
const drop = { host: { dropHistory: {} } };
const roll = { roll: { formula: "d6" } };

async function get(server, room, path) {
  const headers = { authorization: `Bearer ${room.watchToken}` };
  return (await fetch(`${server.url}/api/rooms/${room.room}/${path}`, { headers })).json();
}

const linkTo = (server, room, token) => `${server.url}/r/${room.room}#${token}`;
const percentFull = (bot) => bot.frames.findLast((frame) => frame.presence).presence.percentFull;

const untilCleared = (server) =>
  until("the clearing", () => {
    const due = "SELECT room FROM history_cuts WHERE NOT cleared UNION SELECT id FROM leftovers";
    return query(server, due).length === 0;
  });

function filesHave(server, text) {
  const files = readdirSync(server.data).filter((name) => /^gasthaus\.db(-wal)?$/.test(name));
  return files.some((name) => readFileSync(join(server.data, name)).includes(text));
}

async function fillWithHugeRolls(bot) {
  for (;;) {
    const { error } = await bot.ask({ roll: { formula: "10000d6" } });
    if (error?.code === "room_too_large") return error;
  }
}

test("the host of a room that huge rolls have filled drops its history, and plays on", async (t) => {
  const server = await serveFrom(t, scratchFolder(), LIMIT);
  const [room, neighbour] = [await server.openRoom(), await server.openRoom()];
  const cleo = await Bot.join(neighbour.hostLink, { name: "Cleo" });
  await cleo.play({ chat: { text: "Next door" } });
  const ada = await Bot.join(room.hostLink, { name: "Ada" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const [early] = await ben.play({ chat: { text: "Best forgotten" } });
  await ben.play({ roll: { formula: "d6[Sneaking]", hidden: true } });
  await ben.play({ roll: { formula: "d6[Whispered]", to: [ada.welcome.seat] } });
  assert.match((await fillWithHugeRolls(ben)).message, /Drop the replay history/);
  await ben.play({ chat: { text: "Lately said" } });
  assert.equal(percentFull(ben), 100);
  const logBefore = await get(server, room, "dice-log");
  const before = await Bot.snapshot(room.watchLink);
  assert(filesHave(server, "Best forgotten"));

  assert.equal(await ben.refusal(drop), "hosts_only");
  const [remark] = await ada.play(drop);
  await ben.play(roll);
  await untilCleared(server);

  await t.test("the room is small, and the text is gone from the files", async () => {
    const { bytes } = await succeed(server.data, "admin", "inspect", room.room);
    assert(bytes < MiB / 2, `${bytes}`);
    await until("the news", () => percentFull(ben) === Math.floor((bytes * 100) / (2 * MiB)));
    assert(!filesHave(server, "Best forgotten"));
    assert.match(JSON.stringify(await get(server, neighbour, "replay/0")), /Next door/);
    assert.equal(await ada.refusal(drop), "dropped_lately");
  });

  await t.test("replays begin at what is left, and an earlier resume gets a snapshot", async () => {
    const { firstSeq, highlights } = await get(server, room, "timeline");
    assert.deepEqual([firstSeq, highlights], [remark.seq, undefined]);
    const replay = await get(server, room, "replay/1");
    assert.deepEqual([replay.firstSeq, replay.snapshot.seats], [remark.seq, before.seats]);
    assert.deepEqual(
      replay.events.map((event) => event.rolled.formula),
      ["d6"],
    );
    assert((await Bot.join(room.watchLink, { since: early.seq })).welcome.snapshot);
    assert.equal((await Bot.join(room.watchLink, { since: remark.seq })).welcome.missed, 1);
  });

  await t.test("state, recent log and command ids outlast a crash", async () => {
    const live = await Bot.snapshot(room.watchLink);
    assert.deepEqual([live.adventure, live.tray], [before.adventure, before.tray]);
    assert.match(JSON.stringify(live.log.slice(-3)), /Lately said.*drops the room/);
    await server.kill();
    await server.start();
    assert.deepEqual(await Bot.snapshot(room.watchLink), live);
    const back = await Bot.join(linkTo(server, room, ada.welcome.seatToken));
    back.lastId = 0;
    assert((await back.ask(drop)).repeat);
    back.close();
  });

  await t.test("a second drop keeps the first one's rolls, and all are proved", async () => {
    const host = await Bot.join(linkTo(server, room, ada.welcome.seatToken));
    await fillWithHugeRolls(host);
    // The next turn may share the drop's commit, and the crash may come at any step.
    host.send({ id: ++host.lastId, ...drop });
    await host.play(roll);
    await server.kill();
    await server.start();
    await untilCleared(server);
    const sealed = await get(server, room, "dice-log");
    assert.deepEqual(sealed.entries.slice(0, logBefore.entries.length), logBefore.entries);
    const again = await Bot.join(linkTo(server, room, ada.welcome.seatToken));
    await again.play({ reveal: {} });
    await again.play({ reveal: { hidden: true } });
    const verdict = verdictOn(await get(server, room, "dice-log"));
    const open = sealed.entries.filter((entry) => entry.rolled).length;
    assert.deepEqual([verdict.ok, verdict.verified, verdict.sealed], [true, open + 1, 1]);
  });

  await t.test("it can be exported, imported, backed up and restored", async () => {
    const { entries } = await get(server, room, "dice-log");
    const [exported, backup] = [scratchFile("friday.room"), scratchFile("friday.db")];
    await succeed(server.data, "admin", "export", room.room, exported);
    await succeed(server.data, "backup", backup);
    const importing = await serveFrom(t, scratchFolder(), LIMIT);
    await succeed(importing.data, "admin", "import", exported);
    // Without its seal, all of a copy is read.
    const bare = { data: scratchFolder() };
    copyFileSync(backup, join(bare.data, "gasthaus.db"));
    query(bare, "DROP TABLE seal");
    const folder = scratchFolder();
    await succeed(folder, "restore", join(bare.data, "gasthaus.db"));
    for (const copy of [importing, await serveFrom(t, folder, LIMIT)]) {
      await (await Bot.join(linkTo(copy, room, ben.welcome.seatToken))).play(roll);
      const log = await get(copy, room, "dice-log");
      assert.deepEqual(log.entries.slice(0, entries.length), entries);
      assert(verdictOn(log).ok);
    }
    query(bare, "UPDATE kept_rolls SET history = x'00'");
    const refused = await operate(scratchFolder(), "restore", join(bare.data, "gasthaus.db"));
    assert.match(refused, /^1 .*dropped history is damaged/);
  });
});
