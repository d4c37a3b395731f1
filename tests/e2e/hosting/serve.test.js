import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { query } from "../support/database.js";
import { gasthaus, scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

function refusalToServe(data, ...args) {
  const { status, stderr } = gasthaus(["serve", "--data", data, ...args]);
  return `${status} ${stderr}`;
}
const anyPort = ["--listen", "127.0.0.1:0"];

test("serving", async (t) => {
  const server = await Server.start(t, ["--shard", "inn7"]);

  await t.test("says who can reach it, and prints links that work", async () => {
    assert.match(server.stdout, /Only this machine can reach it/);
    const roles = [];
    for (const link of server.stdout.match(/http:\S+\/r\/inn7-\w+#\w+/g)) {
      roles.push((await Bot.join(link, { name: "Ada" })).welcome.role);
    }
    assert.deepEqual(roles, ["ROLE_HOST", "ROLE_PLAYER", "ROLE_WATCHER"]);
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  });

  await t.test("serves the page and the art, and no other file", async () => {
    const room = await server.openRoom();
    const page = await fetch(room.watchLink);
    assert.match(page.headers.get("content-security-policy"), /default-src 'self'/);
    assert.match(await page.text(), /<script/);
    const headers = { "if-none-match": page.headers.get("etag") };
    assert.equal((await fetch(room.watchLink, { headers })).status, 304);
    const { image } = (await Bot.snapshot(room.watchLink)).adventure.heroes[0].sprite;
    assert.equal((await fetch(server.url + image)).headers.get("content-type"), "image/png");
    const outside = await fetch(`${server.url}/assets/..%2Fadventures/market-day/adventure.toml`);
    assert.equal(outside.status, 404);
  });

  await t.test("names what is wrong with a wish for a room", async () => {
    async function refusal(body) {
      const response = await server.post("/api/rooms", body);
      return `${response.status} ${(await response.json()).error.message}`;
    }
    assert.equal(await refusal({}), "400 A room's name cannot be empty.");
    assert.equal(await refusal([]), "400 This JSON is not an object.");
    assert.match(
      await refusal({ name: "x", adventure: "y" }),
      /^400 .* It has: winter-guest, market-day/,
    );
    assert.match(await refusal({ name: "x", ruleset: "y" }), /^400 .* It has: classic-d20/);
    assert.match(await refusal({ name: "x".repeat(300_000) }), /^413 /);
    assert.equal((await fetch(`${server.url}/api/rooms`)).headers.get("allow"), "POST");
  });

  await t.test("refuses a folder or port in use, and wrong usage", () => {
    assert.match(refusalToServe(server.data, ...anyPort), /^1 Another Gasthaus server is using/);
    const taken = `127.0.0.1:${server.port}`;
    assert.match(refusalToServe(scratchFolder(), "--listen", taken), /^1 Cannot listen on/);
    assert.match(refusalToServe(scratchFolder(), "--listen", "8080"), /^2 .*is not HOST:PORT/);
    assert.match(refusalToServe(scratchFolder(), "--shard", "A-1"), /^2 .*is no shard name/);
  });

  await t.test("stops on SIGTERM with its tables up to date, and keeps no token", async () => {
    const name = "Robert'); DROP TABLE rooms; --";
    const room = await server.openRoom({ name });
    const ada = await Bot.join(room.playLink, { name: "Ada" });
    await server.kill("SIGTERM");
    assert.equal(server.process.exitCode, 0);
    await until("the goodbye", () => ada.closed);
    assert.equal(ada.errors[0].code, "restarting");
    assert.deepEqual(query(server, `SELECT name, seq FROM rooms WHERE room = '${room.room}'`), [
      { name, seq: Number(ada.welcome.seq) },
    ]);

    const files = readdirSync(server.data).map((file) => readFileSync(join(server.data, file)));
    const kept = Buffer.concat([...files, Buffer.from(server.stderr)]);
    assert(kept.includes(room.room));
    for (const token of [room.hostToken, room.playToken, room.watchToken, ada.welcome.seatToken]) {
      assert(!kept.includes(token) && !kept.includes(Buffer.from(token, "hex")));
    }
  });

  await t.test("refuses a database from a newer version", () => {
    query(server, "PRAGMA user_version = 9999");
    assert.match(refusalToServe(server.data, ...anyPort), /^1 .*newer version of Gasthaus/);
  });
});

test("one address cannot open rooms without end", async (t) => {
  const server = await Server.start(t, ["--no-room"]);
  assert.doesNotMatch(server.stdout, /\/r\//);
  let opened = 0;
  let response;
  while ((response = await server.post("/api/rooms", { name: "Again" })).ok && opened < 300) {
    await response.text();
    opened++;
  }
  assert.equal(response.status, 429);
  assert(opened >= 200);
});
