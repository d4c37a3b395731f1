import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { diceLog, linkTo } from "../support/campaign.js";
import { scratchFile, serveFrom, succeed } from "../support/operator.js";
import { gasthaus, scratchFolder } from "../support/programs.js";

test("without a room's adventure all else works, and the game goes on when it is back", async (t) => {
  const folder = scratchFile("mine");
  assert.equal(gasthaus(["new", folder]).status, 0);
  const server = await serveFrom(t, scratchFolder(), ["--adventures", folder]);
  const room = await server.openRoom();
  const restartWith = async (args) => {
    await server.kill("SIGTERM");
    server.args = args;
    await server.start();
  };
  const ada = await Bot.join(room.hostLink, { name: "Ada" });
  await ada.play({ adventure: { wait: { minutes: 90 } } });
  const before = (await Bot.snapshot(room.watchLink)).adventure;
  const usual = server.args;

  await restartWith(["--no-room"]);
  const back = await Bot.join(linkTo(server, room, ada.welcome.seatToken));
  assert.match(back.welcome.snapshot.prompts[0].text, /no adventure 'mine'/);
  await back.play({ roll: { formula: "d20" } });
  assert((await diceLog(server, room)).entries.some((entry) => entry.rolled?.formula === "d20"));
  const replay = await fetch(`${server.url}/api/rooms/${room.room}/replay/1`, {
    headers: { authorization: `Bearer ${room.watchToken}` },
  });
  assert((await replay.json()).events.some((event) => event.adventure?.timePassed));
  await succeed(server.data, "admin", "export", room.room, scratchFile("kept.room"));
  await succeed(server.data, "admin", "links", room.room);

  await restartWith(usual);
  const after = await Bot.snapshot(linkTo(server, room, ada.welcome.seatToken));
  assert.deepEqual([after.adventure, after.prompts], [before, undefined]);
});
