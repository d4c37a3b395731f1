import assert from "node:assert/strict";
import { test } from "node:test";

import jsQR from "jsqr";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

const size = "900x600";

async function refusalOf(link, hello) {
  const bot = await Bot.connect(link);
  bot.send({ hello: { token: bot.token, ...hello } });
  const { error } = await until("an answer to hello", () => bot.frames[0]);
  bot.close();
  return error?.code;
}

test("a host opens a room and runs it", async (t) => {
  const server = await Server.start(t, ["--room-key", "open sesame, please"]);
  const ada = await Desktop.start(t, [], { size });
  const join = async (link, hello) => {
    const bot = await Bot.join(link, hello);
    t.after(() => bot.close());
    return bot;
  };
  const link = async (kind) => {
    if (ada.shown.dialog !== "Invite") await ada.press("F5");
    await ada.click(kind);
    const { link } = ada.shown;
    await ada.press("Escape");
    return link;
  };

  await t.test("the door asks for the server, the room and the operator's key", async () => {
    await ada.click("Open a room");
    await ada.fill("server", server.url);
    await ada.press("Return");
    await ada.fill("room name", "Ada's night");
    await ada.fill("name", "Ada");
    await ada.click("adventure");
    await ada.click("adventure market-day");
    await ada.fill("key", "wrong");
    await ada.press("Return");
    await ada.sees(/ key/);
    await ada.fill("key", "open sesame, please");
    await ada.click("Open the room");
    await ada.status("connected");
    assert.equal(ada.shown.room, "Ada's night");
    assert.equal(ada.shown.role, "ROLE_HOST");
  });

  await t.test("the play link is shown at once, to scan and to copy", async () => {
    const { link } = ada.shown;
    const scanned = await until("a QR code", async () => {
      const { data, width, height } = await ada.screenshot();
      return jsQR(data, width, height)?.data;
    });
    assert.equal(scanned, link);
    await ada.press("c", "Escape", "Return", "ctrl+v");
    assert.equal(ada.shown.typed, link);
    await ada.press("ctrl+a", "BackSpace", "Escape");
  });

  const playLink = await link("Play link");
  const watchLink = await link("Watch link");
  const ben = await join(playLink, { name: "Ben" });

  await t.test("everybody sees who is doing what", async () => {
    const doing = () =>
      ben.frames
        .findLast((frame) => frame.presence)
        .presence.doings?.find(({ seat }) => seat === 1);
    await ada.tab("Dice");
    await until("Ada at the tray", () => doing()?.game === "GAME_TRAY");
    await ada.fill("chat", "Hm");
    await until("Ada's typing", () => doing().typing);
    await ada.press("Return", "Escape");
    ben.send({ doing: { game: "GAME_TABLE" } });
    await ada.until("Ben at the table", ({ doings }) =>
      doings.includes("Ben: at the billiard table"),
    );
  });

  await t.test("watchers chat with the host, until they are muted and sent away", async () => {
    const wim = await Desktop.start(t, [watchLink, "--name", "Wim"], { size });
    await wim.fill("watcher chat", "Go on!");
    await wim.press("Return");
    await ada.until("a sign", ({ waiting }) => waiting?.includes("Watchers"));
    await ada.press("F7");
    await ada.logs("Wim: Go on!");
    await ada.fill("watcher chat", "Welcome");
    await ada.press("Return", "Escape", "F7", "F6");
    await wim.logs("Ada (host): Welcome");
    assert(!ben.events.some((event) => event.watcherChatted));

    for (const rule of ["Mute the watchers", "Close the players' chat"]) await ada.click(rule);
    await wim.sees("Watchers are muted");
    assert.deepEqual((await Bot.snapshot(watchLink)).houseRules, {
      watchersMuted: true,
      chatClosed: true,
    });

    await ada.press("F5");
    assert.equal(ada.shown.dialog, "Invite");
    await ada.confirm("Renew");
    await wim.status("refused");
    assert.equal(await refusalOf(playLink, { name: "Late" }), "wrong_token");
  });

  const newPlayLink = await link("Play link");

  await t.test("the seat and the new links outlast a restart", async () => {
    await ada.restart();
    await ada.click("recent 1");
    await ada.status("connected");
    assert.equal(ada.shown.seat, 1);
    assert.equal(await link("Play link"), newPlayLink);
  });

  await t.test("a removed player is told so, and the lock keeps newcomers out", async () => {
    const eve = await Desktop.enter(t, newPlayLink, { name: "Eve", size });
    await ada.click("person Eve");
    await ada.confirm(`remove ${eve.shown.seat}`);
    await eve.status("refused");
    await eve.click("Use another link");
    assert.equal(eve.shown.controls["recent 1"], undefined);
    assert.equal(ada.shown.controls["person Eve"], undefined);
    await ada.click("Lock the room");
    await ada.press("Escape");
    assert.equal(await refusalOf(newPlayLink, { name: "Eve" }), "locked");
  });

  await t.test("the host drops the replay history, after a question", async () => {
    await ada.press("F6");
    await ada.sees("The room is 0% full.");
    await ada.confirm("Drop the replay history");
    await ada.sees("drops the room's replay history");
    await ada.press("Escape");
  });

  await t.test("the seat moves to another device, and back", async () => {
    const phone = await join(await link("Move my seat"));
    assert.equal(phone.welcome.seat, 1);
    await ada.click("Take it back");
    await ada.status("connected");
    assert.equal(ada.shown.seat, 1);
  });

  await t.test("a request for an absent seat is granted from any game", async () => {
    await ada.press("F6");
    await ada.click("Lock the room");
    await ada.press("Escape");
    const cleo = await join(newPlayLink, { name: "Cleo" });
    await ada.until("Cleo", ({ present }) => present.includes("Cleo"));
    cleo.close();
    await ada.until("Cleo to go", ({ present }) => !present.includes("Cleo"));
    const again = await Desktop.start(t, [newPlayLink], { size });
    await again.click(`seat ${cleo.welcome.seat}`);
    await ada.tab("Billiards");
    await ada.sees("Somebody asks for Cleo’s seat");
    await ada.confirm("choice grant");
    await again.status("connected");
    assert.equal(again.shown.seat, cleo.welcome.seat);
  });

  await t.test("the role is passed on, and the host link is offered no more", async () => {
    await ada.press("F6");
    await ada.confirm(`make host ${ben.welcome.seat}`);
    await ada.until("being a player", ({ role }) => role === "ROLE_PLAYER");
    await ada.press("Escape", "F5");
    assert.equal(ada.shown.controls["Host link"], undefined);
    assert.equal(ada.shown.link, newPlayLink);
  });
});
