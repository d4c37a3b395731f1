// Prints the cost of a command beside that of Colyseus, and draws it into the build folder.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { barChart } from "./chart.js";

const build = process.argv[2];
const ROOMS = "500";
const slowSync = { LD_PRELOAD: join(build, "tests/bench/rooms/libslow_sync.so") };

function measure(server, trial, variables = {}) {
  const lines = execFileSync(join(build, "load"), [trial, ROOMS], {
    encoding: "utf8",
    env: { ...process.env, NODE_ENV: "production", ...variables },
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => ({ server, ...JSON.parse(line) }));
}

const peer = measure("Colyseus, relaying", "relay");
const rows = [
  ...peer,
  ...measure("Gasthaus", "rolls"),
  ...measure("Gasthaus, syncs 5 ms slower", "rolls", slowSync),
].sort((a, b) => a.load.localeCompare(b.load));

console.log("| Load | Server | Commands/s | CPU µs each | Of the peer's | Median ms | 99% ms |");
console.log("|---|---|---|---|---|---|---|");
for (const { load, server, perSecond, cpuMicroseconds, medianMs, p99Ms } of rows) {
  const ratio = cpuMicroseconds / peer.find((row) => row.load === load).cpuMicroseconds;
  const cells = [load, server, perSecond, cpuMicroseconds, ratio.toFixed(2), medianMs, p99Ms];
  console.log(`| ${cells.join(" | ")} |`);
}

const chart = join(build, "commands.svg");
const bars = rows.map((row) => ({
  group: row.load === "steady" ? "1,000 commands a second" : "Saturated",
  label: row.server,
  value: row.cpuMicroseconds,
  ours: !peer.includes(row),
}));
writeFileSync(chart, barChart("Server CPU for one command, in µs. Shorter is better.", bars));
console.log(`The chart is ${chart}.`);
