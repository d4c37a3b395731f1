import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Browser, PHONE, startRoom } from "../support/browser.js";
import { succeed } from "../support/operator.js";
import { Server } from "../support/server.js";

test("nobody loses a seat in the page", async (t) => {
  const [server, browser] = await Promise.all([Server.start(t), Browser.start(t)]);
  let room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  const { room: id } = room;
  const names = async () => (await Bot.snapshot(room.watchLink)).seats.map(({ name }) => name);
  const codeOf = async (visitor) => {
    await visitor.sees(/Your code is/);
    return /\d{3}-\d{3}/.exec(await visitor.page.getByRole("status").textContent())[0];
  };
  const ada = await browser.enter(room.hostLink, { name: "Ada", device: PHONE });
  const lost = await browser.enter(room.playLink, { name: "Ben" });
  await lost.page.goto("about:blank");
  const ben = await browser.open(room.playLink, PHONE);

  await t.test("the name of an absent seat leads to a request, which can be given up", async () => {
    await ben.button("I am Ben").waitFor();
    await ben.inspect("joining");
    await ben.page.getByLabel("Your name").fill("ben");
    await ben.button("Take a seat").click();
    await ben.sees("Are you Ben?");
    await ben.inspect("namesake");
    await ben.button("Ask for my seat back").click();
    await ada.sees(await codeOf(ben), ".room-question");
    await ben.inspect("waiting");
    await ben.button("Stop waiting").click();
    await ada.page.locator(".room-question").waitFor({ state: "detached" });
  });

  await t.test("a host refuses, and then grants it on another tab of a locked room", async () => {
    await ben.button("I am Ben").click();
    await ada.choose("refuse");
    await ben.button("Back to the door").click();
    await ada.button("Seats").click();
    await ada.page.getByText("Lock the room").click();
    await ada.button("Close").click();
    await ada.page.getByRole("img", { name: "The room is locked" }).waitFor();
    await ada.tab("Dice");
    await ben.page.reload();
    await ben.sees("The room is locked");
    await ben.button("I am Ben").click();
    const code = await codeOf(ben);

    await server.kill();
    await server.start();
    await ben.page.reload();
    assert.equal(await codeOf(ben), code);
    await ada.status("connected");
    await ada.sees(code, ".room-question");
    await ada.inspect("seat-request");
    await ada.button("Later").click();
    await ada.inspect("seat-request-folded");
    await ada.button("Somebody asks for Ben’s seat").click();
    await ada.choose("grant");
    await ada.page.getByRole("alertdialog").getByRole("button", { name: "Give the seat" }).click();
    await ben.sees("granted by Ada", "[role=log]");
    assert.deepEqual(await names(), ["Ada", "Ben"]);

    await lost.page.goto(room.playLink);
    await lost.sees("no longer knows this browser");
  });

  await t.test("a renewed link, however it was pasted, leads to the same seat", async () => {
    room = await succeed(server.data, "admin", "links", id);
    const requests = [];
    ben.page.on("request", (request) => requests.push(request));
    await ben.page.goto(`${room.playLink.replace("#", "%23")}).`);
    await ben.status("connected");
    assert.equal(ben.page.url(), room.playLink);
    for (const request of requests.slice(1)) {
      assert(!(await request.allHeaders()).referer?.includes(room.playToken));
    }
    await ben.say("Still me");
    await ada.sees("Ben Still me", "[role=log]");

    await ada.page.goto(server.url);
    await ada.page.getByLabel("A room's link").fill(`Come: <${room.hostLink}>.`);
    await ada.button("Join").click();
    await ada.status("connected");
    await ada.page.goto(`${room.watchLink}”`);
    await ada.button("Follow").waitFor();
    assert.deepEqual(await names(), ["Ada", "Ben"]);
  });

  await t.test("a phone that wakes leaves the seat on the laptop until it is asked", async () => {
    const phone = { isAsleep: false, sockets: [] };
    await ben.page.routeWebSocket(/\/ws\//, (socket) => {
      if (phone.isAsleep) return socket.close();
      phone.sockets.push(socket, socket.connectToServer());
    });
    await ben.page.reload();
    await ben.status("connected");
    const { seatToken } = await ben.page.evaluate(
      () => JSON.parse(localStorage.getItem("gasthaus.visits"))[0],
    );
    phone.isAsleep = true;
    for (const socket of phone.sockets) await socket.close();
    await ben.status("reconnecting");
    await lost.page.goto(`${server.url}/r/${id}#${seatToken}`);
    await lost.status("connected");

    phone.isAsleep = false;
    await ben.sees("Your seat has moved");
    await lost.say("From the laptop");
    await ada.sees("From the laptop", "[role=log]");
    await ben.button("Take it back here").click();
    await lost.sees("Your seat has moved");
  });
});

test("those who are here are listed before those who are away", async (t) => {
  const { browser, room } = await startRoom(t);
  (await Bot.join(room.playLink, { name: "Ben" })).close();
  const ada = await browser.enter(room.hostLink, { name: "Ada", device: PHONE });
  await ada.sees(/Ada.*Ben\s*away/, ".people");
});
