import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { Server } from "../support/server.js";

test("a slip of the hand costs nothing", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", ruleset: "hope-fear" });
  const ada = await Desktop.enter(t, room.hostLink, { name: "Ada", size: "1100x700" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  t.after(() => ben.close());
  const table = async () => (await Bot.snapshot(room.watchLink)).table;

  await t.test("a double click opens a dialog, asks a question, and answers none", async () => {
    await ada.clickQuickly("People");
    assert.equal(ada.shown.dialog, "People");
    await ada.clickQuickly(`remove ${ben.welcome.seat}`);
    await ada.sees("Remove Ben?");
    await ada.press("Escape");
    assert.equal(ada.shown.dialog, "People");
    await ada.press("Escape");
    await ben.play({ chat: { text: "Still here" } });
  });

  await t.test("a choice that cannot be undone asks first, by mouse and by key", async () => {
    await ada.press("g");
    const risky = () => ada.shown.prompt.choices.findIndex((choice) => choice.confirm);
    await ada.choose("restart");
    const { id, confirm } = ada.shown.prompt.choices[risky()];
    const { seq } = ada.shown;
    await ada.clickQuickly(`choice ${id}`);
    await ada.sees(confirm);
    await ada.click("Cancel");
    await ada.press(String(risky() + 1));
    await ada.ready("Yes");
    assert.equal(ada.shown.seq, seq);
    await ada.press("Return");
    assert(ada.shown.seq > seq);
    assert.equal(ada.shown.dialog, undefined);
  });

  await t.test("a double click rolls once, but each click on a bar's + counts", async () => {
    await ada.tab("Dice");
    await ada.clickQuickly("d6", 3);
    await ada.clickQuickly("Roll");
    assert.equal(ada.shown.log.filter((line) => line.startsWith("Ada: 3d6")).length, 1);
    await ada.clickQuickly("more sheet wounds", 3);
    assert.equal(ada.shown.sheet.find((line) => line.name.id === "wounds").value, 3);
  });

  await t.test("a double click on the white only takes the cue", async () => {
    await ada.rack(7);
    const white = ada.shown.balls[0];
    await ada.clickQuickly({ x: white.x + 3, y: white.y });
    assert.equal(ada.shown.aiming, 0);
    assert.equal((await table()).lastShot, undefined);
  });

  await t.test("a cue that is drawn back over a button shoots", async () => {
    await ada.clickAt(ada.shown.controls["0"]);
    await ada.ballsAtRest();
    assert.equal(ada.shown.counters.shots, 1);
  });

  await t.test("Enter shoots", async () => {
    await ada.rack(7);
    await ada.press("Tab", "Return");
    await ada.ballsAtRest();
    assert.equal(ada.shown.counters.shots, 1);
  });

  await t.test("the chat line keeps the keyboard, and Esc keeps its text", async () => {
    await ada.rack(7);
    const racked = ada.shown.balls;
    await ada.fill("chat", "hi");
    await ada.press("Return", "r", "o", "Return", "r");
    await ada.logs("Ada: ro");
    assert.deepEqual(ada.shown.balls, racked);
    await ada.press("Escape", "Return", "u", "n", "Escape", "Return");
    assert.equal(ada.shown.typed, "run");
  });

  await t.test("a click on a ball counts while the chat line has the keyboard", async () => {
    await ada.clickAt(ada.shown.balls[0]);
    assert.equal(ada.shown.aiming, 0);
    await ada.press("Escape");
  });

  await t.test("the log follows, and counts new lines while it is scrolled back", async () => {
    const say = async (count) => {
      const text = Array(count).fill("la").join("\n");
      const [{ seq }] = await ben.play({ chat: { text } });
      await ada.reaches(seq);
    };
    const newestRollIsInSight = async () => {
      const { seq } = (await ben.play({ roll: { formula: "d6" } })).find((event) => event.rolled);
      await ada.reaches(seq);
      const control = ada.shown.controls[`roll ${seq}`];
      return control && !control.scroll;
    };
    // More than the client keeps.
    for (let i = 0; i < 1050; i++) ben.send({ id: String(++ben.lastId), chat: { text: "la" } });
    await say(60);
    assert(await newestRollIsInSight());
    // The pages' tabs appear, so the log gets smaller.
    const watcher = await Bot.join(room.watchLink);
    t.after(() => watcher.close());
    await ada.ready("Watchers");
    assert(await newestRollIsInSight());

    await ada.press("Page_Up");
    await say(1);
    await say(1);
    await ada.sees("2 new lines");
    await ada.click("log's end");
    assert(await newestRollIsInSight());
    assert.equal(ada.shown.controls["log's end"], undefined);
  });
});
