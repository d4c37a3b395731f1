import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { succeed } from "../support/operator.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

test("nobody loses a seat on the desktop", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  const admin = (verb, ...args) => succeed(server.data, "admin", verb, room.room, ...args);
  (await Bot.join(room.playLink, { name: "Ben" })).close();
  await until("Ben's leaving", async () => !(await admin("inspect")).seats[0].present);
  const ben = await Desktop.start(t, [room.playLink, "--name", "ben"], { size: "900x600" });

  await t.test("the name of an absent seat leads to a request, which can be given up", async () => {
    await ben.sees("Are you Ben?");
    await ben.photo("namesake");
    await ben.click("Ask for my seat back");
    await ben.status("asking for a seat");
    await ben.photo("waiting");
    await ben.click("Stop waiting");
    await ben.status("asking for a name");
    assert.deepEqual((await admin("requests")).requests, []);
    await ben.photo("joining");
  });

  await t.test("the operator grants it", async () => {
    await ben.click("seat 1");
    const [code] = /\d{3}-\d{3}/.exec(await ben.sees(/\d{3}-\d{3}/));
    await admin("grant", code);
    await ben.status("connected");
    assert.equal(ben.shown.seat, 1);
  });

  await t.test("a renewed link, however it was pasted, leads to the same seat", async () => {
    const { playLink } = await admin("links");
    ben.args[0] = `(${playLink.replace("#", "%23")}).`;
    await ben.restart();
    await ben.status("connected");
    assert.equal(ben.shown.seat, 1);
    await ben.press("F5");
    await ben.click("Play link");
    assert.equal(ben.shown.link, playLink);
  });
});
