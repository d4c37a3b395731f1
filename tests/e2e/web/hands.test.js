// Hands are quicker than eyes: double clicks, held keys, and taps on what has only just come.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { PHONE, startRoom } from "../support/browser.js";
import { until } from "../support/until.js";

for (const [hand, device] of [
  ["mouse", undefined],
  ["finger", PHONE],
]) {
  const touch = device !== undefined;

  test(`a ${hand}'s double click acts once, and does not answer the question that it brings`, async (t) => {
    const { browser, room } = await startRoom(t, { name: "Friday", ruleset: "classic-d20" });
    const ada = await browser.enter(room.hostLink, { name: "Ada", device });
    const ben = await Bot.join(room.playLink, { name: "Ben" });
    const question = ada.page.getByRole("alertdialog");
    const twice = (control) => ada.twice(control, { touch });
    await ada.keepHero();

    await ada.button("Game master").click();
    await twice(ada.page.locator("[data-choice=flags]"));
    await ada.sees("Flags", ".prompt h2");
    await ada.catchUp();
    assert.doesNotMatch((await ada.log()).join(), /changes a flag/);

    await ada.tab("Dice");
    await ada.page.getByLabel("Formula", { exact: true }).fill("d20");
    await ada.sees("on average 10.5");
    await twice(ada.button("Roll"));
    await ada.catchUp();
    assert.equal(await ada.rolls().count(), 1);
    await twice(ada.page.getByLabel("Hidden"));
    await ada.catchUp();
    assert(await ada.page.getByLabel("Hidden").isChecked());

    await ada.button("Lower Hit points").click();
    await twice(ada.button("Lower Hit points"));
    await ada.sees("7/10", ".bar");

    await ada.tab("Game master");
    await ada.page.getByRole("checkbox", { name: "Ben" }).check();
    await twice(ada.button("Ask"));
    await ada.catchUp();
    assert.equal(await ada.page.getByText("Ben has yet to roll").count(), 1);

    await ada.page.getByLabel("Name of a new character").fill("Ogre");
    await ada.button("Add").click();
    await twice(ada.button("Remove Ogre"));
    await question.getByText("Remove Ogre?").waitFor();
    await ada.button("Cancel").click({ trial: true });
    await ada.inspect(`question-${hand}`);
    await ada.button("Cancel").click();
    await ada.catchUp();
    await ada.confirm(ada.button("Remove Ogre"));
    await ada.button("Ogre").waitFor({ state: "detached" });

    await ada.button("Seats").click();
    await twice(ada.button("Remove"));
    await ada.button("Cancel").click();
    await ben.play({ chat: { text: "Still here" } });
  });
}

test("a choice takes no click in the moment that it appears or moves", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  await ada.keepHero();
  // The observer must be in place before the key is pressed.
  await ada.page.evaluate(() => {
    new MutationObserver(() => {
      const choice = document.querySelector("[data-choice]");
      if (!choice) return;
      const { x, y, width, height } = choice.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      window.wasReachable ??= choice.contains(onTop);
    }).observe(document.body, { subtree: true, childList: true });
  });
  // A key counts only once the hero's dialog has gone.
  await ada.page.locator("dialog[open]").waitFor({ state: "detached" });
  await until("the choices", async () => {
    await ada.page.keyboard.press("t");
    const shown = ada.page.locator("[data-choice]").first().waitFor({ timeout: 3000 });
    return shown.then(
      () => true,
      () => false,
    );
  });
  assert.equal(await ada.page.evaluate(() => window.wasReachable), false);
  await ada.choose("month");
  await ada.sees("Day 31", ".whereabouts");
});

test("a held Enter rolls once, and a sent line leaves the keyboard in the chat", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  await ada.page.getByLabel("Message").fill("Hello");
  await ada.button("Send").click();
  await ada.page.keyboard.type("sad");
  assert.equal(await ada.page.getByLabel("Message").inputValue(), "sad");

  await ada.tab("Dice");
  await ada.page.getByLabel("Formula", { exact: true }).fill("d20");
  for (let time = 0; time < 5; time++) await ada.page.keyboard.down("Enter");
  await ada.page.keyboard.up("Enter");
  await ada.catchUp();
  assert.equal(await ada.rolls().count(), 1);
});

test("a choice that cannot be undone asks first, by pointer and by key", async (t) => {
  const { browser, room } = await startRoom(t);
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  await ada.tab("Billiards");
  await ada.button("Games").click();
  await ada.page.locator(".choice button", { hasText: "8-ball" }).click();
  await ada.button("Add a beginner").click();
  await ada.choose("start");
  await ada.sees(/8-ball.*Ada.*house/is, ".scoreboard");
  await ada.button("Games").click();

  const concede = ada.page.locator("[data-choice=concede]");
  await ada.page.keyboard.press(await concede.getAttribute("aria-keyshortcuts"));
  await ada.page.getByRole("alertdialog").waitFor();
  await ada.page.keyboard.press("Escape");
  await ada.twice(concede);
  await ada.button("Cancel").click();
  await ada.catchUp();
  assert.doesNotMatch((await ada.log()).join(), /concedes/);
  await ada.confirm(concede);
  await ada.sees("Ada concedes", "[role=log]");
});
