// Prints the cost of a command beside that of Colyseus, and draws it into the build folder.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { barChart } from "./chart.js";

const build = process.argv[2];
const ROOMS = "500";
const ROUNDS = 3;
const PEER = "Colyseus, relaying";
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

// The servers take turns, since a shared machine's speed drifts.
const rounds = Array.from({ length: ROUNDS }, () => [
  ...measure(PEER, "relay"),
  ...measure("Gasthaus", "rolls"),
  ...measure("Gasthaus, syncs 5 ms slower", "rolls", slowSync),
]);
for (const round of rounds) {
  for (const row of round) {
    const peer = round.find(({ server, load }) => server === PEER && load === row.load);
    row.ratio = row.cpuMicroseconds / peer.cpuMicroseconds;
  }
}

const rows = rounds[0]
  .map(({ server, load }, index) => {
    const sorted = (figure) => rounds.map((round) => round[index][figure]).sort((a, b) => a - b);
    const figures = ["perSecond", "cpuMicroseconds", "medianMs", "p99Ms"];
    const medians = figures.map((figure) => [figure, sorted(figure)[Math.floor(ROUNDS / 2)]]);
    return { server, load, ratios: sorted("ratio"), ...Object.fromEntries(medians) };
  })
  .sort((a, b) => a.load.localeCompare(b.load));

console.log("| Load | Server | Commands/s | CPU µs each | Of the peer's | Median ms | 99% ms |");
console.log("|---|---|---|---|---|---|---|");
for (const { load, server, perSecond, cpuMicroseconds, ratios, medianMs, p99Ms } of rows) {
  const shares = server === PEER ? "" : ratios.map((ratio) => ratio.toFixed(2)).join(", ");
  const cells = [load, server, perSecond, cpuMicroseconds, shares, medianMs, p99Ms];
  console.log(`| ${cells.join(" | ")} |`);
}

const chart = join(build, "commands.svg");
const bars = rows.map((row) => ({
  group: row.load === "steady" ? "1,000 commands a second" : "Saturated",
  label: row.server,
  value: row.cpuMicroseconds,
  ours: row.server !== PEER,
}));
writeFileSync(chart, barChart("Server CPU for one command, in µs. Shorter is better.", bars));
console.log(`The chart is ${chart}.`);
