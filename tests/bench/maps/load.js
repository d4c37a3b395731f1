import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { buildFolder, scratchFolder } from "../../e2e/support/programs.js";
import { cpuSeconds } from "../cpu-seconds.js";

const SIDE = 1000;
const FIELDS = 10_000;
const TILESET = join(buildFolder, "share/gasthaus/tilesets/gasthaus-town.tsx");

/** Three layers of the tileset's first 32 tiles, none of which is solid. The upper are sparse. */
function layers(encode) {
  let seed = 1;
  const next = () => (seed = (seed * 48_271) % 2_147_483_647);
  return [1, 3, 10].map((oneIn) => {
    const gids = Uint32Array.from({ length: SIDE * SIDE }, () =>
      next() % oneIn === 0 ? 1 + (next() % 32) : 0,
    );
    return `<layer name="1 in ${oneIn}" width="${SIDE}" height="${SIDE}">${encode(gids)}</layer>`;
  });
}

function field(index) {
  const [type, properties] = [
    ["text", { text: `Milestone ${index}` }],
    ["teleport", { to: `${index % SIDE},${index % 997}`, set: "travelled" }],
    ["gold", { flag: `hoard_${index}`, amount: 5, tile: "open_chest" }],
    ["shop", { items: "rope", sell_index: 120 }],
  ][index % 4];
  const list = Object.entries(properties).map(
    ([name, value]) => `<property name="${name}" value="${value}"/>`,
  );
  const [x, y] = [(index % 100) * 320, Math.floor(index / 100) * 320];
  return `<object id="${index + 1}" type="${type}" x="${x}" y="${y}" width="64" height="32">
    <properties>${list.join("")}</properties></object>`;
}

function mapText(encode) {
  return `<map orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="32" tileheight="32">
    <tileset firstgid="1" source="${TILESET}"/>${layers(encode).join("\n")}
    <objectgroup>${Array.from({ length: FIELDS }, (_, index) => field(index)).join("\n")}</objectgroup>
  </map>`;
}

/** Returns the path of its map, which is yet to be written. */
function newAdventure(extension) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "maps"));
  const text = 'start = "world:0,0"\n[[heroes]]\nname = "Ada"\n[items.rope]\nprice = 10\n';
  writeFileSync(join(folder, "adventure.toml"), text);
  return join(folder, `maps/world.${extension}`);
}

const [csv, zlib, json] = ["tmx", "tmx", "tmj"].map(newAdventure);
const asCsv = (gids) => `<data encoding="csv">${gids.join(",")}</data>`;
const asZlib = (gids) =>
  `<data encoding="base64" compression="zlib">${deflateSync(gids).toString("base64")}</data>`;
writeFileSync(csv, mapText(asCsv));
writeFileSync(zlib, mapText(asZlib));
cpuSeconds(["tiled", "--export-map", "json", csv, json], 1);

console.log(`Loading ${SIDE} x ${SIDE} cells in three layers, with ${FIELDS} fields (CPU seconds)`);
for (const [format, map] of Object.entries({ "TMX, CSV": csv, "TMX, zlib": zlib, TMJ: json })) {
  const ours = cpuSeconds([join(buildFolder, "gasthaus"), "check", join(map, "../..")]);
  // With no layer to show, it reads the map and draws nothing.
  const picture = join(map, "../../empty.png");
  const tiled = cpuSeconds(["tmxrasterizer", "--size", "1", "--show-layer", "none", map, picture]);
  console.log(
    `  ${format.padEnd(9)}  gasthaus check ${ours.toFixed(2)}  tmxrasterizer ${tiled.toFixed(2)}` +
      `  ratio ${(ours / tiled).toFixed(2)}`,
  );
}
