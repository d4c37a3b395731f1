// Makes the pictures of the README from a real evening: node scripts/screenshots.js
import { join } from "node:path";

import { Browser, PHONE } from "../tests/e2e/support/browser.js";
import { Desktop } from "../tests/e2e/support/desktop.js";
import { sourceFolder } from "../tests/e2e/support/programs.js";
import { Server } from "../tests/e2e/support/server.js";

const endings = [];
const evening = { after: (ending) => endings.push(ending) };
const picture = (name) => join(sourceFolder, "docs/images", `${name}.png`);

async function photograph({ page }, name) {
  await page.locator(".caption").waitFor({ state: "detached" });
  await page.evaluate(() => document.activeElement.blur());
  await page.screenshot({ path: picture(name), animations: "disabled" });
}

try {
  const server = await Server.start(evening);
  const room = await server.openRoom({ name: "Friday night", adventure: "winter-guest" });
  const browser = await Browser.start(evening);
  const ada = await Desktop.enter(evening, room.hostLink, { name: "Ada" });
  const ben = await browser.enter(room.playLink, { name: "Ben" });
  const cleo = await browser.enter(room.playLink, { name: "Cleo", device: PHONE });
  for (const guest of [ben, cleo]) await guest.keepHero();

  for (const y of [22, 19, 17]) await ada.clickCell(20, y);
  await ada.clickCell(23, 15);
  await ben.say("Something for the road?");
  await cleo.say("/roll 4d6kh3+2");
  await ada.logs("4d6kh3+2");
  await ada.choose("buy:apple_pie");
  await ada.pointAt({ x: 1279, y: 799 });
  await ada.screenshot(picture("desktop"));
  await ada.choose("leave");

  await ada.clickCell(20, 13);
  await cleo.say("/roll 2d20kh1+3");
  await cleo.sees("2d20kh1+3", "[role=log]");
  await photograph(cleo, "phone");

  await ada.wait("evening");
  await ben.button("Wide view").click();
  await cleo.say("The inn has its lamps lit. Billiards, anybody?");
  await ben.sees("anybody?", "[role=log]");
  await photograph(ben, "page");

  await ada.walk("north", 6);
  const watcher = await browser.enter(room.watchLink);
  await watcher.tab("Story so far");
  await ada.rackAndBreak();
  await ada.ballsAtRest();
  await watcher.picture(/balls at rest/);
  await photograph(watcher, "watcher");
} finally {
  for (const ending of endings.reverse()) await ending();
}
