import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { scratchFile, succeed } from "../support/operator.js";
import { scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

test("what a host keeps secret on the desktop stays so", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", ruleset: "classic-d20" });
  const ada = await Desktop.enter(t, room.hostLink, { name: "Ada", size: "1100x700" });
  const ben = await Bot.join(room.playLink, { name: "Jürgen Groß" });
  const watcher = await Bot.join(room.watchLink);
  t.after(() => [ben, watcher].forEach((bot) => bot.close()));
  const gotThrough = async (bot, words) => {
    const [{ seq }] = await ben.play({ chat: { text: "So far" } });
    await until("all events", () => bot.events.some((event) => event.seq === seq));
    return JSON.stringify(bot.frames).includes(words);
  };

  await t.test("commands on the watchers' page are as private as in the room", async () => {
    await ada.click("Watchers");
    for (const line of ["/w j the butler did it", "/hide d20+4711"]) {
      await ada.fill("watcher chat", line);
      await ada.press("Return");
    }
    await ada.press("F7");
    await ada.until("the room's chat line", ({ controls }) => controls.chat?.on);
    await ada.press("Escape");
    await ada.logs("d20+4711");
    assert(await gotThrough(ben, "the butler did it"));
    for (const words of ["butler", "d20+4711"]) assert(!(await gotThrough(watcher, words)));
  });

  await t.test("the Hidden tick holds in the chat line of another tab", async () => {
    await ada.tab("Dice");
    await ada.clickQuickly("Hidden");
    await ada.tab("Billiards");
    await ada.chat("/r d20+4712");
    await ada.logs("d20+4712");
    assert(!(await gotThrough(ben, "d20+4712")));
    await ada.click("Rolls are hidden");
    await ada.chat("/r d20+4713");
    assert(await gotThrough(ben, "d20+4713"));
  });

  await t.test("a new character is unseen until the host shows it", async () => {
    await ada.tab("Dice");
    await ada.click("Game master");
    await ada.click("Characters");
    await ada.fill("character", "Ogre");
    await ada.click("Add");
    assert(ada.shown.controls["Unseen Ogre"].on);
    assert(!(await gotThrough(ben, "Ogre")));
    await ada.confirm("Name only Ogre");
    assert(await gotThrough(ben, "Ogre"));
  });

  await t.test("a check against it is asked for with a secret difficulty", async () => {
    const bundled = new URL("../../../server/data/rulesets/classic-d20.toml", import.meta.url);
    const noContestOfStrength = readFileSync(bundled, "utf8").replace(/^strength = .*@opp.*$/m, "");
    const file = scratchFile("rules.toml");
    writeFileSync(file, noContestOfStrength);
    await ada.click("Rules");
    await ada.fill("ruleset file", file);
    await ada.click("Load");
    await ada.click("Ask for a check");
    await ada.click("ask Jürgen Groß");
    await ada.ready("Against");
    await ada.click("With");
    await ada.click("With strength");
    assert.equal(ada.shown.controls.Against, undefined);
    await ada.click("With");
    await ada.click("With athletics");
    await ada.click("Against");
    await ada.click("Against 1001");
    await ada.click("Hide the difficulty");
    await ada.click("Ask");
    const request = await until(
      "the request",
      () => ben.events.findLast((event) => event.tray?.requestChanged)?.tray.requestChanged,
    );
    assert.equal(request.hiddenDifficulty, true);
    await ben.play({ roll: { attempt: request.attempt, request: request.id } });
    await ada.logs(/^Jürgen Groß: .* against Ogre, /);
  });

  await t.test(
    "hidden rolls appear in the log once they are revealed, and are proved",
    async () => {
      await ada.click("Fair dice");
      await ada.confirm("Reveal hidden rolls");
      await ada.until("the mark", ({ verified }) =>
        verified?.some((line) => /^Ada: d20\+4711 .*\(was hidden\)$/.test(line)),
      );
      assert(!ada.shown.verified.some((line) => line.includes("d20+4713")));
    },
  );

  await t.test("a restore during the visit is no breach", async () => {
    const backup = scratchFile("backup.db");
    await succeed(server.data, "backup", backup);
    await ben.play({ roll: { formula: "d20+4714" } });
    await ada.logs("d20+4714");
    await server.kill();
    server.data = scratchFolder();
    await succeed(server.data, "restore", backup);
    await server.start();
    await ada.sees("The room was restored from a backup");
    await ada.sees("The log is the one that you were shown");
    assert.deepEqual(ada.shown.toasts, []);
  });
});
