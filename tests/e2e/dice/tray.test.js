import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Server } from "../support/server.js";
import {
  edit,
  oddsFor,
  pick,
  requests,
  rolls,
  sheets,
  sitDown,
  valueOn,
} from "../support/table.js";
import { until } from "../support/until.js";

test("the dice tray", async (t) => {
  const server = await Server.start(t);
  const table = (ruleset) => sitDown(server, ruleset);

  await t.test("a spend changes the odds, the dice and the bar", async () => {
    const { ben } = await table("forged");
    const attempt = { attribute: "fight", spends: { push: 1 } };
    const { bands } = await oddsFor(ben, { attempt });
    assert.equal(bands.find((band) => band.name.id === "bad").probability, 27 / 216);
    const events = await ben.play({ roll: { attempt } });
    assert.equal(rolls(events)[0].faces.length, 3);
    assert.equal(valueOn(sheets(events)[0], "stress"), 2);
    await ben.play(edit("BAR", "stress", 9));
    assert.equal(await ben.refusal({ roll: { attempt } }), "invalid_check");
  });

  await t.test("a card changes a bar", async () => {
    const { ben } = await table("forged");
    for (let measure = 6; measure === 6;) {
      const events = await ben.play({
        roll: { attempt: { check: "resist", attribute: "tinker" } },
      });
      measure = rolls(events)[0].check.measure;
      if (measure < 6) assert.equal(valueOn(sheets(events)[0], "stress"), 6 - measure);
    }
  });

  await t.test("formulas and phrases read the sheet", async () => {
    const { ben } = await table();
    await ben.play(edit("ATTRIBUTE", "strength", 16));
    assert.equal(rolls(await ben.play({ roll: { formula: "d1 + @strength.mod" } }))[0].total, 4);
    const phrase = await oddsFor(ben, { formula: "roll 4d6, drop the lowest, add strength" });
    assert.match(phrase.suggestion, /^4d6.* \+ @strength\.mod$/);
    assert.deepEqual(phrase.totals[0], { total: 6, probability: 1 / 1296 });
    assert.match((await oddsFor(ben, { formula: "roll 4d6 gently" })).error.message, /gently/);
    assert.match((await oddsFor(ben, { formula: "d20 + @strenght" })).error.message, /@strength/);
    assert((await oddsFor(ben, { formula: "100d6" })).totals.length <= 200);
  });

  await t.test("hidden rolls, whispers and sheets reach nobody else", async () => {
    const { host, ben, knownToOthers } = await table();
    await ben.play({ roll: { formula: "d6[Sneaking] + 31337", hidden: true } });
    await host.play({ chat: { text: "The butler did it", to: [2] } });
    await host.play(edit("CONDITION", "poisoned", 1, 2));
    await until("the whisper", () => ben.events.some((event) => event.chatted));
    assert.equal(rolls(host.events)[0].groups[0].label, "Sneaking");
    assert.doesNotMatch(
      await knownToOthers(),
      /Sneaking|"rolled"|butler|sets Ben's|"id":2,"lines"/,
    );
  });

  await t.test("the host keeps characters that checks can target", async () => {
    const { host, ben, knownToOthers } = await table();
    const [{ id }] = sheets(await host.play({ tray: { addCharacter: "Guard" } }));
    await host.play(edit("ATTRIBUTE", "wisdom", 18, id));
    await host.play({ tray: { expose: { character: id, exposure: "EXPOSURE_OPEN" } } });
    const attempt = { attribute: "deception", opponent: id };
    assert.equal(rolls(await ben.play({ roll: { attempt } }))[0].check.target, 14);
    assert.equal(
      rolls(await host.play({ roll: { formula: "d6", sheet: id } }))[0].subject,
      "Guard",
    );
    for (const command of [
      edit("BAR", "hit_points", 1, id),
      edit("BAR", "hit_points", 1, 3),
      { roll: { formula: "@wisdom", sheet: id } },
      { tray: { removeCharacter: id } },
      { tray: { expose: { character: id } } },
      { tray: { setRuleset: { id: "moves" } } },
      { reveal: {} },
    ]) {
      assert.equal(await ben.refusal(command), "hosts_only");
    }
    assert.doesNotMatch(await knownToOthers(), new RegExp(`"id":${id},"lines"`));
    await host.play({ tray: { removeCharacter: id } });
    assert.equal(await ben.refusal({ roll: { attempt } }), "no_such_character");
  });

  await t.test("a hidden difficulty decides, survives a restart, and stays hidden", async () => {
    const { room, host, ben, cleo } = await table();
    const attempt = { attribute: "stealth", difficulty: "271828.5" };
    const ask = { seats: [2], attempt, hiddenDifficulty: true };
    const [{ id: request }] = requests(await host.play({ tray: { ask } }));
    assert.equal(await cleo.refusal({ roll: { request } }), "no_such_request");
    await server.kill();
    await server.start();

    const again = await Bot.join(room.playLink, { token: ben.welcome.seatToken });
    assert.match((await oddsFor(again, { request })).error.message, /hidden/);
    const [rolled] = rolls(await again.play({ roll: { request, attempt: { difficulty: "1" } } }));
    assert.deepEqual([rolled.check.band, rolled.check.target], ["failure", undefined]);
    assert.match(rolled.reason, /Stealth/);
    assert.equal(await again.refusal({ roll: { request } }), "no_such_request");
    assert.doesNotMatch(JSON.stringify([ben.frames, again.frames]), /271828\.5/);
  });

  await t.test("the game master is asked for the choices that are theirs", async () => {
    const { host, ben } = await table("two-dice");
    const asked = await ben.play({ roll: { attempt: { attribute: "might" } } });
    assert.deepEqual([rolls(asked), requests(asked)[0].waiting], [[], true]);
    const prompt = await until("the question", () =>
      pick(host.events, (event) => event.promptShown).find((each) => each.game === "GAME_TRAY"),
    );
    const choose = { prompt: prompt.id, choice: "willpower" };
    assert.equal(await ben.refusal({ choose }), "no_such_prompt");
    const [{ id: request }] = requests(await host.play({ choose }));
    const [{ groups }] = rolls(
      await ben.play({ roll: { request, attempt: { attribute: "insight" } } }),
    );
    assert.deepEqual([groups[0].sides, groups[1].sides], [10, 6]);
  });

  await t.test("a host saves a ruleset, and a bad one leaves the old in place", async () => {
    const { room, ben } = await table();
    await ben.play(edit("ATTRIBUTE", "strength", 16));
    const rules = (token, body) =>
      fetch(`${server.url}/api/rooms/${room.room}/ruleset`, {
        method: body ? "PUT" : "GET",
        headers: { authorization: `Bearer ${token}` },
        body,
      });
    const own =
      'title = "Ours"\n[attributes.strength]\n[checks.lift]\nroll = "d1 + @stat"\ndifficulty = 9\n';
    assert.equal((await rules(room.playToken, own)).status, 403);
    assert.equal(
      (await rules(room.hostToken, `\uFEFF${own.replaceAll("\n", "\r\n")}`)).status,
      200,
    );
    const bad = await rules(room.hostToken, own.replace("@stat", "@stat +"));
    assert.match((await bad.json()).error.message, /ruleset:4/);

    await server.kill();
    await server.start();
    assert.equal(await (await rules(room.watchToken)).text(), own);
    const again = await Bot.join(room.playLink, { token: ben.welcome.seatToken });
    assert.equal(again.welcome.snapshot.tray.ruleset.title, "Ours");
    assert.equal(rolls(await again.play({ roll: { attempt: {} } }))[0].total, 17);
  });
});
