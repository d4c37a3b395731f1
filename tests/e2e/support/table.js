import { Bot } from "./bot.js";
import { diceLog } from "./campaign.js";
import { until } from "./until.js";

export const edit = (part, id, value, sheet) => ({
  tray: { edit: { sheet, part: `SHEET_PART_${part}`, id, value } },
});
export const pick = (events, choose) => events.flatMap((event) => choose(event) ?? []);
export const rolls = (events) => pick(events, (event) => event.rolled);
export const sheets = (events) => pick(events, (event) => event.tray?.sheetChanged);
export const requests = (events) => pick(events, (event) => event.tray?.requestChanged);
export const valueOn = (sheet, id) => sheet.lines.find((line) => line.name.id === id).value;

export function oddsFor(bot, roll) {
  const ticket = ++bot.lastId;
  bot.send({ preview: { ticket, roll } });
  return until("odds", () => bot.frames.find((frame) => frame.odds?.ticket === ticket)?.odds);
}

/** A whole sheet: the bot's own, or that of a character. */
export async function askForSheet(bot, character = 0) {
  const known = bot.frames.length;
  bot.send({ askForSheet: character });
  const { sheet, error } = await until("a sheet", () =>
    bot.frames.slice(known).find((frame) => frame.sheet ?? frame.error),
  );
  return sheet ?? error.code;
}

/** A new room with the host Ada, the players Ben and Cleo, and a watcher. */
export async function sitDown(server, ruleset) {
  const room = await server.openRoom({ name: "Friday", ruleset });
  const host = await Bot.join(room.hostLink, { name: "Ada" });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  const cleo = await Bot.join(room.playLink, { name: "Cleo" });
  const watcher = await Bot.join(room.watchLink);

  /** Waits until these have had all events so far. */
  async function settle(bots = [ben, cleo, watcher]) {
    const [{ seq }] = await host.play({ chat: { text: "Sync" } });
    await until("all to hear", () =>
      bots.every((bot) => bot.events.some((event) => event.seq === seq)),
    );
  }

  /** All that Cleo and watchers got, or would get by joining, resuming or exporting now. */
  async function knownToOthers() {
    const bots = [cleo, watcher, await Bot.join(room.watchLink)];
    bots.push(await Bot.join(room.watchLink, { since: 0 }));
    await settle(bots);
    bots.push(await Bot.join(room.playLink, { token: cleo.welcome.seatToken }));
    const exports = [room.watchToken, cleo.welcome.seatToken].map((token) =>
      diceLog(server, room, token),
    );
    return JSON.stringify([bots.map((bot) => bot.frames), await Promise.all(exports)]);
  }
  return { room, host, ben, cleo, watcher, settle, knownToOthers };
}
