import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { parse } from "smol-toml";

import { Browser, PHONE, Visitor } from "./support/browser.js";
import { sourceFolder } from "./support/programs.js";
import { Server } from "./support/server.js";

const PLAYABLE = "These rules can be played.";

async function add(author, noun, name) {
  await author.page.getByLabel(`Name of a new ${noun}`).fill(name);
  await author.button(`Add ${noun}`).click();
}

test("a host builds a game from questions and menus, and the room plays it", async (t) => {
  const [server, browser] = await Promise.all([Server.start(t), Browser.start(t)]);
  const room = await server.openRoom();
  const host = await browser.enter(room.hostLink, { name: "Ada" });
  await host.tab("Dice");
  await host.tab("Game master");
  const [page] = await Promise.all([
    host.page.context().waitForEvent("page"),
    host.page.getByRole("link", { name: "Edit these rules" }).click(),
  ]);
  const author = new Visitor(page);
  browser.visitors.push(author);
  await author.sees("Opened the rules of Friday");
  await author.pick("Start from", "A fresh ruleset");
  await author.sees("d20 + @stat.mod", ".composed");
  await page.getByLabel("Title").fill("Heist");

  await page.getByLabel("Count successes").check();
  await author.pick("Which dice", "d6");
  await page.getByLabel("A success from").fill("5");
  await page.getByLabel("Successes needed").fill("1");
  await author.sees("(@stat)d6>=5", ".composed");
  await author.sees("Success 55.6%", ".bands");
  await author.inspect("editor-checks");

  await author.tab("Sheet");
  await add(author, "bar", "Kühler Kopf");
  await add(author, "condition", "Spotted");
  await author.sees(PLAYABLE);
  await add(author, "spend", "Push");
  await author.inspect("editor-sheet");
  await author.tab("Checks");
  await author.pick("Push buys", "One more die");
  await page.getByLabel("Push (1 Health)").check();
  await author.sees("Success 70.4%", ".bands");

  await author.tab("Cards");
  await add(author, "card", "Nerves");
  await author.pick("When", "the total…");
  await page.getByLabel("Number", { exact: true }).fill("0");
  await author.pick("Then", "lower");
  await author.pick("Which", "Kühler Kopf");
  await page.getByLabel("Amount").fill("2");
  await author.button("+ effect").click();
  await author.pick("Then", "give the condition");
  await author.sees(PLAYABLE);
  await author.inspect("editor-cards");
  const exported = parse(await author.download("Export"));
  assert.deepEqual(JSON.parse(JSON.stringify(exported.cards)), {
    nerves: { when: "@total >= 0", bars: { kühler_kopf: -2 }, add: "spotted" },
  });

  await author.tab("Advanced");
  const roll = page.getByLabel("Check › Roll");
  await roll.fill("(@stta)d6>=5");
  await author.sees(/@stta.*@stat/, ".formula-field:has([aria-invalid=true])");
  await author.sees(/^\(@stta\)$/, ".formula-field mark");
  await author.inspect("editor-fault");
  await author.button("Save into the room").click();
  await author.sees("@stta", ".file-bar .fault");
  await roll.fill("(@stat + 4)d6>=5");
  await author.sees("From 0 to 6, on average 2");
  await author.inspect("editor-advanced");
  await author.button("Save into the room").click();
  await author.sees("Saved.");

  await host.tab("Sheet");
  await host.sees("Heist", ".sheet");
  await host.page.getByRole("button", { name: /^Wits/ }).click();
  await host.sees(/Kühler Kopf 6 → 4 · now Spotted/, "[role=log]");
});

test("files come in as they were saved, and phrases come back as formulas", async (t) => {
  const [server, browser] = await Promise.all([Server.start(t), Browser.start(t)]);
  const author = await browser.open(`${server.url}/rulesets`, PHONE);
  const { page } = author;
  const moves = `# Für Freitag\n${readFileSync(join(sourceFolder, "server/data/rulesets/moves.toml"), "utf8")}`;
  const onWindows = `\ufeff${moves.replaceAll("\n", "\r\n")}`;
  const forms = [
    Buffer.from(onWindows),
    Buffer.from(onWindows, "utf16le"),
    Buffer.from(moves, "latin1"),
  ];
  for (const [index, bytes] of forms.entries()) {
    await author.upload("Import", `moves ${index}.toml`, bytes);
    await author.sees(`Opened moves ${index}.toml`);
    assert.equal(await author.download("Export"), moves);
  }
  assert(await page.getByLabel("Read a fixed scale").isChecked());
  await author.sees("Full success 27.8%", ".bands");
  await author.inspect("editor-phone");

  const words = page.getByLabel("Or say the roll");
  await words.fill("tanze mit dem Bären");
  await author.sees(/./, "main .odds-view .fault");
  await words.fill("würfle 3W6, behalte die höchsten 2");
  await author.button("Use as the roll").tap();
  await author.sees("3d6kh2", ".composed");
  await author.tab("Cards");
  await author.inspect("editor-cards-phone");

  await author.upload("Import", "broken.toml", 'title = "Broken"\n\n[checks.a\n');
  await author.sees("Line 3: This is not TOML");
  await page
    .getByLabel("The ruleset as TOML")
    .fill('title = "Broken"\n\n[checks.a]\nroll = "d6r1"\n');
  await author.sees(/Line 4: .*ro.*rr/);
  await author.inspect("editor-toml-phone");
  await author.button("Undo").tap();
  await author.button("Undo").tap();
  await page.reload();
  await author.sees("3d6kh2", ".composed");
});
