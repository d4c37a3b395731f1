import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { operate, succeed } from "../support/operator.js";
import { gasthaus } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

test("seats and links, for programs and the operator", async (t) => {
  const server = await Server.start(t, ["--log-level", "debug"]);
  const room = await server.openRoom({ name: "Fri\u202Eday", adventure: "market-day" });
  const admin = (verb, ...args) => succeed(server.data, "admin", verb, room.room, ...args);
  const listFor = (token) =>
    fetch(`${server.url}/api/rooms/${room.room}/seats`, {
      headers: { Authorization: `Bearer ${token}` },
    });
  const ada = await Bot.join(room.hostLink, { name: "Ada" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  t.after(() => ben.close());
  ada.close();
  await until("Ada's leaving", async () => !(await admin("inspect")).seats[0].present);

  await t.test("absent seats are listed for a link that can ask for one", async () => {
    assert.deepEqual(await (await listFor(room.playToken)).json(), {
      seats: [{ id: 1, name: "Ada", role: "ROLE_HOST" }],
      role: "ROLE_PLAYER",
    });
    assert.equal((await listFor(room.watchToken)).status, 403);
    assert.equal((await listFor("guess")).status, 403);
  });

  await t.test("the operator gives the only host's seat back", async () => {
    const hello = { claim: "sixteen letters!", wantedSeat: 1 };
    const asker = await Bot.connect(room.playLink);
    asker.send({ hello: { token: room.playToken, ...hello } });
    const { message } = await until("the code", () => asker.errors[0]);
    const [code] = /\d{3}-\d{3}/.exec(message);
    assert.deepEqual((await admin("requests")).requests, [{ code, seat: 1, name: "Ada" }]);
    const says = (...args) => operate(server.data, "admin", ...args);
    assert.match(await says("requests", room.room), new RegExp(`seat 1, Ada, .* ${code}`));
    assert.match(await says("grant", room.room, "12"), /^1 Nobody .* with that code/);
    assert.equal((await admin("grant", code.replace("-", ""))).seat, 1);
    const back = await Bot.join(room.playLink, hello);
    back.close();
    assert.deepEqual([back.welcome.seat, back.welcome.role], [1, "ROLE_HOST"]);
  });

  await t.test("a token in the path is sent on, and stays out of the log", async () => {
    for (const query of ["", "?overlay=dice"]) {
      const address = `${room.playLink.replace("#", `${query}%23`)}.`;
      const { status, headers } = await fetch(address, { redirect: "manual" });
      assert.equal(status, 302);
      assert.equal(headers.get("Location"), `/r/${room.room}${query}#${room.playToken}`);
    }
    await fetch(`${server.url}/after`);
    await until("the log", () => server.stderr.includes("/after"));
    assert(!server.stderr.includes("%23") && !server.stderr.includes(room.playToken));
  });

  await t.test("a script deletes a room only with --yes", async () => {
    const link = `<${room.playLink.replace("#", "%23")}>`;
    for (const input of ["n\n", "y\n", ""]) {
      const { status, stderr } = gasthaus(["admin", "delete", link, "--data", server.data], {
        input,
      });
      assert.equal(status, 1);
      assert.match(stderr, /add --yes/);
    }
    assert.equal((await admin("inspect")).name, "Friday");
    await admin("delete", "--yes");
  });
});
