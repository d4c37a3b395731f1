import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { get } from "node:https";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { query } from "../support/database.js";
import { startNameServer } from "../support/name-server.js";
import { playGameNight } from "../support/game-night.js";
import { freePort } from "../support/ports.js";
import { scratchFolder, sourceFolder } from "../support/programs.js";
import { Router } from "../support/router.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

const shardOf = (room) => room.room.split("-")[0];
const roomsOn = (shard) => query(shard, "SELECT room FROM rooms").map((row) => row.room);

function startShard(t, n, ...args) {
  return Server.start(t, [
    "--no-room",
    "--shard",
    `s${n}`,
    "--trusted-proxies",
    "127.0.0.1",
    ...args,
  ]);
}
const startShards = (t) => Promise.all([0, 1, 2].map((n) => startShard(t, n)));

function diceLog(router, { room, watchToken }) {
  const headers = { authorization: `Bearer ${watchToken}` };
  return fetch(`${router.url}/api/rooms/${room}/dice-log`, { headers });
}

test("three shards behind HAProxy", async (t) => {
  const shards = await startShards(t);
  const router = await Router.start(t, shards);
  const opened = [];
  const tables = [];

  async function openRooms(count) {
    const rooms = [];
    while (rooms.length < count) {
      rooms.push(await router.openRoom({ name: "Friday", adventure: "market-day" }));
    }
    opened.push(...rooms);
    return rooms;
  }
  async function openRoomOn(shard) {
    return until(`a room on ${shard}`, async () => {
      return (await openRooms(1)).find((room) => shardOf(room) === shard);
    });
  }
  const chat = ({ player }) => player.play({ chat: { text: "Still here" } });

  await t.test("new rooms spread", async () => {
    await openRooms(120);
    for (const name of ["s0", "s1", "s2"]) {
      const rooms = opened.filter((room) => shardOf(room) === name);
      // Five standard deviations below a fair share.
      assert(rooms.length >= 14, `${name} has ${rooms.length} of 120`);
      tables.push({ room: rooms[0] });
    }
  });

  await t.test("a link's page, API and WebSocket reach its shard", async () => {
    for (const table of tables) {
      const { room } = table;
      table.player = await playGameNight(room);
      assert.match(await (await diceLog(router, room)).text(), /2d6/);
      for (const path of [`/r/${room.room}`, `/api/rooms/${room.room}/`, `/ws/${room.room}`]) {
        const [, route] = await router.logs(new RegExp(`guests (\\S+) .*"GET ${path}`));
        assert.equal(route, `${shardOf(room)}/${shardOf(room)}`, path);
      }
      assert(!router.log.includes(room.watchToken) && !router.log.includes(room.playToken));
    }
  });

  await t.test("a room of no known shard is refused by name", async () => {
    const response = await diceLog(router, { ...tables[0].room, room: "s9-nowhere" });
    assert.equal((await response.json()).error.code, "no_such_room");
  });

  await t.test("killing a shard disturbs only its rooms, which come back whole", async () => {
    const [first, lost, third] = tables;
    const seen = await Bot.snapshot(lost.room.watchLink);
    await shards[1].kill();
    await until("the end of its connections", () => lost.player.closed);

    // Before HAProxy has noticed, and after.
    for (const noticed of [false, true]) {
      if (noticed) await router.logs(/Server any\/s1 is DOWN/);
      assert(!(await openRooms(12)).map(shardOf).includes("s1"));
      await Promise.all([first, third].map(chat));
      const refusal = await diceLog(router, lost.room);
      assert.equal(`${refusal.status} ${(await refusal.json()).error.code}`, "503 restarting");
      await assert.rejects(Bot.connect(lost.room.playLink), /503/);
    }
    assert.match(await (await fetch(lost.room.playLink)).text(), /<script/);

    await shards[1].start();
    await router.logs(/Server any\/s1 is UP/);
    assert.deepEqual(await Bot.snapshot(lost.room.watchLink), seen);
    const { seat, seatToken } = lost.player.welcome;
    lost.player = await Bot.join(lost.room.playLink, { token: seatToken });
    assert.equal(lost.player.welcome.seat, seat);
    await chat(lost);
    await openRoomOn("s1");
  });

  await t.test("a fourth shard joins, and no room moves", async () => {
    shards.push(await startShard(t, 3));
    const server = `  server s3 127.0.0.1:${shards[3].port}`;
    router.edit("shards.map", (text) => `${text}s3 s3\n`);
    router.edit("shards.cfg", (text) => {
      const offered = text.replace(/track s2\/s2\n/, `$&${server} track s3/s3\n`);
      return `${offered}\nbackend s3\n${server} check\n`;
    });
    await router.reload();

    await playGameNight(await openRoomOn("s3"));
    await Promise.all(tables.map(chat));
    for (const room of opened) await Bot.snapshot(room.watchLink);
    for (const [n, shard] of shards.entries()) {
      await shard.kill("SIGTERM");
      const own = opened.filter((room) => shardOf(room) === `s${n}`).map(({ room }) => room);
      assert.deepEqual(roomsOn(shard).sort(), own.sort());
    }
  });
});

test("HAProxy with a certificate speaks TLS, and sends plain requests there", async (t) => {
  const certificate = join(scratchFolder(), "site.pem");
  const wish = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=inn
    -addext subjectAltName=IP:127.0.0.1`.split(/\s+/);
  execFileSync("openssl", [...wish, "-out", certificate, "-keyout", `${certificate}.key`], {
    stdio: "ignore",
  });
  const shard = await Server.start(t, ["--no-room"]);
  const address = `127.0.0.1:${await freePort()}`;
  const router = await Router.start(t, [shard, shard, shard], {
    ROUTER_CERTIFICATE: certificate,
    ROUTER_HTTPS: address,
  });

  const secure = get(`https://${address}/healthz`, { ca: readFileSync(certificate) });
  const [response] = await once(secure, "response");
  assert.equal(response.resume().statusCode, 200);
  const plain = await fetch(`${router.url}/r/s0-room`, { redirect: "manual" });
  assert.match(plain.headers.get("location"), /^https:\/\/127.0.0.1[:\d]*\/r\/s0-room$/);
});

test("with the list for Kubernetes, HAProxy finds each pod by its name", async (t) => {
  const pods = await startShards(t);
  const names = new Set(["gasthaus-0.pods.test", "gasthaus-1.pods.test"]);
  const list = readFileSync(join(sourceFolder, "docker/kubernetes/shards.cfg"), "utf8")
    .replace("parse-resolv-conf", `nameserver test 127.0.0.1:${await startNameServer(t, names)}`)
    .replace(/(gasthaus-(\d)\S+):8080/g, (_, name, n) => `${name}:${pods[n].port}`);
  const router = await Router.startWith(t, list, { ROUTER_SHARDS: "pods.test" });

  const rooms = await Promise.all(pods.map((pod) => pod.openRoom()));
  const isReached = async (room) => (await diceLog(router, room)).ok;
  await until("two pods", async () => (await isReached(rooms[0])) && isReached(rooms[1]));
  assert.equal((await diceLog(router, rooms[2])).status, 503);
  names.add("gasthaus-2.pods.test");
  await until("the late pod", () => isReached(rooms[2]));
  await until("a new room on it", async () => shardOf(await router.openRoom()) === "s2");
});

test("a shard's limits go by the guest's own address, whatever the guest claims", async (t) => {
  const shard = await startShard(t, 0, "--limits-room-burst", "2", "--limits-rooms-per-hour", "1");
  const router = await Router.start(t, [shard, shard, shard]);
  const statuses = [];
  for (const [n, localAddress] of ["127.0.0.2", "127.0.0.2", "127.0.0.2", "127.0.0.3"].entries()) {
    const headers = { "x-forwarded-for": `192.0.2.${n}` };
    const wish = request(`${router.url}/api/rooms`, { method: "POST", localAddress, headers });
    const [response] = await once(wish.end('{"name": "Friday"}'), "response");
    statuses.push(response.resume().statusCode);
  }
  assert.deepEqual(statuses, [201, 201, 429, 201]);
});
