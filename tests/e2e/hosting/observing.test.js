import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { ask, metricsOf, metricsUrl, withMetrics } from "../support/http.js";
import { operate, scratchFile, serveFrom, succeed } from "../support/operator.js";
import { scratchFolder, sourceFolder } from "../support/programs.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

test("metrics count what happens, on a port of their own", async (t) => {
  const server = await Server.start(t, ["--no-room", ...withMetrics]);
  const room = await server.openRoom();
  const ada = await Bot.join(room.playLink, { name: "Ada" });
  const watcher = await Bot.join(room.watchLink);
  await ada.play({ roll: { formula: "d6" } });
  await ada.play({ roll: { formula: "d8" } });
  await ada.ask({ chat: { text: "" } });
  await watcher.ask({ chat: { text: "Hello" } });
  assert.equal((await ask(`${server.url}/metrics`)).verdict, "404 not_found");

  const metrics = await metricsOf(server);
  for (const [name, value] of Object.entries({
    gasthaus_rooms: 1,
    gasthaus_stored_rooms: 1,
    gasthaus_backup_timestamp_seconds: 0,
    gasthaus_players: 1,
    gasthaus_watchers: 1,
    gasthaus_storage_writable: 1,
    gasthaus_failed_commits_total: 0,
    gasthaus_answer_seconds_count: 4,
    'gasthaus_commands_total{kind="roll"}': 2,
    'gasthaus_commands_total{kind="chat"}': 2,
    'gasthaus_refusals_total{code="invalid_text"}': 1,
    'gasthaus_refusals_total{code="watching"}': 1,
    'gasthaus_refusals_total{code="not_found"}': 1,
  })) {
    assert.equal(metrics[name], value, name);
  }
  assert(metrics.gasthaus_commit_seconds_count >= 4 && metrics.gasthaus_commit_seconds_sum > 0);
  assert(metrics.gasthaus_connections >= 2);

  const manual = readFileSync(join(sourceFolder, "docs/configuration.md"), "utf8");
  const { body } = await ask(await metricsUrl(server));
  for (const [, name] of body.matchAll(/^# TYPE (\w+)/gm)) assert(manual.includes(name), name);

  ada.close();
  watcher.close();
  await until("no connections", async () => (await metricsOf(server)).gasthaus_connections === 0);
});

test("metrics follow the stored rooms and the scheduled backups", async (t) => {
  const data = scratchFolder();
  let server = await serveFrom(t, data, [...withMetrics, "--backup-every", "1s"]);
  const stored = async () => (await metricsOf(server)).gasthaus_stored_rooms;
  const began = Math.floor(Date.now() / 1000);
  const { room } = await server.openRoom();
  await server.openRoom();
  const file = scratchFile("friday.room");
  await succeed(data, "admin", "export", room, file);
  await succeed(data, "admin", "import", file, "--new-id");
  assert.match(await operate(data, "admin", "import", file), /^1 .*already/);
  assert.equal(await stored(), 3);
  await succeed(data, "admin", "delete", room, "--yes");
  assert.equal(await stored(), 2);
  await until("a backup", async () => {
    return (await metricsOf(server)).gasthaus_backup_timestamp_seconds >= began;
  });
  assert((await metricsOf(server)).gasthaus_backup_timestamp_seconds <= Date.now() / 1000);

  await server.kill();
  server = await serveFrom(t, data, [...withMetrics, "--backup-every", "off"]);
  assert.equal(await stored(), 2);
  assert.equal((await metricsOf(server)).gasthaus_backup_timestamp_seconds, undefined);
});

for (const [format, read] of Object.entries({
  text: (line) => /^(?<time>\S+) (?<level>[a-z]+) (?<message>.*)$/.exec(line).groups,
  json: JSON.parse,
})) {
  test(`a log in ${format} has a line for each entry, and no token`, async (t) => {
    const server = await Server.start(t, ["--log-format", format, "--log-level", "debug"]);
    const room = await server.openRoom();
    const ada = await Bot.join(room.playLink, { name: "Ada" });
    // Some programs escape the # of a link, which puts the token into the path.
    await ask(room.hostLink.replace("#", "%23"));
    await ask(`${server.url}/?${room.watchToken}`);
    await ask(server.url, { path: '/"quoted"\\\xff' });
    await server.kill("SIGTERM");
    await until("the log's end", () => server.stderr.includes("Stopping"));

    const entries = server.stderr.trimEnd().split("\n").map(read);
    for (const { time } of entries) assert(Math.abs(Date.parse(time) - Date.now()) < 600_000);
    const said = entries.map(({ level, message }) => `${level} ${message}`);
    assert(said.includes(`info Opened room ${room.room}.`));
    assert(said.some((line) => line.startsWith(`debug 127.0.0.1 GET /r/${room.room}%[hidden]:`)));
    assert(said.includes('debug 127.0.0.1 GET /"quoted"\\\\xff: 400'));
    for (const token of [room.hostToken, room.playToken, room.watchToken, ada.welcome.seatToken]) {
      assert(!server.stderr.includes(token));
    }
  });
}
