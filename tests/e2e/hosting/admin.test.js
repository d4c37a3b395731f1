import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { assertRestored, linkTo, lookAt, playCampaign } from "../support/campaign.js";
import { query } from "../support/database.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { buildFolder, gasthaus, scratchFolder } from "../support/programs.js";
import { until } from "../support/until.js";

const admin = (server, ...args) => succeed(server.data, "admin", ...args);
const adminSays = (server, ...args) => operate(server.data, "admin", ...args);
const idsOn = async (server) => (await admin(server, "list")).rooms.map(({ room }) => room);

function tablesWithRowsOf(server, room) {
  const sql = `SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND c.name = 'room'`;
  const selects = query(server, sql).map(
    ({ name }) => `SELECT '${name}' AS name FROM ${name} WHERE room = '${room}'`,
  );
  return query(server, selects.join(" UNION ")).map(({ name }) => name);
}

async function refusalToEnter(link) {
  const bot = await Bot.connect(link);
  bot.send({ hello: { token: bot.token, name: "Eve" } });
  return (await until("the refusal", () => bot.errors[0])).code;
}

test("the operator's rooms", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const other = await serveFrom(t, scratchFolder(), ["--shard", "inn7"]);
  const room = await playCampaign(server);
  const before = await lookAt(server, room);
  const file = scratchFile("friday night.room");

  await t.test("are listed and inspected as they are, even just after a crash", async () => {
    const fresh = await server.openRoom({ name: "Saturday" });
    const cleo = await Bot.join(fresh.playLink, { name: "Cleo" });
    const [{ seq }] = await cleo.play({ chat: { text: "Anybody?" } });
    const { seats } = await admin(server, "inspect", fresh.playLink);
    assert.deepEqual(seats, [{ seat: 1, name: "Cleo", role: "player", present: true }]);
    const [last] = await cleo.play({ chat: { text: "Hello?" } });
    await server.kill();
    assert.match(await adminSays(server, "list"), /^1 No server is running on \/.* --data\.\n$/);

    await server.start();
    const { rooms } = await admin(server, "list");
    const saturday = rooms.find(({ name }) => name === "Saturday");
    assert.deepEqual([rooms.length, saturday.events, saturday.expires], [2, Number(seq) + 1, null]);
    assert(Math.abs(Date.parse(saturday.played) - Number(last.timeMs)) < 1000);
    assert.match(
      await adminSays(server, "list"),
      /^0 ROOM .* NAME\n(.*\n)?s0-.* 2 +0 .*„bei Zoë“\n/,
    );
    assert.match(await adminSays(server, "inspect", room.room), /Seat 2: +Ben, player, away\n$/);
  });

  await t.test("move to another shard whole, with their tokens", async () => {
    await admin(server, "export", room.room, file);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    const imported = await admin(other, "import", file);
    assert.equal(imported.room, room.room.replace("s0-", "inn7-"));
    assertRestored(await lookAt(other, { ...room, room: imported.room }), before);
    assert.deepEqual(await lookAt(server, room), before);
    const kept = (tables) => tables.filter((name) => name !== "journal");
    await until("the same tables on both", () => {
      const there = kept(tablesWithRowsOf(other, imported.room));
      return kept(tablesWithRowsOf(server, room.room)).every((name) => there.includes(name));
    });
    assert.deepEqual(
      readdirSync(other.data).filter((name) => name.includes("partial")),
      [],
    );
  });

  await t.test("are never replaced by an import, nor a file by an export", async () => {
    assert.match(await adminSays(server, "import", file), /^1 .* has a room s0-\w+ already/);
    assert.match(await adminSays(server, "export", room.room, file), /^1 .* exists already/);
    const twin = await admin(server, "import", file, "--new-id");
    assert.notEqual(twin.room, room.room);
    assert.notEqual(twin.epoch, before.epoch);
    assert.deepEqual(await lookAt(server, room), before);
  });

  await t.test("are deleted with all their rows, and come back from a backup", async () => {
    const backup = scratchFile("all.db");
    await succeed(server.data, "backup", backup);
    const watchLink = linkTo(server, room, room.watchToken);
    const watcher = await Bot.join(watchLink);
    await admin(server, "delete", room.room, "--yes");
    await until("the goodbye", () => watcher.closed);
    assert.deepEqual([watcher.errors[0].code, watcher.errors[0].fatal], ["room_deleted", true]);
    assert.equal(await refusalToEnter(watchLink), "no_such_room");
    assert.deepEqual(tablesWithRowsOf(server, room.room), []);
    assert.equal((await idsOn(server)).length, 2);

    assert.match(await adminSays(server, "import", backup), /^1 .*several rooms.*--room/);
    await admin(server, "import", backup, "--room", room.room);
    assertRestored(await lookAt(server, room), before);
  });

  await t.test("get new links, and their players keep their seats", async () => {
    const links = await admin(server, "links", room.room);
    assert.equal(await refusalToEnter(linkTo(server, room, room.hostToken)), "wrong_token");
    assert.equal((await Bot.join(links.hostLink, { name: "Eve" })).welcome.role, "ROLE_HOST");
    assert.equal((await Bot.join(linkTo(server, room, room.seats.Ben))).welcome.seat, 2);
    assert(!server.stderr.includes(links.hostToken));
    assert.match(await adminSays(server, "links", room.room), /Watch: +http:\S+\/r\/s0-\w+#\w+\n/);
  });

  await t.test("are named when they do not exist", async () => {
    for (const args of [["inspect"], ["delete"], ["links"], ["export", scratchFile("x")]]) {
      const result = await adminSays(server, args[0], "s0-it's", ...args.slice(1));
      assert.match(result, /^1 There is no room 's0-it's'/);
    }
    assert.match(await adminSays(server, "inspect"), /^2 /);
    assert.equal(gasthaus(["admin"]).status, 2);
  });

  await t.test("stay out of a server that lacks their adventure", async () => {
    const own = join(scratchFolder(), "our-own");
    const bundled = join(buildFolder, "share/gasthaus/adventures/market-day");
    cpSync(bundled, own, { recursive: true, dereference: true });
    const author = await serveFrom(t, scratchFolder(), ["--adventures", own]);
    const { room: id } = await author.openRoom({ name: "Ours", adventure: "our-own" });
    await admin(author, "export", id, file, "--force");
    assert.match(await adminSays(server, "import", file), /^1 .* no adventure 'our-own'/);
    assert.deepEqual(tablesWithRowsOf(server, id), []);
  });
});

test("the socket is its owner's alone, at any depth, and goes with the server", async (t) => {
  const data = join(scratchFolder(), "a long way ".repeat(12), "Gästebuch");
  const server = await serveFrom(t, data);
  const modeOf = (name) => statSync(join(data, name)).mode & 0o777;
  assert.deepEqual([".", "admin.sock", "gasthaus.db"].map(modeOf), [0o700, 0o600, 0o600]);
  assert.equal(await adminSays(server, "list"), "0 There are no rooms.\n");
  const ids = [];
  for (let i = 0; i < 101; i++) ids.push(server.openRoom().then(({ room }) => room));
  const opened = (await Promise.all(ids)).sort();

  assert.equal(gasthaus(["serve", "--data", data, "--listen", "127.0.0.1:0"]).status, 1);
  assert.deepEqual(await idsOn(server), opened);
  const env = { ...process.env, GASTHAUS_DATA: data };
  assert.equal(gasthaus(["admin", "inspect", opened[0]], { env }).status, 0);
  assert.match(gasthaus(["admin", "--data", data, "--json", "list"]).stdout, /^\{"rooms":/);
  await server.kill("SIGTERM");
  assert(!existsSync(join(data, "admin.sock")));
  assert.match(await adminSays(server, "list"), /^1 No server is running/);
});

test("a room that nobody played in expires, and a campaign does not", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const [unplayed, played] = [await server.openRoom(), await server.openRoom()];
  const { opened, expires } = await admin(server, "inspect", unplayed.room);
  assert.equal(Date.parse(expires) - Date.parse(opened), 30 * 86_400_000);
  await (await Bot.join(played.playLink, { name: "Ada" })).play({ roll: { formula: "d6" } });
  await server.kill();
  server.args.push("--expiry-unplayed", "1s");
  await server.start();
  await until("the expiry", () => server.stderr.includes(`${unplayed.room} has expired`));
  assert.deepEqual(await idsOn(server), [played.room]);
});
