import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { PHONE, startRoom } from "../support/browser.js";

test("a full log follows through bursts and a turned phone, and shows new lines when scrolled back", async (t) => {
  const { browser, room } = await startRoom(t);
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const ada = await browser.enter(room.hostLink, { name: "Ada", device: PHONE });
  const log = ada.page.getByRole("log");
  const burst = async (count, command, last) => {
    for (let line = 0; line < count; line++) ben.send({ id: ++ben.lastId, ...command });
    await ben.play({ chat: { text: last } });
    await ada.sees(last, "[role=log]");
  };

  await burst(210, { chat: { text: "A line" } }, "Full");
  await ada.followsLog();
  await burst(12, { roll: { formula: "30d6" } }, "Tall lines");
  await ada.followsLog();
  await ada.page.setViewportSize({ width: 780, height: 390 });
  await burst(3, { chat: { text: "Sideways ".repeat(20) } }, "Turned");
  await ada.followsLog();
  await ada.page.setViewportSize(PHONE.viewport);
  await burst(3, { chat: { text: "Upright" } }, "Turned back");
  await ada.followsLog();
  assert.equal(await ada.button("New lines").count(), 0);

  await log.evaluate((box) => box.scrollBy(0, -600));
  await burst(2, { chat: { text: "Meanwhile" } }, "Unread");
  await ada.button("New lines").waitFor();
  assert((await ada.unreadPx()) > 600);
  await ada.inspect("new-lines-phone");
  await ada.button("New lines").tap();
  await ada.button("New lines").waitFor({ state: "detached" });
  await burst(12, { roll: { formula: "30d6" } }, "Again");
  await ada.followsLog();
});

test("it is night from 20:00 until 08:00, as in the rules", async (t) => {
  const { browser, room } = await startRoom(t);
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const watcher = await browser.enter(room.watchLink);
  for (const [minutes, time, sky] of [
    [719, "19:59", "day"],
    [1, "20:00", "night"],
    [719, "07:59", "night"],
    [1, "08:00", "day"],
  ]) {
    await ben.play({ adventure: { wait: { minutes } } });
    await watcher.sees(time, ".whereabouts");
    assert.equal(await watcher.page.locator(".whereabouts .icon").getAttribute("aria-label"), sky);
  }
});
