// Makes the pictures of the README from a real evening: node scripts/screenshots.js
import { join } from "node:path";

import { Browser } from "../tests/e2e/support/browser.js";
import { Desktop } from "../tests/e2e/support/desktop.js";
import { sourceFolder } from "../tests/e2e/support/programs.js";
import { Server } from "../tests/e2e/support/server.js";

const endings = [];
const evening = { after: (ending) => endings.push(ending) };
const picture = (name) => join(sourceFolder, "docs/images", name);

try {
  const server = await Server.start(evening);
  const room = await server.openRoom({ name: "Friday night" });
  const browser = await Browser.start(evening);
  const ada = await Desktop.enter(evening, room.hostLink, { name: "Ada" });
  const ben = await browser.enter(room.playLink, { name: "Ben" });
  const watcher = await browser.enter(room.watchLink);

  await ben.say("We will need a rope.");
  await ben.say("/roll 4d6kh3+2");
  await ada.walk("west");
  await ada.talk();
  await ada.choose("buy:rope");
  await ada.pointAt({ x: 1279, y: 799 });
  await ada.screenshot(picture("adventure.png"));

  await ada.rackAndBreak();
  await ada.ballsAtRest();
  await watcher.picture(/balls at rest/);
  await watcher.page.screenshot({ path: picture("billiards.png") });
} finally {
  for (const ending of endings.reverse()) await ending();
}
