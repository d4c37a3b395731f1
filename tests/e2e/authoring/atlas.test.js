import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { Manuscript } from "../support/author.js";
import { Browser } from "../support/browser.js";
import { gasthaus, scratchFolder, sourceFolder } from "../support/programs.js";

test("check --svg", async (t) => {
  const { page } = await (await Browser.start(t)).open("about:blank");
  const texts = (selector) => page.locator(selector).allTextContents();

  async function draw(path) {
    const { status, stdout, stderr } = gasthaus(["check", path, "--svg"]);
    assert.equal(status, 0, stderr);
    const file = join(scratchFolder(), "maps.svg");
    writeFileSync(file, stdout);
    await page.goto(pathToFileURL(file).href);
    assert.deepEqual(await texts("parsererror"), []);
  }

  await t.test(
    "draws a door and its way back as one passage, and dots a conditional one",
    async () => {
      const manuscript = Manuscript.start();
      manuscript.place("village", "teleport", [4, 6], { to: "storehouse:door" });
      manuscript.place("storehouse", "conditional_teleport", [9, 2], {
        flag: "bridge_open",
        to_if_set: "village:18,4",
      });
      manuscript.save(
        "maps/annex.tmx",
        manuscript.read("maps/village.tmx").replace("The village", "Annex"),
      );
      manuscript.replace("maps/annex.tmx", "storehouse:door", "start");
      manuscript.replace("maps/annex.tmx", "storehouse:door", "start");
      await draw(manuscript.folder);
      assert.deepEqual((await texts(".title")).sort(), ["Annex", "The storehouse", "The village"]);
      assert.deepEqual(await texts("g:not(:has(.conditional)) > title"), [
        "The storehouse ↔ The village",
      ]);
      assert.deepEqual(await texts("g:has(.conditional) > title"), [
        "The storehouse → The village",
      ]);
      assert(
        (await texts(".field title")).includes(
          "Warden: conversation, object 5\nconversation: warden",
        ),
      );
    },
  );

  await t.test("keeps an author's text as text", async () => {
    const manuscript = Manuscript.start();
    const written = "&lt;/text>&lt;script>&amp; &quot;ü&quot; ]]>";
    manuscript.replace("maps/village.tmx", "The village", written);
    manuscript.place("village", "text", [1, 8], { text: `${written}\uFFFF` }, written);
    manuscript.replace("adventure.toml", '"Walk"', '"<b>&"');
    await draw(manuscript.folder);
    const meant = '</text><script>& "ü" ]]>';
    assert((await texts(".title")).includes(meant));
    assert((await texts(".field title")).includes(`${meant}: text, object 8\ntext: ${meant}`));
    assert.deepEqual([await texts(".heading"), await texts("script")], [["<b>&"], []]);
  });

  await t.test("paints a map by itself as Tiled does, with mirrored and turned tiles", async () => {
    const manuscript = Manuscript.start();
    const stall = (flips, more) =>
      `<object id="${90 + flips}" gid="${3960 + flips * 2 ** 30}" ${more} width="128" height="96"/>`;
    const stalls = stall(1, 'x="40" y="200" rotation="30"') + stall(2, 'x="300" y="420"');
    manuscript.replace("maps/village.tmx", "</objectgroup>", `${stalls}</objectgroup>`);
    const roof = [1, 3, 5, 6, 7].map((flips) => 3919 + flips * 2 ** 29);
    manuscript.replace("maps/village.tmx", "3927,3928,3928,3928,3929", roof.join());
    // Tiled would draw the shapes of fields, and treetops below objects.
    const plain = manuscript
      .read("maps/village.tmx")
      .replace(/<object [^>]*type="(marker)"[^>]*>|<object [^>]*type=[^]*?<\/object>/g, "")
      .replace('"overhead"', '"unused"');
    const map = join(scratchFolder(), "maps/village.tmx");
    cpSync(manuscript.path("tilesets"), join(map, "../../tilesets"), { recursive: true });
    new Manuscript(join(map, "../..")).save("maps/village.tmx", plain);
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
    assert.equal(
      spawnSync("tmxrasterizer", ["--no-smoothing", map, `${map}.png`], { env }).status,
      0,
    );

    await draw(map);
    const ours = await page.locator("image").getAttribute("href");
    const tileds = `data:image/png;base64,${readFileSync(`${map}.png`, "base64")}`;
    const worstCell = await page.evaluate(
      async (sources) => {
        const canvas = new OffscreenCanvas(640, 448).getContext("2d");
        const pictures = [];
        for (const source of sources) {
          canvas.drawImage(await createImageBitmap(await (await fetch(source)).blob()), 0, 0);
          pictures.push(canvas.getImageData(0, 0, 640, 448).data);
        }
        const cells = Array(20 * 14).fill(0);
        pictures[0].forEach((value, at) => {
          const [x, y] = [(at >> 2) % 640, Math.floor(at / 4 / 640)];
          cells[(y >> 5) * 20 + (x >> 5)] += Math.abs(value - pictures[1][at]) / (32 * 32 * 3);
        });
        return Math.max(...cells);
      },
      [ours, tileds],
    );
    assert(worstCell < 12, `In one cell the colours are ${worstCell} apart on average.`);
  });

  await t.test("has room for every map of the bundled adventures", async () => {
    const bundled = join(sourceFolder, "server/data/adventures");
    for (const name of readdirSync(bundled)) {
      await draw(join(bundled, name));
      const [sheet, ...cards] = await page
        .locator("svg, .card")
        .evaluateAll((all) => all.map((shape) => shape.getBoundingClientRect().toJSON()));
      assert.equal(cards.length, readdirSync(join(bundled, name, "maps")).length);
      const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      for (const card of cards) {
        assert(
          card.left > 0 && card.top > 0 && card.right < sheet.right && card.bottom < sheet.bottom,
        );
        assert.equal(cards.filter((other) => overlap(card, other)).length, 1);
      }
    }
  });

  await t.test("refuses what has errors or no maps", () => {
    const manuscript = Manuscript.start();
    manuscript.replace("adventure.toml", "village:start", "village:strat");
    for (const path of [manuscript.folder, join(sourceFolder, "server/data/rulesets/moves.toml")]) {
      const { status, stdout, stderr } = gasthaus(["check", path, "--svg"]);
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, /can be drawn/);
    }
  });
});
