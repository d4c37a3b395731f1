import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { buildFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

test("what cannot work is refused in a sentence, before any window opens", () => {
  const client = (...args) =>
    spawnSync(join(buildFolder, "gasthaus-client"), args, {
      encoding: "utf8",
      env: {},
      timeout: 60_000,
    });
  for (const [args, status, words] of [
    [["friday"], 1, /A link looks like/],
    [["--theme", "nowhere.png"], 1, /nowhere\.png cannot be read/],
    [[], 1, /no display/],
    [["--size", "big"], 2, /--size/],
  ]) {
    const result = client(...args);
    assert.match(result.stderr, words);
    assert.equal(result.status, status);
  }
});

test("a newcomer is asked for a link and a name, and later has the same seat", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  t.after(() => ben.close());
  const ada = await Desktop.start(t, [], { size: "800x540" });
  const giveLink = async (link) => {
    await ada.status("asking for a link");
    await ada.type(link);
    await ada.press("Return");
  };

  await giveLink(`${room.playLink}x`);
  await ada.status("refused");
  await ada.click("Use another link");
  await giveLink(room.playLink);
  await ada.giveName("Ada");
  await ada.status("connected");
  const { seat } = ada.shown;

  await ada.restart();
  await giveLink(room.playLink);
  await ada.status("connected");
  assert.equal(ada.shown.seat, seat);
  await ada.press("F10");
  await ada.sees("Back to a room");
  await ada.press("ctrl+1");
  await ada.status("connected");
  assert.equal(ada.shown.seat, seat);

  await t.test("the chat line says, rolls and whispers, by keyboard alone", async () => {
    await ada.press("Return");
    await ada.type("100%s ##sure");
    await ada.press("Return");
    await ada.sees("100%s ##sure");
    await ben.play({ chat: { text: "Grüße, Жора 🍺" } });
    await ada.logs("Ben: Grüße, Жора 🍺");
    await ada.chat("/roll 4d6kh3+2");
    await ada.logs(/^Ada: 4d6kh3\+2 \[[1-6 ]*~[1-6 ]+\] = \d+$/);
    await ada.chat("/w ben psst");
    await until("the whisper", () =>
      ben.events.some((event) => event.chatted?.to?.[0] === ben.welcome.seat),
    );
  });

  await t.test("what the fonts lack is pasted, edited and sent intact", async () => {
    await ada.click("chat");
    await ada.paste("Prost 🍺 乾杯㐀🎲");
    await ada.press("BackSpace", "ctrl+a", "ctrl+x", "ctrl+v", "Return");
    await until("the toast", () =>
      ben.events.some((event) => event.chatted?.text === "Prost 🍺 乾杯㐀"),
    );
  });

  await t.test("a refused line is explained, and comes back to be mended", async () => {
    await ada.chat("/roll 2d");
    assert.equal(ada.shown.toasts.length, 1);
    await ada.click("chat");
    assert.equal(ada.shown.typed, "/roll 2d");
    await ada.type("/wisper Ben psst");
    await ada.press("Return");
    await ada.until("the line to come back", ({ typed }) => typed === "/wisper Ben psst");
    await ada.press("x");
    assert.equal(ada.shown.typed, "/wisper Ben psstx");
    await ada.press("Escape");
  });

  await t.test("what is said while the server is down arrives once it is back", async () => {
    await server.kill();
    await ada.sees("Connection lost");
    await ada.fill("chat", "Still here");
    const said = ada.press("Return");
    await server.start();
    await said;
    await ada.logs("Ada: Still here");
    assert.equal(ada.shown.seat, seat);
  });

  await t.test("the latest hash of the dice is written down", async () => {
    const { fairness } = await Bot.snapshot(room.watchLink);
    const folder = join(ada.env.HOME, ".local/state/gasthaus/dice");
    const notes = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
    assert.match(notes, new RegExp(`^contribution [0-9a-f]{32}\nhead ${fairness.head.hash} `, "m"));
  });
});

test("a watcher is asked nothing, follows a shot, and then sleeps", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  t.after(() => ben.close());
  const watcher = await Desktop.enter(t, room.watchLink, { size: "800x540", calm: false });
  await ben.play({ table: { rack: { balls: 7 } } });
  await watcher.until("the table", (shown) => shown.tab === "Billiards");
  const before = await watcher.ballsAtRest();
  assert.equal(watcher.shown.controls.chat, undefined);
  assert.equal(watcher.shown.controls.Undo.disabled, true);

  await ben.play({ table: { shoot: { ball: 0, aimX: 0, aimY: 1, speed: 1 } } });
  await watcher.until("the white's move", (shown) => shown.balls[0].y !== before[0].y);
  await watcher.ballsAtRest();

  // A client that drew or polled at rest would never go a whole second without being run.
  const wakings = () =>
    /^voluntary_ctxt_switches:\s*(\d+)/m.exec(
      readFileSync(`/proc/${watcher.process.pid}/status`, "utf8"),
    )[1];
  await until("a second without waking", async () => {
    const earlier = wakings();
    await sleep(1000);
    return wakings() === earlier;
  });
});
