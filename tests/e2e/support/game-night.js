import assert from "node:assert/strict";

import { Bot } from "./bot.js";

/** Fetches the page and all that it names. */
async function loadPage(link) {
  const page = await (await fetch(link)).text();
  const paths = [...page.matchAll(/(?:src|href)="(\/assets\/[^"]+)"/g)].map(([, path]) => path);
  assert(paths.some((path) => path.endsWith(".js")));
  for (const path of paths) {
    const response = await fetch(new URL(path, link));
    assert.equal(response.status, 200, path);
    await response.arrayBuffer();
  }
}

/**
 * Uses every kind of bundled file in a new room of Market Day: loads the page and a picture,
 * walks, rolls, shoots and chats. Returns the player, who is still connected.
 */
export async function playGameNight({ playLink, watchLink }) {
  await loadPage(watchLink);
  const ada = await Bot.join(playLink, { name: "Ada" });
  const before = ada.welcome.snapshot;
  const picture = await fetch(new URL(before.adventure.heroes[0].sprite.image, playLink));
  assert.equal(Buffer.from(await picture.arrayBuffer()).toString("latin1", 1, 4), "PNG");

  const from = before.adventure.party.place;
  await ada.play({ adventure: { step: { direction: "DIRECTION_WEST", from } } });
  const rolls = await ada.play({ roll: { formula: "2d6" } });
  assert.equal(rolls.find((event) => event.rolled).rolled.faces.length, 2);
  await ada.play({ table: { shoot: { ball: 0, aimX: -1, speed: 0.05 } } });
  await ada.play({ chat: { text: "Good night" } });

  const after = await Bot.snapshot(watchLink);
  assert.equal(after.adventure.party.place.x, from.x - 1);
  assert.equal(after.table.state.counters.shots, 1);
  assert.match(JSON.stringify(after.log), /Good night/);
  return ada;
}
