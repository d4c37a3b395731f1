import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { ask } from "../support/http.js";
import { gasthaus, scratchFolder, sourceFolder } from "../support/programs.js";
import { Server } from "../support/server.js";

function file(content) {
  const path = join(scratchFolder(), "gasthaus.toml");
  writeFileSync(path, content);
  return path;
}

const show = (args, env = {}) => gasthaus(["serve", "--show-config", ...args], { env });

/** What a server would run with, by key. A key that is not set has null. */
function settings(args, env) {
  const { status, stdout, stderr } = show(args, env);
  assert.equal(status, 0, stderr);
  const values = {};
  let section = "";
  for (const [, heading, unset, name, value] of stdout.matchAll(
    /^(?:\[(\w+)]|(# )?(\w+) = (.*))/gm,
  )) {
    if (heading) section = `${heading}.`;
    else values[section + name] = unset ? null : JSON.parse(value);
  }
  return values;
}

test("a flag overrides a variable, which overrides the file", () => {
  const config = file(
    'shard = "a"\nlan = true\ndata = "rooms"\n[backup]\nkeep = 1\nevery = "6 hours"',
  );
  const env = { GASTHAUS_CONFIG: config, GASTHAUS_SHARD: "b", GASTHAUS_BACKUP_KEEP: "2" };
  const values = settings(["--shard", "c", "--lan=false"], { ...env, GASTHAUS_BACKUP_EVERY: "" });
  assert.deepEqual(
    [values.shard, values["backup.keep"], values["backup.every"], values.listen, values.data],
    ["c", 2, "6h", "127.0.0.1:8080", join(dirname(config), "rooms")],
  );
});

test("values are read as people write them", () => {
  const toml = `Public_URL = " HTTPS://Games.Example.org:443/ "
    trusted_proxies = ["10.1.2.3/8", "::1"]
    expiry.unplayed = false
    [Limits]
    queue_size = "1.5 MiB"
    room_size = 5_000_000_000`;
  const expected = {
    ...settings([]),
    public_url: "https://games.example.org",
    trusted_proxies: ["10.0.0.0/8", "::1"],
    "expiry.unplayed": "off",
    "limits.queue_size": "1536 KiB",
    "limits.room_size": "5000000000 B",
  };
  const windows = "\ufeff" + toml.replaceAll("\n", "\r\n");
  for (const saved of [toml, windows, Buffer.from(windows, "utf16le")]) {
    assert.deepEqual(settings(["--config", file(saved)]), expected);
  }
  assert.deepEqual(settings(["--config", file(show(["--config", file(toml)]).stdout)]), expected);
});

test("all faults are named at once, each with its place and advice", () => {
  const config = file(`lisen = "x"\nroom_key = "sesame"\nlevel = "info"
    [limits]\nhandshake_time = 15\npublic_url = "x"\nseats_per_room = 0`);
  const env = { GASTHAUS_PORT: "80", GASTHAUS_LOGLEVEL: "x", GASTHAUS_TRUSTED_PROXIES: "nginx" };
  const { status, stderr } = show(["--config", config], env);
  assert.equal(status, 1);
  for (const fault of [
    /toml:1: There is no key 'lisen'. Did you mean 'listen'\?/,
    /toml:2: room_key: Use 8 to 200 characters/,
    /toml:3: .* Did you mean 'level' in \[log]\?/,
    /toml:5: limits.handshake_time: '15' is not a time with a unit/,
    /toml:6: .* Did you mean 'public_url', above the first \[section]\?/,
    /toml:7: limits.seats_per_room: '0' is not a whole number from 1 to 1000/,
    /GASTHAUS_PORT: .* Did you mean GASTHAUS_LISTEN\?/,
    /GASTHAUS_LOGLEVEL: .* Did you mean GASTHAUS_LOG_LEVEL\?/,
    /GASTHAUS_TRUSTED_PROXIES: 'nginx' is no IP address/,
  ]) {
    assert.match(stderr, fault);
  }
  assert.doesNotMatch(stderr + show([], { GASTHAUS_ROOM_KEY: "open sesame" }).stdout, /sesame/);
  assert.match(show(["--config", "missing.toml"]).stderr, /missing.toml/);
  assert.equal(show(["--public-url", "https://example.org/games"]).status, 2);
});

test("a time that may mean months is never taken for minutes", () => {
  for (const time of ["6m", "1M"]) {
    const { status, stderr } = show(["--expiry-campaigns", time]);
    assert.equal(status, 2);
    assert.match(stderr, /The units are s, min, h, d, weeks, months and years/);
  }
  const values = settings(["--expiry-campaigns", "1y", "--expiry-unplayed", "6 Months"]);
  assert.deepEqual([values["expiry.campaigns"], values["expiry.unplayed"]], ["365d", "180d"]);
});

test("settings that could not start a server do not pass", () => {
  for (const [toml, fault] of [
    ['tls.certificate = "nope.pem"', /nope.pem as the TLS certificate: No such file/],
    ['adventures = "nope"', /nope/],
    ['metrics.listen = "127.0.0.1:8080"', /metrics.listen: It needs another port/],
    ['lan = true\nmetrics.listen = "127.0.0.1:8080"', /It needs another port/],
    ['listen = "http://127.0.0.1:8080"', /toml:1: listen: .* is not HOST:PORT/],
    ['data = "~/rooms"', /toml:1: data: .* Write the whole path/],
    ['public_url = "https://würfel.example"', /toml:1: public_url: .*'xn--'/],
  ]) {
    const { status, stderr } = show(["--config", file(toml)]);
    assert.equal(status, 1, toml);
    assert.match(stderr, fault);
  }
});

test("the variables that Kubernetes injects are ignored", () => {
  const links = {
    GASTHAUS_PORT: "tcp://10.0.0.1:8080",
    GASTHAUS_PORT_8080_TCP_ADDR: "10.0.0.1",
    GASTHAUS_SERVICE_HOST: "10.0.0.1",
    GASTHAUS_ROUTER_SERVICE_PORT_HTTP: "80",
  };
  assert.deepEqual(settings([], links), settings([]));
});

test("the manual has every key with its default", () => {
  const manual = readFileSync(join(sourceFolder, "docs/configuration.md"), "utf8");
  const rows = new Map(
    [...manual.matchAll(/^\| `([\w.]+)` \|(.*?)\|/gm)].map((row) => row.slice(1)),
  );
  for (const [key, value] of Object.entries({ ...settings([]), data: "gasthaus-data" })) {
    assert(rows.has(key), key);
    if (value && !Array.isArray(value)) assert.equal(rows.get(key).trim(), `\`${value}\``);
  }
});

test("a public server", async (t) => {
  const config = file(`public_url = "https://games.example.org"
    allowed_origins = "https://friends.example.org"
    room_key = "open sesame"`);
  const server = await Server.start(t, ["--config", config]);
  const link = /\/r\/\S+/.exec(server.stdout)[0];

  await t.test("prints links with its public URL, and tells clients of it", async () => {
    assert(server.stdout.includes(`https://games.example.org${link}`));
    const { body } = await ask(`${server.url}/api/catalog`);
    assert.deepEqual([body.publicUrl, body.needsKey], ["https://games.example.org", true]);
  });

  await t.test("opens rooms only for those who know the key", async () => {
    const open = async (headers) =>
      (await ask(`${server.url}/api/rooms`, { json: { name: "x" }, headers })).verdict;
    assert.equal(await open({}), "401 key_needed");
    assert.equal(await open({ authorization: "Bearer open barley" }), "403 wrong_key");
    assert.equal(await open({ authorization: "Bearer open sesame" }), "201");
    assert.doesNotMatch(server.stderr + server.stdout, /sesame|barley/);
  });

  await t.test("serves bots, its own page and allowed sites, and no other site", async () => {
    const friends = "https://friends.example.org";
    for (const origin of [undefined, server.url, "https://games.example.org", friends]) {
      (await Bot.join(server.url + link, { name: "Ada" }, { origin })).close();
    }
    for (const origin of ["null", "http://games.example.org", `${friends}.example.com`]) {
      await assert.rejects(Bot.connect(server.url + link, { origin }), /403/);
      const refused = await ask(`${server.url}/api/odds`, { json: {}, headers: { origin } });
      assert.equal(refused.verdict, "403 wrong_origin");
      assert.equal(refused.headers["access-control-allow-origin"], undefined);
    }
    assert.match(server.stderr, /Refused \S+ Pages of http:\/\/games.example.org may not/);
    const preflight = { method: "OPTIONS", headers: { origin: friends } };
    const { status, headers } = await ask(`${server.url}/api/rooms`, preflight);
    assert.deepEqual([status, headers["access-control-allow-origin"]], [204, friends]);
  });
});
