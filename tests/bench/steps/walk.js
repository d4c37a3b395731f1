import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildFolder, scratchFolder } from "../../e2e/support/programs.js";
import { cpuSeconds } from "../cpu-seconds.js";

const STEPS = Number(process.env.STEPS ?? 2_000_000);
const TILESET = join(buildFolder, "share/gasthaus/tilesets/gasthaus-town.tsx");

/** A square meadow with a lever on every hundredth cell. */
function meadow(side) {
  const levers = Array.from({ length: (side / 10) ** 2 }, (_, index) => {
    const [x, y] = [index % (side / 10), Math.floor(index / (side / 10))];
    return `<object id="${index + 1}" type="toggle_flags" x="${x * 320}" y="${y * 320}" width="32"
      height="32"><properties><property name="flags" value="lever"/></properties></object>`;
  });
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="32" tileheight="32">
    <tileset firstgid="1" source="${TILESET}"/><layer width="${side}" height="${side}">
    <data encoding="csv">${new Array(side * side).fill(1).join(",")}</data></layer>
    <objectgroup>${levers.join("")}</objectgroup></map>`;
}

/** In microseconds of CPU time, while the party mows the whole meadow again and again. */
function costOfStep(side) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "maps"));
  writeFileSync(join(folder, "maps/meadow.tmx"), meadow(side));
  writeFileSync(join(folder, "adventure.toml"), 'start = "meadow:0,0"\n[[heroes]]\nname = "Ada"\n');
  const rows = Array.from({ length: STEPS / side }, (_, row) => {
    const onward = Math.floor(row / (side - 1)) % 2 === 0 ? "south" : "north";
    return `${row % 2 === 0 ? "east" : "west"} ${side - 1}\n${onward}\n`;
  });
  const [walking, loading] = [rows.join(""), ""].map((script) => {
    writeFileSync(join(folder, "walk"), script);
    const program = join(buildFolder, "gasthaus");
    return cpuSeconds([program, "play", folder, "--script", join(folder, "walk")], 3);
  });
  return ((walking - loading) / STEPS) * 1e6;
}

const [small, large] = [20, 1000].map(costOfStep);
console.log(`A step, over ${STEPS} of them (CPU microseconds)`);
console.log(`  20 x 20 cells, 4 fields           ${small.toFixed(2)}`);
console.log(
  `  1000 x 1000 cells, 10,000 fields  ${large.toFixed(2)}  ratio ${(large / small).toFixed(2)}`,
);
