import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { Bot } from "../support/bot.js";
import { PHONE, startRoom } from "../support/browser.js";
import { until } from "../support/until.js";

/** From where the party starts to the inside of the inn. */
async function walkToTheInn(bot) {
  let from = { map: "town", x: 16, y: 11 };
  for (const way of ["NORTH", "NORTH", "WEST", "WEST", "NORTH", "NORTH"]) {
    const step = { direction: `DIRECTION_${way}`, from };
    const events = await bot.play({ adventure: { step } });
    from = events.findLast((event) => event.adventure?.partyMoved).adventure.partyMoved.place;
  }
}

test("a late watcher reads the story so far, scrubs back, replays and returns to live", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await Bot.join(room.hostLink, { name: "Ada" });
  await ada.play({ chat: { text: "At the fountain" } });
  // Enough for more than one stretch of the replay.
  for (let line = 0; line < 1100; line++) ada.send({ id: ++ada.lastId, chat: { text: `${line}` } });
  await walkToTheInn(ada);
  await ada.play({ chat: { text: "In the inn" } });

  const watcher = await browser.enter(room.watchLink);
  await watcher.picture(/is at 8, 11/);
  await watcher.tab("Story so far");
  await watcher.sees("Ada", ".moments button");
  await watcher.inspect("story");
  await watcher.tab("Log");

  const slider = watcher.page.getByRole("slider", { name: "Moment of the evening" });
  await slider.press("Home");
  await watcher.picture(/is at 16, 11/);
  await slider.fill("500");
  await watcher.sees("Ada 400", "[role=log]");
  assert(!(await watcher.log()).includes("Ada 600"));
  await ada.play({ chat: { text: "Meanwhile" } });
  await watcher.inspect("replay");
  assert(!(await watcher.log()).includes("Ada Meanwhile"));
  await watcher.button("Go live").click();
  await watcher.sees("Meanwhile", "[role=log]");
  const live = await watcher.log();

  // Played on from one stretch into the next, the past ends in the same picture as the present.
  await slider.fill("950");
  await watcher.picture(/is at 16, 11/);
  await watcher.button("Play").click();
  await watcher.sees("In the inn", ".room:has(.past) [role=log]");
  await watcher.sees("Live", ".timeline b");
  assert.deepEqual(await watcher.log(), live);

  const phone = await browser.enter(room.watchLink, { device: PHONE });
  await phone.page.locator(".markers button").last().tap();
  await phone.button("Pause").tap();
  await phone.sees("Go live");
  await phone.inspect("replay-phone");
});

test("watchers have a chat that the host can mute, and the players' can be closed to them", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const watcher = await browser.enter(room.watchLink, { device: PHONE });
  await watcher.tab("Watchers");
  await watcher.say("Go <b>north</b> 🧭");
  await ada.tab("Watchers has news");
  await ada.sees(/Watcher \d+ Go <b>north<\/b> 🧭/, "[role=log]");
  await ada.say("No hints");
  await watcher.sees("Ada host No hints", "[role=log]");
  await watcher.page.getByLabel("Your name, if you like").fill("Zoë");
  await watcher.say("Sorry");
  await ada.sees("Zoë Sorry", "[role=log]");
  await watcher.button("More").tap();
  await watcher.inspect("watchers-chat-phone");

  await ada.button("Seats").click();
  await ada.page.getByLabel("Close the players' chat").click();
  await ada.page.getByLabel("Mute the watchers").click();
  await watcher.page.getByPlaceholder("muted").and(watcher.page.locator(":disabled")).waitFor();
  await ben.play({ chat: { text: "Between us" } });
  await ben.play({ roll: { formula: "d4+70" } });
  await watcher.tab("Log");
  await watcher.sees("d4+70", "[role=log]");
  assert.doesNotMatch((await watcher.log()).join(), /Between us/);
});

test("the overlay shows heroes and rolls on a transparent page, and only to a watcher", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  const overlayOf = (link, parts = "") => link.replace("#", `?overlay${parts}#`);
  const overlay = await browser.open(overlayOf(room.watchLink));
  const diceAlone = await browser.open(overlayOf(room.watchLink, "=dice"));
  await overlay.sees("Ada", ".hero");
  await ada.sees("2 watching");
  await ada.say("/r 2d20kh1+d8");
  await diceAlone.sees("2d20kh1+d8", ".throw");
  assert.equal(await diceAlone.page.locator(".hero").count(), 0);
  await overlay.sees(/\d/, ".landed .total");

  const { data, width, height } = PNG.sync.read(
    await overlay.page.screenshot({ omitBackground: true }),
  );
  const opacityAt = (x, y) => data[4 * (y * width + x) + 3];
  assert.deepEqual([opacityAt(0, 0), opacityAt(width / 2, height / 2)], [0, 0]);
  const card = await overlay.page.locator(".hero").first().boundingBox();
  assert.equal(opacityAt(Math.round(card.x + 20), Math.round(card.y + 20)), 255);
  await overlay.inspect("overlay");

  // Not even the host's own browser puts the host's view on a stream.
  await ada.page.goto(overlayOf(room.hostLink));
  await ada.sees("needs the room's watch link", "[role=alert]");
});

test("the overlay covers nothing while it loads, connects or is shut out", async (t) => {
  const { server, browser, room } = await startRoom(t);
  const overlay = await browser.open("about:blank");
  const { page } = overlay;
  const covered = async (visitor = overlay) => {
    const { data } = PNG.sync.read(await visitor.page.screenshot({ omitBackground: true }));
    return data.filter((byte, at) => at % 4 === 3 && byte > 0).length / (data.length / 4);
  };

  await page.route("**/index.js", (route) => route.abort());
  await page.goto(room.watchLink.replace("#", "?overlay=dice#"));
  assert.equal(await covered(), 0);
  await page.unrouteAll();

  let connect;
  await page.routeWebSocket("**/ws/*", (socket) => (connect ??= socket));
  await page.reload();
  await until("the first try to connect", () => connect);
  assert.equal(await covered(), 0);

  const live = await browser.open(room.watchLink.replace("#", "?overlay=dice#"));
  await live.page.locator(".overlay[data-status=connected]").waitFor({ state: "attached" });
  const renewed = await fetch(`${server.url}/api/rooms/${room.room}/links`, {
    method: "POST",
    headers: { authorization: `Bearer ${room.hostToken}` },
  });
  assert(renewed.ok);
  await live.sees(/link/, "[role=alert]");
  assert((await covered(live)) < 0.01);
});

test("every other page is dark before its script has come", async (t) => {
  const { server, browser, room } = await startRoom(t);
  const { page } = await browser.open("about:blank");
  await page.route(/(index|rulesets)\.js$/, (route) => route.abort());
  for (const address of [server.url, room.watchLink, `${server.url}/rulesets`]) {
    await page.goto(address);
    const { data } = PNG.sync.read(await page.screenshot({ omitBackground: true }));
    assert.deepEqual([...data.subarray(0, 4)], [0x1c, 0x14, 0x10, 255], address);
  }
});
