// The page must draw a map as Tiled's own tmxrasterizer does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { Bot } from "../support/bot.js";
import { Browser } from "../support/browser.js";
import { scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

// At this size the page draws pixel for pixel.
const CELL = 64;
const COLUMNS = 8;
const ROWS = 6;
/** The party walks on the last row, and its ring reaches into the one above. */
const ROWS_COMPARED = 4;
const [GRASS, ARROW, OPEN_CHEST, FLAME, TREE] = [1, 2, 3, 4, 5];

/** No two of its quarters are alike, so that every flip shows. */
function picture(tiles, height) {
  const png = new PNG({ width: tiles * CELL, height });
  for (let at = 0; at < png.width * height; at++) {
    const [x, y] = [at % png.width, Math.floor(at / png.width)];
    png.data.set(
      [x % CELL < 16 ? 250 : 30, y < 32 ? 220 : 40, 60 * Math.floor(x / CELL) + height / 2, 255],
      4 * at,
    );
  }
  return PNG.sync.write(png);
}

function layer(id, attributes, gidAt) {
  const cells = Array.from(
    { length: COLUMNS * ROWS },
    (_, at) => gidAt(at % COLUMNS, Math.floor(at / COLUMNS)) || 0,
  );
  return `<layer id="${id}" name="l${id}" width="${COLUMNS}" height="${ROWS}" ${attributes}><data encoding="csv">${cells}</data></layer>`;
}

function mapText({ objects = "", changed }) {
  const flipped = (gid, flips) => gid + flips * 2 ** 29;
  const tileset = (gid, name, count, height, tiles = "") =>
    `<tileset firstgid="${gid}" name="${name}" tilewidth="${CELL}" tileheight="${height}" tilecount="${count}" columns="${count}">
      <image source="${name}.png" width="${count * CELL}" height="${height}"/>${tiles}</tileset>`;
  const flame = `<tile id="3"><animation><frame tileid="3" duration="300"/><frame tileid="1" duration="300"/></animation></tile>`;
  return `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${COLUMNS}" height="${ROWS}" tilewidth="${CELL}" tileheight="${CELL}">
    ${tileset(GRASS, "ground", 4, CELL, flame)}${tileset(TREE, "tree", 1, 2 * CELL)}
    ${layer(1, "", (x, y) => (x === 7 && y === 5 ? FLAME : GRASS))}
    ${layer(2, "", (x, y) => (y === 0 && flipped(ARROW, x)) || (y === 2 && x === 0 && TREE) || (y === 3 && x === 1 && flipped(TREE, 4)) || (y === 1 && x === 7 && changed && OPEN_CHEST))}
    ${layer(3, 'opacity="0.5" offsetx="8" offsety="-8"', (x, y) => y === 2 && x === 2 && OPEN_CHEST)}
    <objectgroup id="4" name="things">
      <object id="1" gid="${flipped(ARROW, 4)}" x="256" y="96" width="128" height="64" rotation="90"/>${objects}
    </objectgroup></map>`;
}

const FIELDS = `<object id="2" name="start" type="marker" x="32" y="352"><point/></object>
  <object id="3" type="sesame" x="64" y="320" width="64" height="64"><properties>
    <property name="flag" value="open"/><property name="target" value="7,1"/>
    <property name="tile_if_set" value="ground:2"/><property name="tile_if_clear" value="ground:2"/>
  </properties></object>`;

test("flips, tall tiles, layers, pictures and changed tiles look as in Tiled, and animations run", async (t) => {
  const [adventures, reference] = [scratchFolder(), scratchFolder()];
  const maps = join(adventures, "sample/maps");
  mkdirSync(maps, { recursive: true });
  for (const folder of [maps, reference]) {
    writeFileSync(join(folder, "ground.png"), picture(4, CELL));
    writeFileSync(join(folder, "tree.png"), picture(1, 2 * CELL));
  }
  writeFileSync(join(maps, "yard.tmx"), mapText({ objects: FIELDS }));
  writeFileSync(
    join(maps, "../adventure.toml"),
    'title = "Yard"\nstart = "yard:start"\n[[heroes]]\nname = "Ada"\n',
  );

  const [server, browser] = await Promise.all([
    Server.start(t, ["--adventures", adventures]),
    Browser.start(t),
  ]);
  const room = await server.openRoom({ name: "Friday", adventure: "sample" });
  const player = await Bot.join(room.playLink, { name: "Ada" });
  const watcher = await browser.enter(room.watchLink);
  const canvas = await watcher.picture(/Map of/);

  const drawn = async (row, rows) =>
    Buffer.from(
      await canvas.evaluate(
        (element, [width, height, top, part]) => {
          const [x, y] = [element.width - width, element.height - height].map(
            (spare) => -Math.round(-spare / 2),
          );
          return btoa(
            Array.from(
              element.getContext("2d").getImageData(x, y + top, width, part).data,
              (byte) => String.fromCharCode(byte),
            ).join(""),
          );
        },
        [COLUMNS * CELL, ROWS * CELL, row * CELL, rows * CELL],
      ),
      "base64",
    );
  const looksAsInTiled = async (changed) => {
    writeFileSync(join(reference, "yard.tmx"), mapText({ changed }));
    const env = { ...process.env, HOME: reference, QT_QPA_PLATFORM: "offscreen" };
    execFileSync("tmxrasterizer", ["--no-smoothing", "yard.tmx", "yard.png"], {
      cwd: reference,
      env,
      stdio: "ignore",
    });
    // It widens the picture by the layer's offset, to the right and at the top.
    const tiled = new PNG({ width: COLUMNS * CELL, height: ROWS_COMPARED * CELL });
    PNG.bitblt(
      PNG.sync.read(readFileSync(join(reference, "yard.png"))),
      tiled,
      0,
      8,
      tiled.width,
      tiled.height,
      0,
      0,
    );
    const isSame = (ours) => ours.every((byte, at) => Math.abs(byte - tiled.data[at]) <= 3);
    await until("Tiled's picture", async () => isSame(await drawn(0, ROWS_COMPARED)));
    return tiled.data;
  };

  const before = await looksAsInTiled(false);
  const frame = await drawn(5, 1);
  await until("the flame's next frame", async () => !frame.equals(await drawn(5, 1)));
  await player.play({
    adventure: { step: { direction: "DIRECTION_EAST", from: { map: "yard", x: 0, y: 5 } } },
  });
  assert(!before.equals(await looksAsInTiled(true)));
});

test("grass frays into its neighbour, night falls but for torch and lamp, and fog hides the rest", async (t) => {
  const folder = join(scratchFolder(), "moor");
  mkdirSync(join(folder, "maps"), { recursive: true });
  const [RED, GREEN] = [
    [200, 0, 0],
    [0, 200, 0],
  ];
  const colours = new PNG({ width: 3 * CELL, height: CELL });
  for (let at = 0; at < 3 * CELL * CELL; at++)
    colours.data.set([...(at % (3 * CELL) < CELL ? GREEN : RED), 255], 4 * at);
  writeFileSync(join(folder, "maps/ground.png"), PNG.sync.write(colours));
  const tile = (id, name, value) =>
    `<tile id="${id}"><properties><property name="${name}" type="int" value="${value}"/></properties></tile>`;
  // Green in the first column, then red, with a lamp in column 12.
  const cells = Array.from({ length: 80 * 3 }, (_, at) => ({ 0: 1, 12: 3 })[at % 80] ?? 2);
  writeFileSync(
    join(folder, "maps/moor.tmx"),
    `<map version="1.8" orientation="orthogonal" width="80" height="3" tilewidth="${CELL}" tileheight="${CELL}">
      <tileset firstgid="1" name="ground" tilewidth="${CELL}" tileheight="${CELL}" tilecount="3" columns="3">
        <image source="ground.png" width="${3 * CELL}" height="${CELL}"/>
        ${tile(0, "terrain", 2)}${tile(1, "terrain", 1)}${tile(2, "glow", 1)}</tileset>
      <layer id="1" name="ground" width="80" height="3"><data encoding="csv">${cells}</data></layer>
      <objectgroup id="2"><object id="1" name="start" type="marker" x="160" y="160"><point/></object></objectgroup></map>`,
  );
  writeFileSync(
    join(folder, "adventure.toml"),
    'title = "Moor"\nstart = "moor:start"\n[[heroes]]\nname = "Ada"\n',
  );
  const [server, browser] = await Promise.all([
    Server.start(t, ["--adventures", folder]),
    Browser.start(t),
  ]);
  const room = await server.openRoom({ name: "Friday", adventure: "moor" });
  const player = await Bot.join(room.playLink, { name: "Ada" });
  const device = { viewport: { width: 4000, height: 800 } };
  const watcher = await browser.enter(room.watchLink, { device });
  const canvas = await watcher.picture(/Map of/);
  // In the middle row, `x` cells from the map's left edge.
  const colourAt = (x) =>
    canvas.evaluate(
      (element, left) => [
        ...element
          .getContext("2d")
          .getImageData(left, element.height / 2, 1, 1)
          .data.slice(0, 3),
      ],
      Math.round(x * CELL),
    );
  const redAt = async (x) => (await colourAt(x))[0];

  await until("the ground", async () => (await redAt(9.5)) === 200);
  assert.deepEqual(await Promise.all([0.97, 1.02, 1.5].map(colourAt)), [GREEN, GREEN, RED]);
  const [{ patches }] = (await Bot.snapshot(room.watchLink)).adventure.maps;
  const edge = Math.max(...patches.map(({ x, width }) => x + width));
  const [clear, misty, hidden] = await Promise.all([edge - 2, edge - 0.6, edge + 1].map(redAt));
  assert(
    clear === 200 && misty < 150 && misty > hidden && hidden < 20,
    `${[clear, misty, hidden]}`,
  );

  await player.play({ adventure: { wait: { minutes: 14 * 60 } } });
  await until("the night", async () => (await redAt(9.5)) < 60);
  const [torch, lamp] = await Promise.all([3.5, 12.5].map(redAt));
  assert(torch > 160 && lamp > 160, `${[torch, lamp]}`);
});
