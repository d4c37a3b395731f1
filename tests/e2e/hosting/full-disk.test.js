import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { scratchFolder } from "../support/programs.js";
import { until } from "../support/until.js";

const saying = (text) => ({ chat: { text } });
const chatIn = (events) => events.flatMap((event) => event.chatted?.text ?? []);

function limitFiles(server, bytes) {
  execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:unlimited`]);
}

const fillDisk = (server, spare = 0) =>
  limitFiles(server, statSync(join(server.data, "gasthaus.db-wal")).size + spare);

/** All that was ever said, as the server has it now. */
async function storedChat(room) {
  const bot = await Bot.join(room.watchLink, { since: 0 });
  await until("the missed events", () => bot.events.length >= Number(bot.welcome.missed));
  bot.close();
  return chatIn(bot.events);
}

/** Keeps a few commands on their way until the connection ends. */
async function chatter(bot, whenUnderWay) {
  const say = () => bot.send({ id: ++bot.lastId, ...saying(`${bot.lastId} ${"x".repeat(900)}`) });
  bot.socket.on("message", () => bot.lastId < bot.acks.length + 8 && [say(), say()]);
  say();
  await until("play to be under way", () => bot.acks.length >= 10);
  whenUnderWay();
  await until("the connection's end", () => bot.closed || bot.acks.at(-1).error);
}

test("on a full disk nothing unsaved is shown, and play goes on once there is room", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const room = await server.openRoom();
  const first = await Bot.join(room.playLink, { name: "Ada" });
  const watcher = await Bot.join(room.watchLink);
  await chatter(first, () => fillDisk(server, 30_000));
  const rejoin = () => Bot.join(room.playLink, { token: first.welcome.seatToken });

  const ada = await rejoin();
  assert.equal(await ada.refusal(saying("refused")), "storage_unavailable");
  assert.equal((await server.post("/api/rooms", { name: "Another" })).status, 503);
  const stored = await storedChat(room);
  assert.deepEqual(chatIn(watcher.events), stored);
  assert.equal(first.acks.filter((ack) => !ack.error).length, stored.length);
  await succeed(server.data, "admin", "list");
  await succeed(server.data, "admin", "export", room.room, scratchFile("rescued.room"));
  assert.match(await operate(server.data, "admin", "links", room.room), /^1 .*cannot save/);

  limitFiles(server, "unlimited");
  await until("writing to work", async () => !(await ada.ask(saying("room again"))).error);
  await server.kill();
  await server.start();
  assert.deepEqual(await storedChat(room), [...stored, "room again"]);
});

test("a server on a full disk stops with a goodbye, and starts again", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const room = await server.openRoom();
  const first = await Bot.join(room.playLink, { name: "Ada" });
  await chatter(first, () => fillDisk(server));
  const size = statSync(join(server.data, "gasthaus.db-wal")).size;
  const stored = await storedChat(room);
  await server.kill();

  const { program } = server;
  server.program = scratchFile("limited");
  const script = `#!/bin/sh\nexec prlimit --fsize=${size} '${program}' "$@"\n`;
  writeFileSync(server.program, script, { mode: 0o700 });
  await server.start();
  assert.deepEqual(await storedChat(room), stored);
  const ada = await Bot.join(room.playLink, { token: first.welcome.seatToken });
  await server.kill("SIGTERM");
  await until("the goodbye", () => ada.closed);
  assert.deepEqual([server.process.exitCode, ada.errors[0]?.code], [0, "restarting"]);

  server.program = program;
  await server.start();
  assert.deepEqual(await storedChat(room), stored);
});

test("SIGTERM in the midst of play answers all that it stores, and says to come back", async (t) => {
  const server = await serveFrom(t, scratchFolder());
  const room = await server.openRoom();
  const ada = await Bot.join(room.playLink, { name: "Ada" });
  await chatter(ada, () => server.process.kill("SIGTERM"));
  await until("the server's end", () => !server.running);
  assert.equal(server.process.exitCode, 0);
  const { code, fatal } = ada.frames.at(-1).error;
  assert.deepEqual([code, fatal], ["restarting", undefined]);
  await server.start();
  assert.deepEqual(await storedChat(room), chatIn(ada.events));
  assert.equal(chatIn(ada.events).length, ada.acks.length);
});
