import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Server } from "../support/server.js";
import { askForSheet, edit, pick, requests, sheets, sitDown, valueOn } from "../support/table.js";

const setRuleset = (source) => ({ tray: { setRuleset: source } });
const bensSheet = (events) => sheets(events).find(({ id }) => id === 2);
const earlier = (events) => pick(events, (event) => event.tray?.rulesetChanged)[0].earlier ?? [];

test("a change of rules", async (t) => {
  const server = await Server.start(t);
  const d20 = await (await fetch(`${server.url}/api/rulesets/classic-d20`)).text();
  const ours = d20.replace('title = "Classic d20"', 'title = "Ours"');

  await t.test("and back brings back rules and sheets, even through a restart", async () => {
    const { room, host, ben } = await sitDown(server);
    await host.play(setRuleset({ text: ours }));
    await ben.play(edit("ATTRIBUTE", "strength", 17));
    await ben.play(edit("CLASS", "mage", 3));
    await ben.play(edit("ABILITY", "warding", 1));
    await ben.play(edit("BAR", "hit_points", 4));
    const before = await askForSheet(ben);
    await host.play(setRuleset({ id: "degrees" }));
    await ben.play(edit("ATTRIBUTE", "athletics", 1));
    const other = await askForSheet(ben);
    const [{ number, title }, ...rest] = earlier(await host.play(setRuleset({ id: "forged" })));
    assert.deepEqual([title, rest], ["Ours", []]);

    await server.kill("SIGTERM");
    await server.start();
    const again = await Bot.join(room.hostLink, { token: host.welcome.seatToken });
    const back = await again.play(setRuleset({ earlier: number }));
    assert.deepEqual([bensSheet(back), earlier(back)], [before, []]);
    assert.deepEqual(bensSheet(await again.play(setRuleset({ id: "degrees" }))), other);
    assert.equal(await again.refusal(setRuleset({ earlier: number })), "no_such_ruleset");
  });

  await t.test("to the same changes nothing, and a lower maximum only caps", async () => {
    const { host, ben } = await sitDown(server);
    await ben.play(edit("ATTRIBUTE", "strength", 19));
    await ben.play(edit("GEAR", "sword", 0));
    await ben.play(edit("GEAR", "leather_armour", 0));
    const before = await askForSheet(ben);
    const [{ id: request }] = requests(
      await host.play({ tray: { ask: { seats: [2], attempt: {} } } }),
    );
    assert.deepEqual(bensSheet(await host.play(setRuleset({ text: d20 }))), before);
    await ben.play({ roll: { request } });

    const capped = await host.play(setRuleset({ text: d20.replace("max = 20", "max = 18") }));
    assert.equal(valueOn(bensSheet(capped), "strength"), 18);
    await host.play(setRuleset({ text: d20.replaceAll("strength", "might") }));
    assert.deepEqual(bensSheet(await host.play(setRuleset({ text: d20 }))), before);
  });

  await t.test("many edits of one ruleset do not push out another", async () => {
    const { host } = await sitDown(server);
    await host.play(setRuleset({ text: ours }));
    let kept;
    for (let edition = 0; edition < 25; edition++) {
      kept = earlier(await host.play(setRuleset({ text: `${d20}\n# ${edition}` })));
    }
    assert.deepEqual([kept.length, kept.at(-1).title], [20, "Ours"]);
  });
});

test("every quick tap on a bar counts, as far as the bar goes", async (t) => {
  const { ben } = await sitDown(await Server.start(t));
  const tap = (value) =>
    ben.play({ tray: { edit: { ...edit("BAR", "exhaustion", value).tray.edit, relative: true } } });
  const [, , third] = await Promise.all([tap(1), tap(1), tap(1)]);
  assert.equal(valueOn(bensSheet(third), "exhaustion"), 3);
  assert.equal(valueOn(bensSheet(await tap(23)), "exhaustion"), 6);
});
