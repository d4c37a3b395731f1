// What the neighbours do. As a program, it makes one kind of noise until it is told to stop.

import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { Bot } from "../../e2e/support/bot.js";
import { largeRules } from "../../e2e/support/large-rules.js";
import { Server } from "../../e2e/support/server.js";

const HUGE_ROLL = { roll: { formula: "10000d6" } };
const times = (count, each) => Promise.all(Array.from({ length: count }, (_, n) => each(n)));

/** Returns once `work` has begun. The pause keeps a refused neighbour from using up the client's core. */
function forEver(pauseMs, work) {
  void (async () => {
    for (let round = 1; ; round++) await Promise.all([work(round), sleep(pauseMs)]);
  })();
}

/** Speaks JSON, which costs the server more. It parses nothing, which would cost this machine. */
async function enter(server, room, hello) {
  const address = `${server.url.replace("http", "ws")}/ws/${room.room}`;
  const socket = new WebSocket(address, { skipUTF8Validation: true });
  socket.on("error", () => {});
  await once(socket, "open");
  socket.send(JSON.stringify({ hello }));
  await Promise.race([once(socket, "message"), once(socket, "close")]);
  let id = 0;
  return { socket, send: (command) => socket.send(JSON.stringify({ id: ++id, ...command })) };
}

const sitDown = (server, room, n = 0) =>
  enter(server, room, { token: room.playToken, name: `Player ${n}` });

async function roomOfHugeRolls(server) {
  const room = await server.openRoom();
  await times(3, async (n) => {
    const roller = await sitDown(server, room, n);
    for (let i = 0; i < 45; i++) roller.send(HUGE_ROLL);
  });
  await sleep(6000);
  return room;
}

function download(server, room, path) {
  const headers = { authorization: `Bearer ${room.watchToken}` };
  return new Promise((done, fail) => {
    get(`${server.url}/api/rooms/${room.room}/${path}`, { headers }, (response) =>
      response.resume().on("end", done),
    ).on("error", fail);
  });
}

async function putRules(server, room, body) {
  const headers = { authorization: `Bearer ${room.hostToken}` };
  const url = `${server.url}/api/rooms/${room.room}/ruleset`;
  await (await fetch(url, { method: "PUT", headers, body })).arrayBuffer();
}

/** Each prepares its rooms, and returns what starts the noise. */
const ALONE = {
  async rolls(server) {
    const roller = await sitDown(server, await server.openRoom());
    return () => forEver(10, () => roller.send(HUGE_ROLL));
  },

  async rulesets(server) {
    const room = await server.openRoom();
    await times(30, (n) => sitDown(server, room, n));
    const rules = largeRules({ attributes: 100, checks: 100, about: 470 });
    return () => forEver(10, (round) => putRules(server, room, `${rules}\n# ${round}`));
  },

  async joins(server) {
    const room = await roomOfHugeRolls(server);
    const watcher = await Bot.join(room.watchLink);
    watcher.close();
    const visit = async (since) => {
      const { socket } = await enter(server, room, { token: room.watchToken, since });
      socket.terminate();
    };
    return () => {
      for (let n = 0; n < 40; n++)
        forEver(200, () => visit(n % 2 ? undefined : watcher.welcome.seq - n));
    };
  },

  async exports(server) {
    const room = await roomOfHugeRolls(server);
    return () => {
      for (let n = 0; n < 40; n++) {
        forEver(200, () => download(server, room, n < 8 ? "dice-log" : `replay/${n * 8}`));
      }
    };
  },

  async odds(server) {
    const room = await server.openRoom();
    const askers = await times(6, (n) => sitDown(server, room, n));
    const question = JSON.stringify({ preview: { roll: { formula: "150d40kh75" } } });
    return () => forEver(10, () => askers.forEach(({ socket }) => socket.send(question)));
  },
};

export const NOISES = {
  ...ALONE,

  async all(server) {
    const starts = await Promise.all(Object.values(ALONE).map((prepare) => prepare(server)));
    return () => starts.forEach((start) => start());
  },

  // Ten times an evening of six players and 50 watchers, with 7 kB of rules and 20 dice in a roll.
  async tenfold(server) {
    const room = await server.openRoom();
    await putRules(server, room, largeRules({ attributes: 100, checks: 100, about: 600 }));
    const players = [];
    for (let n = 0; n < 60; n++) players.push(await sitDown(server, room, n));
    for (let n = 0; n < 500; n++) await enter(server, room, { token: room.watchToken });
    const roll = { roll: { formula: "200d6" } };
    return () => forEver(100, (round) => players[round % players.length].send(roll));
  },
};

if (process.send) {
  const [kind, port] = process.argv.slice(2);
  const start = await NOISES[kind](Object.assign(new Server(), { port }));
  process.on("message", start);
  process.on("disconnect", () => process.exit());
  process.send("ready");
}
