// What a player has set to be private stays so, by every way that the page has of sending it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { PHONE, startRoom } from "../support/browser.js";
import { until } from "../support/until.js";

async function setUp(t) {
  const { browser, room } = await startRoom(t, { name: "Friday", ruleset: "classic-d20" });
  const ada = await browser.enter(room.hostLink, { name: "Ada" });
  const ben = await browser.enter(room.playLink, { name: "Ben", device: PHONE });
  const watcher = await Bot.join(room.watchLink);
  /** All that the watcher has been sent, up to an open line that comes last. */
  const overheard = async (speaker) => {
    const text = `Aloud ${speaker.lastId}`;
    await speaker.play({ chat: { text } });
    await until("the open line", () =>
      watcher.events.some((event) => event.chatted?.text === text),
    );
    return watcher.events;
  };
  const cleo = await Bot.join(room.playLink, { name: "Cleo" });
  return { browser, room, ada, ben, cleo, watcher, overheard: () => overheard(cleo) };
}

const hasRolls = (visitor, count) =>
  until(`${count} rolls in the log`, async () => (await visitor.rolls().count()) === count);

test("the Hidden tick outlasts tabs and a reload, and holds for every way of rolling", async (t) => {
  const { browser, room, ada, ben, overheard } = await setUp(t);
  const overlay = await browser.open(room.watchLink.replace("#", "?overlay=dice#"));
  await ben.tab("Dice");
  await ben.page.getByLabel("Hidden").check();
  await ben.tab("Adventure");
  await ben.sees("Your rolls are hidden");
  await ben.inspect("hiding-phone");
  await ben.page.reload();
  await ben.say("/r d20");
  await hasRolls(ada, 1);

  await ben.tab("Dice");
  await ben.page.getByLabel("Formula", { exact: true }).fill("2d6");
  await ben.button("Roll").tap();
  await ben.page.getByRole("button", { name: /^Stealth/ }).tap();
  await ben.button("Roll").tap();
  await hasRolls(ada, 4);
  await ada.tab("Dice");
  await ada.tab("Game master");
  await ada.page.getByRole("checkbox", { name: "Ben" }).check();
  await ada.button("Ask").click();
  await ben.sees("In secret", ".request");
  await ben.inspect("hiding-request-phone");
  await ben.button("Roll it").tap();
  await hasRolls(ada, 5);
  assert.equal(await ada.rolls().filter({ hasText: "Ben in secret" }).count(), 5);

  await ada.page.getByLabel("Hidden").check();
  await ada.tab("Sheet");
  await ada.pick("Whose sheet", "Ben");
  await ada.page.getByRole("button", { name: /^Perception/ }).click();
  await ada.sees(/Ada for Ben in secret.*Perception/, "[role=log] .roll");
  await ada.tab("Watchers");
  await ada.say("/r d12");
  await ada.sees("d12", ".felt");
  await ada.tab("Log");
  await ada.inspect("hiding");
  assert.deepEqual(
    (await overheard()).filter((event) => event.rolled ?? event.watcherChatted),
    [],
  );
  assert.equal(await overlay.page.locator(".throw").count(), 0);

  await ben.button("Turn off").tap();
  await ben.say("/r d8");
  await overlay.sees("d8", ".throw");
  await hasRolls(ben, 6);
});

test("whispers stay whispers, and a command is never said aloud", async (t) => {
  const { ada, ben, watcher, overheard } = await setUp(t);
  await ada.say("/w Ben psst one");
  await ben.sees("Ada whispers to Ben: psst one", "[role=log]");
  await ada.say("/wisper Ben psst two");
  await ada.sees("/wisper", ".notice p");
  await until(
    "the refused line",
    async () => (await ada.page.getByLabel("Message").inputValue()) === "/wisper Ben psst two",
  );

  await ada.pick("To", "Ben");
  await ada.tab("Watchers");
  await ada.say("/w Ben psst three");
  await ben.sees("psst three", "[role=log]");
  await ada.tab("Log");
  assert.equal(await ada.page.getByLabel("Message").inputValue(), "/wisper Ben psst two");
  await ada.say("/r d20");
  await ben.sees("Ada in secret to Ben: d20", "[role=log] .roll");
  await ada.page.reload();
  await ada.say("psst four");
  await ben.sees("Ada whispers to Ben: psst four", "[role=log]");
  await ben.button("More").tap();
  await ben.inspect("whispers-phone");

  const events = await overheard();
  assert.doesNotMatch(JSON.stringify(events), /psst|"rolled"/);
  assert.doesNotMatch(JSON.stringify(watcher.frames), /"typing"/);
});

test("the host's character is unseen, then named with secret values, and a reveal shows its rolls", async (t) => {
  const { ada, ben, overheard } = await setUp(t);
  await ada.tab("Dice");
  await ada.tab("Game master");
  await ada.page.getByLabel("Name of a new character").fill("Ogre");
  await ada.button("Add").click();
  await ada.button("Ogre").waitFor();
  assert.doesNotMatch(JSON.stringify(await overheard()), /Ogre/);

  await ada.page.getByRole("checkbox", { name: "Ben" }).check();
  await ada.page.getByLabel("Keep the difficulty secret").check();
  await ada.pick("Attribute", "Athletics");
  await ada.pick("Against", "Ogre");
  await ada.tab("Adventure");
  await ada.tab("Dice");
  assert(await ada.page.getByLabel("Keep the difficulty secret").isChecked());
  await ada.button("Ask").click();
  await ben.tab("Dice");
  await ben.sees("Athletics, against Ogre", ".request");
  await ben.button("Roll it").tap();
  await ben.sees(/Ben.*Athletics.*against Ogre/, "[role=log] .roll");
  assert.equal(await ben.rolls().count(), 1);

  const known = ada.page.getByRole("combobox", { name: "What the others know of Ogre" });
  const named = await known.inputValue();
  await known.selectOption({ label: "Open: its values are no secret" });
  await ada.sees("Let everybody know the values of Ogre?", "[role=alertdialog]");
  await ada.button("Cancel").click();
  await until("the menu as it was", async () => (await known.inputValue()) === named);
  await ada.inspect("characters");
  await ben.button("Check").tap();
  await ben.pick("Attribute", "Athletics");
  await ben.pick("Against", "Ogre");
  await ben.sees("The target is hidden", ".odds-view .muted");
  await ben.inspect("secret-odds-phone");
  await ben.button("Roll").tap();
  await hasRolls(ben, 2);

  await ada.tab("Fairness");
  await ada.confirm(ada.page.getByRole("button", { name: /hidden rolls/ }));
  await ben.sees(/Ogre earlier, in secret/, "[role=log] .roll");
  await ada.inspect("unsealed");
});

test("the log says what a roll counts, and shows the dice of one that failed", async (t) => {
  const { ada, ben } = await setUp(t);
  await ada.tab("Dice");
  await ada.page.getByLabel("Formula", { exact: true }).fill("6d10>=8");
  await ada.sees("Counts 8 or more on each die", ".odds-view");
  await ada.button("Roll").click();
  await ben.sees("Counts 8 or more on each die", "[role=log] .roll");

  await ada.say("/r 1 / (d2 - d1 - d1 >= 1)");
  await ben.sees("No result", "[role=log] .roll");
  assert.equal(await ben.rolls().last().locator(".die").count(), 3);
  await ada.inspect("failed-roll");
});

test("an opponent is offered if the attribute is left open, but not for one without a contest", async (t) => {
  const { room, ada } = await setUp(t);
  const bundled = new URL("../../../server/data/rulesets/classic-d20.toml", import.meta.url);
  const changed = await fetch(new URL(`/api/rooms/${room.room}/ruleset`, room.hostLink), {
    method: "PUT",
    headers: { authorization: `Bearer ${room.hostToken}` },
    body: readFileSync(bundled, "utf8").replace(/^strength = .*@opp.*$/m, ""),
  });
  assert(changed.ok);
  await ada.tab("Dice");
  await ada.tab("Game master");
  const against = ada.page.getByRole("combobox", { name: "Against" });
  await ada.pick("Attribute", "Strength");
  await against.waitFor({ state: "detached" });
  await ada.pick("Attribute", "Their choice");
  await ada.pick("Against", "Cleo");
  await ada.page.getByLabel("Difficulty", { exact: true }).waitFor({ state: "detached" });
});
