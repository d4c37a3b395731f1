// guest.js play URL   opens a room, plays in it, and prints its link for watchers
// guest.js look LINK  fails unless that evening is still there
import assert from "node:assert/strict";

import { Bot } from "../e2e/support/bot.js";
import { playGameNight } from "../e2e/support/game-night.js";
import { Server } from "../e2e/support/server.js";
import { until } from "../e2e/support/until.js";

const [task, address] = process.argv.slice(2);
const isUp = async () => (await fetch(new URL("/healthz", address)).catch(() => null))?.ok;
await until("the server's start", isUp);

if (task === "play") {
  const server = Object.create(Server.prototype, { url: { value: address } });
  const room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  (await playGameNight(room)).close();
  console.log(room.watchLink);
} else {
  assert.match(JSON.stringify((await Bot.snapshot(address)).log), /Good night/);
}
