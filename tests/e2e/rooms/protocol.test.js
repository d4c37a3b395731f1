import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import WebSocket from "ws";

import { Bot } from "../support/bot.js";
import { Server, unbudgeted } from "../support/server.js";
import { until } from "../support/until.js";

const chat = (text) => ({ chat: { text } });
const said = (bot) => bot.events.flatMap((event) => event.chatted?.text ?? []);

async function turnedAway(link, hello) {
  const bot = await Bot.connect(link);
  bot.send({ hello: { token: bot.token, ...hello } });
  await until("the server to hang up", () => bot.closed);
  assert.equal(bot.frames.length, 1);
  assert.equal(bot.errors[0].fatal, true);
  return bot.errors[0].code;
}

test("the protocol", async (t) => {
  const server = await Server.start(t, ["--limits-queue-size", "1MiB", ...unbudgeted]);
  async function table() {
    const room = await server.openRoom();
    const ada = await Bot.join(room.hostLink, { name: "Ada" });
    const ben = await Bot.join(room.playLink, { name: "Ben" });
    return { room, ada, ben };
  }

  await t.test("a welcome, a roll and a refusal have their documented form", async () => {
    const { room, ada, ben } = await table();
    assert.match(room.room, /^s0-[a-z0-9]+$/);
    assert.deepEqual([ada.welcome.role, ben.welcome.role], ["ROLE_HOST", "ROLE_PLAYER"]);
    assert.equal(ben.welcome.lastCommandId, "0");
    assert.equal(ben.welcome.snapshot.name, "Friday");

    ben.send({ id: 1, roll: { formula: "2d20kh1+5" } });
    const frame = await until("the roll", () => ben.frames.find((each) => each.acks));
    assert.deepEqual(frame.acks, [{ id: "1" }]);
    const [{ seq, seat, commandId, rolled }] = frame.events;
    assert.deepEqual([seq, seat, commandId], [String(Number(ben.welcome.seq) + 1), 2, "1"]);
    assert.equal(rolled.total, Math.max(...rolled.faces) + 5);

    const [zero] = await ada.play({ roll: { formula: "0d6" } });
    assert.equal(zero.rolled.total, 0);
    assert.deepEqual((await ada.ask(chat(""))).error, {
      code: "invalid_text",
      message: "A message cannot be empty.",
    });
  });

  await t.test(
    "what is wrong gets an error for its sender alone, and changes nothing",
    async () => {
      const { room, ada, ben } = await table();
      const watcher = await Bot.join(room.watchLink);
      await ada.play({ table: { shoot: { aimX: 1, speed: 4 } } });
      const before = await Bot.snapshot(room.watchLink);

      assert.equal(await ben.refusal({ table: { shoot: { aimX: 1, speed: 1 } } }), "balls_rolling");
      const from = { map: "town", x: 1, y: 1 };
      assert.equal(
        await ben.refusal({ adventure: { step: { direction: 1, from } } }),
        "stale_step",
      );
      assert.equal(await ben.refusal({ juggle: {} }), "unknown_command");
      assert.equal(await ben.refusal({ roll: { formula: { dice: 2 } } }), "malformed");
      assert.equal(await ben.refusal({ roll: { formula: "2d" } }), "invalid_formula");
      assert.equal(await ben.refusal({ choose: { prompt: "x", choice: "y" } }), "no_such_prompt");
      assert.equal(await ben.refusal(chat("x".repeat(2001))), "invalid_text");
      assert.equal(await watcher.refusal(chat("Boo")), "watching");
      for (const text of [
        "{",
        "[]",
        "[".repeat(100_000),
        '{"chat":{"text":"x"}}',
        '{"hello":{}}',
      ]) {
        ben.socket.send(text);
      }
      await until("five errors", () => ben.errors.length === 5);
      assert.deepEqual(
        ben.errors.map((error) => error.code),
        ["malformed", "malformed", "malformed", "id_needed", "second_hello"],
      );
      assert.equal(await turnedAway(room.playLink, { token: "x", name: "Eve" }), "wrong_token");
      assert.equal(await turnedAway(room.playLink, { token: "" }), "wrong_token");
      assert.equal(await turnedAway(room.playLink, {}), "name_needed");
      assert.equal(await turnedAway(room.playLink.replace("/s0-", "/s0-0"), {}), "no_such_room");

      assert.deepEqual(await Bot.snapshot(room.watchLink), before);
      assert.deepEqual([ada.errors, ada.acks.length], [[], 1]);
      await ben.play(chat("Still here"));
    },
  );

  await t.test("the binary subprotocol survives garbage, and no other is spoken", async () => {
    const { room } = await table();
    const address = `ws://127.0.0.1:${server.port}/ws/${room.room}`;
    const socket = new WebSocket(address, ["other", "gasthaus.v1"]);
    await once(socket, "open");
    assert.equal(socket.protocol, "gasthaus.v1");
    socket.send(Buffer.from([0xff, 0xff, 0xff]));
    const [error, isBinary] = await once(socket, "message");
    assert(isBinary && error.includes("malformed"));
    socket.send(Buffer.from([0x12, 34, 0x0a, 32, ...Buffer.from(room.watchToken)]));
    assert((await once(socket, "message"))[0].includes("Friday"));
    socket.send(Buffer.alloc(300_000));
    assert.equal((await once(socket, "close"))[0], 1009);

    const [refused] = await once(new WebSocket(address, "gasthaus.v2"), "error");
    assert.match(refused.message, /400/);
  });

  await t.test(
    "a seat token wins over a live socket, and resumes just as it was sent",
    async () => {
      const { room, ada, ben } = await table();
      await ada.play(chat("one"));
      await ada.play({ roll: { formula: "d6", hidden: true } });
      await ben.play(chat("two"));
      const { seatToken: token, seq: since, epoch } = ben.welcome;

      const again = await Bot.join(room.playLink, { token, since, epoch });
      await until("the old socket's end", () => ben.closed);
      assert.equal(ben.errors[0].code, "seat_moved");
      await until("the missed events", () => again.events.length === again.welcome.missed);
      assert.equal(again.welcome.snapshot, undefined);
      assert.deepEqual(again.events, ben.events);

      for (const hello of [{ epoch: "other" }, { since: 9999 }, { role: "ROLE_HOST" }]) {
        assert((await Bot.join(room.playLink, { token, since, ...hello })).welcome.snapshot);
      }
    },
  );

  await t.test("commands may follow the hello at once, and each gets one answer", async () => {
    const { room, ada } = await table();
    await server.kill();
    await server.start();
    const bot = await Bot.connect(room.playLink);
    bot.send({ hello: { token: ada.welcome.seatToken } });
    for (const id of [5, 5, 3, 6]) bot.send({ id, ...chat(`id ${id}`) });
    await until("four answers", () => bot.acks.length === 4);
    assert.deepEqual(bot.acks, [
      { id: "5" },
      { id: "5", repeat: true },
      { id: "3", repeat: true },
      { id: "6" },
    ]);
    assert.deepEqual(said(bot), ["id 5", "id 6"]);
  });

  await t.test("kill -9 in a stream of commands loses none that was seen", async () => {
    const { room, ada, ben } = await table();
    const { seatToken: token, seq: since } = ben.welcome;
    for (let id = 1; id <= 1500; id++) ben.send({ id, ...chat(`line ${id}`) });
    await until("the first lines", () => said(ada).length > 0);
    await server.kill();
    await until("both to notice", () => ada.closed && ben.closed);
    await server.start();

    const again = await Bot.join(room.playLink, { token, since });
    assert(again.lastId >= Math.max(said(ada).length, ben.acks.length));
    for (let id = 1; id <= 1500; id++) again.send({ id, ...chat(`line ${id}`) });
    await until("all answers", () => again.acks.length === 1500);
    assert.deepEqual(
      said(again),
      Array.from({ length: 1500 }, (_, i) => `line ${i + 1}`),
    );
  });

  await t.test("a flood is refused, command by command", async () => {
    const { ben } = await table();
    for (let id = 1; id <= 10_000; id++) ben.send({ id });
    await until("all answers", () => ben.acks.length === 10_000);
    assert(ben.acks.some((ack) => ack.error.code === "too_fast"));
  });

  await t.test("one who stops reading is dropped, and nobody else", async () => {
    const { room, ada } = await table();
    const sleeper = await Bot.join(room.watchLink);
    const watchers = () => ada.frames.findLast((frame) => frame.presence).presence.watchers;
    await until("the sleeper's arrival", () => watchers() === 1);
    sleeper.socket.pause();
    for (let rolls = 0; watchers() === 1; rolls++) {
      assert(rolls < 400, "The server queues without end.");
      await ada.play({ roll: { formula: "10000d1000000" } });
      ada.frames = ada.frames.filter((frame) => frame.presence);
    }
    sleeper.close();
  });

  await t.test("heartbeats notice a host who vanishes without a word", async () => {
    const { room, ada, ben } = await table();
    const mute = await Bot.connect(room.playLink);
    ada.socket.pause();
    await until("the host's absence", () => ben.frames.at(-1).presence?.seats.length === 1);
    await until("the end of a socket that never said hello", () => mute.closed);
    assert.equal(mute.errors[0].code, "hello_needed");
    await ben.play(chat("Anybody there?"));
    ada.close();
  });
});
