import assert from "node:assert/strict";
import { once } from "node:events";

import WebSocket from "ws";

import { until } from "./until.js";

/** A client of the JSON subprotocol that keeps all that it is sent. It never reconnects. */
export class Bot {
  frames = [];
  closed = false;
  lastId = 0;

  /** Opens the socket and says nothing. `options` are those of the package ws. */
  static async connect(link, options = {}) {
    const url = new URL(link);
    const bot = new Bot();
    bot.token = url.hash.slice(1);
    const room = url.pathname.split("/").at(-1);
    const address = `${url.origin.replace("http", "ws")}/ws/${room}`;
    bot.socket = new WebSocket(address, "gasthaus.v1.json", options);
    bot.socket.on("message", (data) => bot.frames.push(JSON.parse(data)));
    bot.socket.on("close", () => (bot.closed = true));
    bot.socket.on("error", () => {});
    await once(bot.socket, "open");
    return bot;
  }

  /** Says hello with the link's token and the further fields given, and waits for the welcome. */
  static async join(link, hello = {}, options = {}) {
    const bot = await Bot.connect(link, options);
    bot.send({ hello: { token: bot.token, ...hello } });
    const first = await until("an answer to hello", () => bot.frames[0]);
    assert(first.welcome, JSON.stringify(first));
    bot.welcome = first.welcome;
    bot.lastId = Number(first.welcome.lastCommandId);
    return bot;
  }

  /** The room as a watcher who arrives now sees it. */
  static async snapshot(watchLink) {
    const bot = await Bot.join(watchLink);
    bot.close();
    return bot.welcome.snapshot;
  }

  get events() {
    return this.frames.flatMap((frame) => frame.events ?? []);
  }

  get acks() {
    return this.frames.flatMap((frame) => frame.acks ?? []);
  }

  get errors() {
    return this.frames.flatMap((frame) => frame.error ?? []);
  }

  send(frame) {
    this.socket.send(JSON.stringify(frame));
  }

  /** Sends a command under the next id, and returns its ack. */
  ask(command) {
    const id = String(++this.lastId);
    this.send({ id, ...command });
    return until(`an answer to ${JSON.stringify(command).slice(0, 200)}`, () =>
      this.acks.find((ack) => ack.id === id),
    );
  }

  /** Sends a command, and returns the code of its refusal if there is one. */
  async refusal(command) {
    return (await this.ask(command)).error?.code;
  }

  /** Sends a command that must be accepted, and returns its events. */
  async play(command) {
    const ack = await this.ask(command);
    assert.equal(ack.error, undefined);
    return this.events.filter(
      (event) => event.commandId === ack.id && event.seat === this.welcome.seat,
    );
  }

  close() {
    this.socket.terminate();
  }
}
