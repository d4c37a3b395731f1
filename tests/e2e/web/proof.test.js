// The page's verifier and reducer, without a browser, on what a real server produced.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromWeb } from "../../../web/tests/support/sources.js";
import { Bot } from "../support/bot.js";
import { verdictOn } from "../support/campaign.js";
import { Chance } from "../support/chance.js";
import { Server } from "../support/server.js";
import { until } from "../support/until.js";

const web = await importFromWeb(
  "./proof/verify",
  "./proof/hashes",
  "./room/view",
  "proto/dice_log",
  "proto/event",
  "proto/roll",
  "@bufbuild/protobuf",
);

/** Each fails always or for some faces. */
const failing = [
  "6 / (d3 - 2)",
  "clamp(1, d6, 3)",
  "d(d3 - 2)",
  "(d2 * 6000)d1",
  "d6min9rr<7",
  "0d6!>0",
  "0d100t(d2 * 9000)",
  "d2 * 9007199254740992",
  "2d6min9007199254740992",
  "@nothing",
];

function randomFormula(chance, depth = 2) {
  const inner = () =>
    depth > 0 ? randomFormula(chance, depth - 1) : chance.of("2", "@wisdom", "0.5", "d3");
  const amount = () => chance.of("1", "2", "3", "(d3)", "(1 - 2)");
  const test = () => chance.of("1", "=2", "==3", "<2", "<= 1", ">5", "≥6", ">(d2 + 4)", "<-1");
  const modifier = () =>
    chance.of(
      "",
      "kh",
      "K2",
      "d1",
      "!",
      "!!",
      "[Feuer ≥]",
      " [x]",
      `kl${amount()}`,
      `dh${amount()}`,
      `ro${test()}`,
      `rr${test()}`,
      `!${test()}`,
      `min${amount()}`,
      "max4",
    );
  const dice = () =>
    chance.of("", "0", "3", "5", "(d4)") +
    chance.of("d6", "W8", "D10", "dF", "d%", "d(2 * d3)", "d100t(2)", "d100t(-1)", "d@wisdom") +
    modifier() +
    modifier() +
    chance.of("", "", "[a]>=4", "[a]>3f1");
  return chance.of(
    dice,
    dice,
    dice,
    () => `${inner()} ${chance.of("+", "-", "−", "*", "×")} ${dice()}`,
    () => `-(${inner()}) / ${chance.of("2", "3", "d4")}`,
    () => `(${inner()}) ${chance.of("<", "≤", "==", "!=", ">")} ${dice()}`,
    () => `(${inner()} ${chance.of("and", "OR", "und nicht", "oder")} ${dice()})`,
    () => `(if ${inner()} then ${inner()} else\n${dice()})`,
    () => `${chance.of("floor", "ceil", "Round", "abs")}((${inner()}) / -2)`,
    () => `${chance.of("min", "max")}(${inner()}, 3, ${dice()})`,
    () => `clamp(${inner()}, 2, 9)`,
    () => `${dice()} + ${chance.of(...failing)}`,
  )();
}

async function evening(t, formulas) {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", ruleset: "classic-d20" });
  const host = await Bot.join(room.hostLink, { name: "Ada" });
  const { commitment } = host.welcome.snapshot.fairness;
  await host.play({ roll: { formula: "d20" } });
  await host.play({ contribute: { commitment, contribution: "ab".repeat(16) } });
  await host.play({ roll: { formula: "3d6", hidden: true } });
  // Some are refused, such as those that would never end.
  await Promise.all(formulas.map((formula) => host.ask({ roll: { formula } })));
  await host.play({ reveal: {} });
  await host.play({ roll: { attempt: { attribute: "stealth" } } });
  const exportFor = async (token) => {
    const headers = { authorization: `Bearer ${token}` };
    return web.readLog(
      await (await fetch(`${server.url}/api/rooms/${room.room}/dice-log`, { headers })).text(),
    );
  };
  return { room, host, exportFor };
}

/** As a server would that covers its tracks. */
function hashAgain(log) {
  log.entries.forEach((entry, index) => {
    entry.index = BigInt(index);
    entry.previous = log.entries[index - 1]?.hash ?? web.NO_PREVIOUS;
    entry.hash = web.entryHash(entry);
  });
}

test("the page rolls every form of the language as the server did", async (t) => {
  const chance = new Chance(11);
  const { room, host, exportFor } = await evening(
    t,
    Array.from({ length: 400 }, () => randomFormula(chance)),
  );
  const watched = await web.verify(await exportFor(room.watchToken));
  assert.deepEqual([watched.fault, watched.unrevealed, watched.sealed], [undefined, 1, 1]);
  assert(watched.verified > 250, `only ${watched.verified} formulas were rolled`);
  const shown = host.events
    .filter((event) => event.rolled && !event.audience && !event.rolled.check)
    .map(({ seat, rolled }) => ({ seat, roll: web.fromJson(web.RolledSchema, rolled) }));
  assert(shown.filter(({ roll }) => roll.error).length > 20);
  for (const each of shown) assert(web.isProved(watched, each), each.roll.formula);
  assert.equal(verdictOn(web.toJson(web.DiceLogSchema, await exportFor(room.watchToken))).ok, true);

  await host.play({ reveal: { hidden: true } });
  const opened = await web.verify(await exportFor(room.watchToken));
  assert.deepEqual([opened.verified, opened.sealed], [watched.verified + 1, 0]);
});

test("the page names what was changed, left out or added", async (t) => {
  const { room, exportFor } = await evening(t, ["10d20", "d6 + 1"]);
  const honest = await exportFor(room.hostToken);
  const place = honest.entries.findIndex(({ kind }) => kind.value.formula === "10d20");
  const rollOf = (log) => log.entries[place].kind.value;
  const entryOf = (log, wanted) => log.entries.find(({ kind }) => kind.case === wanted).kind;
  const nothing = { commitments: [], contributions: [], hashes: [], rolls: [] };
  const faultAfter = async (forge, { covered, seen } = {}) => {
    const log = structuredClone(honest);
    forge(log);
    if (covered) hashAgain(log);
    return (await web.verify(log, { ...nothing, ...seen })).fault ?? "none";
  };
  const otherFace = (log) => (rollOf(log).faces[2] = (rollOf(log).faces[2] % 20) + 1);
  const leaveOut = (log) => log.entries.splice(place, 1);
  const double = (log) => log.entries.splice(place, 0, structuredClone(log.entries[place]));
  const covered = true;

  assert.equal(await faultAfter(() => {}, { covered }), "none");
  assert.match(
    await faultAfter(otherFace),
    new RegExp(`^Entry ${place}, the roll of 10d20, was changed`),
  );
  assert.match(await faultAfter(otherFace, { covered }), /die 3 shows \d+, but the secret gives/);
  assert.match(await faultAfter((log) => rollOf(log).total++, { covered }), /its dice give/);
  assert.match(
    await faultAfter((log) => (rollOf(log).formula = "10d20 ?"), { covered }),
    /cannot be rolled again/,
  );
  assert.equal(await faultAfter(leaveOut), `Entry ${place} was left out.`);
  assert.match(await faultAfter(double), /An entry was added/);
  assert.match(await faultAfter(double, { covered }), /was added: its turn/);
  assert.match(
    await faultAfter((log) => (entryOf(log, "revealed").value.secret = "00".repeat(32)), {
      covered,
    }),
    /not the secret/,
  );
  assert.match(await faultAfter((log) => entryOf(log, "sealed").value.rolled.total++), /its seal/);

  assert.match(await faultAfter((log) => rollOf(log).groups.push({})), /more than its hash covers/);
  const commitAgain = (log) => {
    const open = log.entries.filter(({ kind }) => kind.case === "committed" && !kind.value.hidden);
    open[1].kind.value.commitment = open[0].kind.value.commitment;
  };
  assert.match(await faultAfter(commitAgain, { covered }), /used before/);

  // A log that agrees with itself fails only on what the client kept.
  assert.equal(await faultAfter(leaveOut, { covered }), "none");
  const forgeries = [
    [{ hashes: [honest.entries.at(-1).hash] }, /not the log that you were shown/],
    [{ rolls: [{ seat: 1, roll: rollOf(honest) }] }, /10d20 that you were shown/],
    [{ contributions: ["cd".repeat(16)] }, /Your contribution/],
    [{ commitments: ["cd".repeat(32)] }, /A commitment/],
  ];
  for (const [seen, fault] of forgeries)
    assert.match(await faultAfter(leaveOut, { covered, seen }), fault);
  for (const text of ["", "[]", '{"format":"other"}'])
    assert.throws(() => web.readLog(text), /no dice log/);
});

test("a mark covers all that is on screen", async (t) => {
  const { room, host, exportFor } = await evening(t, []);
  await host.play({ tray: { edit: { part: "SHEET_PART_CONDITION", id: "helped", value: 1 } } });
  const events = await host.play({ roll: { attempt: {} } });
  const honest = web.fromJson(web.RolledSchema, events.find((event) => event.rolled).rolled);
  await host.play({ reveal: {} });
  const log = await exportFor(room.watchToken);
  const findings = await web.verify(log);
  assert(web.isProved(findings, { seat: 1, roll: honest }));
  assert(!web.isProved(findings, { seat: 2, roll: honest }));

  const lies = [
    ({ groups }) => groups[0].dice[0].value++,
    ({ groups }) => groups[0].dice[0].faces[0]++,
    ({ groups }) => (groups[0].dice[0].dropped = !groups[0].dice[0].dropped),
    ({ groups }) => groups[0].total++,
    ({ groups }) => groups[0].sides++,
    ({ groups }) => (groups[0].label = "Fire"),
    ({ groups }) => groups.pop(),
    ({ check }) => check.measure++,
    ({ check }) => check.target++,
    ({ check }) => (check.bandTitle = "Triumph"),
    ({ check }) => (check.success = !check.success),
    ({ check }) => check.words.push("with Hope"),
    ({ check }) => check.conditions.pop(),
    (roll) => roll.total++,
    (roll) => (roll.against = "Ogre"),
    (roll) => (roll.outcomeHashed = false),
  ];
  for (const lie of lies) {
    const shown = { seat: 1, roll: structuredClone(honest) };
    lie(shown.roll);
    assert(!web.isProved(findings, shown), String(lie));
    const seen = { commitments: [], contributions: [], hashes: [], rolls: [shown] };
    assert.match((await web.verify(log, seen)).fault, /that you were shown was changed/);
  }
});

test("a whispered roll is marked only for who whispered it", async (t) => {
  const { host, exportFor } = await evening(t, []);
  const events = await host.play({ roll: { formula: "9d20", to: [1] } });
  const roll = web.fromJson(web.RolledSchema, events.find((event) => event.rolled).rolled);
  await host.play({ reveal: { hidden: true } });
  const findings = await web.verify(await exportFor(host.welcome.seatToken));
  const markFor = (token) => web.isProved(findings, { seat: 1, roll }, token);
  assert.deepEqual([markFor(host.welcome.seatToken), markFor("another's")], [true, false]);
});

test("a snapshot and the later events give the later snapshot", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom();
  const watcher = await Bot.join(room.watchLink);
  const host = await Bot.join(room.hostLink, { name: "Ada" });
  const reduce = (bot) =>
    bot.events
      .map((event) => web.fromJson(web.EventSchema, event))
      .reduce(web.applyEvent, web.fromJson(web.SnapshotSchema, bot.welcome.snapshot));
  const step = (way) => {
    const { map, x, y } = reduce(host).adventure.party.place;
    return host.play({
      adventure: { step: { direction: `DIRECTION_${way}`, from: { map, x, y } } },
    });
  };
  const choose = (choice, text) => {
    const prompt = reduce(host).prompts.find(({ choices }) =>
      choices.some(({ id }) => id === choice),
    );
    return host.play({ choose: { prompt: prompt.id, choice, text } });
  };

  await step("WEST");
  await host.play({ adventure: { talk: {} } });
  await choose("buy:rope");
  for (const way of ["EAST", "NORTH", "NORTH", "WEST", "WEST", "NORTH", "NORTH"]) await step(way);
  await host.play({ adventure: { open: { menu: "MENU_GAME_MASTER" } } });
  await choose("places");
  await choose(
    reduce(host).prompts[0].choices.find(({ wantsText }) => wantsText).id,
    "meadow:18,12",
  );
  for (let steps = 0; !reduce(host).adventure.fight; steps++)
    await step(steps % 2 ? "WEST" : "EAST");
  await choose("defend");
  const commands = [
    { table: { rack: { balls: 16 } } },
    { table: { press: "TABLE_BUTTON_FRICTION_UP" } },
    { table: { press: "TABLE_BUTTON_MENU" } },
    { table: { shoot: { aimX: 1, speed: 3 } } },
    {
      contribute: {
        commitment: host.welcome.snapshot.fairness.commitment,
        contribution: "ab".repeat(16),
      },
    },
    { tray: { addCharacter: "Guard" } },
    { tray: { addCharacter: "Thief" } },
    { tray: { removeCharacter: 1001 } },
    { tray: { ask: { seats: [1], attempt: {} } } },
    { tray: { setRuleset: { id: "forged" } } },
    { roll: { attempt: { spends: { push: 1 } }, hidden: true } },
    { reveal: { hidden: true } },
    { reveal: {} },
    { host: { lock: true } },
    { watcherChat: { text: "Welcome." } },
  ];
  for (const command of commands) await host.play(command);
  await host.play({ chat: { text: "The end." } });
  await until("the last line", () => watcher.events.some((event) => event.chatted));

  for (const [bot, token] of [
    [watcher, room.watchToken],
    [host, host.welcome.seatToken],
  ]) {
    const later = (await Bot.join(room.watchLink, { token })).welcome.snapshot;
    const plain = (snapshot) => web.toJson(web.SnapshotSchema, snapshot);
    assert.deepEqual(plain(reduce(bot)), plain(web.fromJson(web.SnapshotSchema, later)));
  }
});
