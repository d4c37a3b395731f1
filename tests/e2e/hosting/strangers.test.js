import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { ask } from "../support/http.js";
import { operate, serveFrom, succeed } from "../support/operator.js";
import { gasthaus, scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

const stranger = { "x-forwarded-for": "192.0.2.1" };
const publicUrl = ["--public-url", "https://games.example.org"];

const open = async (server, headers = {}) =>
  (await ask(`${server.url}/api/rooms`, { json: { name: "Mine" }, headers })).verdict;
const needsKey = async (server, headers = {}) =>
  (await ask(`${server.url}/api/catalog`, { headers })).body.needsKey;

test("with --lan, a room's links are printed, and more rooms need the key beside them", async (t) => {
  const server = await Server.start(t, ["--lan"]);
  const [, key] = await until("the key", () => /server stops: (\w+)/.exec(server.stdout));
  const [, path] = /Host: +http:\/\/[^/]+(\S+)/.exec(server.stdout);
  await Bot.join(server.url + path, { name: "Ada" });

  assert.equal(await needsKey(server), true);
  assert.equal(await open(server), "401 key_needed");
  assert.equal(await open(server, { authorization: "Bearer a guess" }), "403 wrong_key");
  assert.equal(await open(server, { authorization: `Bearer ${key}` }), "201");
  assert(!server.stderr.includes(key));
});

test("with a public URL and no key, only the operator opens rooms", async (t) => {
  const server = await serveFrom(t, scratchFolder(), publicUrl);
  assert.equal(await open(server), "401 key_needed");
  assert.match(server.stdout, /gasthaus admin open/);
  assert.doesNotMatch(server.stdout, /[0-9a-f]{16}/);

  const room = await succeed(server.data, "admin", "open", "Friday", "--ruleset", "percentile");
  assert.match(room.playLink, /^https:\/\/games\.example\.org\/r\//);
  await Bot.join(`${server.url}/r/${room.room}#${room.hostToken}`, { name: "Ada" });
  assert.equal((await succeed(server.data, "admin", "inspect", room.room)).name, "Friday");
  assert.match(await operate(server.data, "admin", "open"), /^0 Here is a new room.\n +Host: /);
  assert.match(await operate(server.data, "admin", "open", "--ruleset", "nope"), /^1 .*nope/);
});

test("behind a trusted proxy, only this machine opens rooms without a key", async (t) => {
  const server = await serveFrom(t, scratchFolder(), ["--trusted-proxies", "127.0.0.1"]);
  assert.deepEqual([await needsKey(server), await needsKey(server, stranger)], [false, true]);
  assert.equal(await open(server), "201");
  assert.equal(await open(server, { "x-forwarded-for": "::1" }), "201");
  assert.equal(await open(server, stranger), "401 key_needed");
  assert.equal(await open(server, { "x-forwarded-for": "127.0.0.1, 192.0.2.1" }), "401 key_needed");
});

test("the operator can let anybody open rooms, but not beside a key", async (t) => {
  const server = await serveFrom(t, scratchFolder(), [...publicUrl, "--anybody-opens-rooms"]);
  assert.equal(await needsKey(server), false);
  assert.equal(await open(server, stranger), "201");
  const both = gasthaus([
    "serve",
    "--show-config",
    "--anybody-opens-rooms",
    "--room-key=sesame123",
  ]);
  assert.match(both.stderr, /contradicts the room_key/);
});
