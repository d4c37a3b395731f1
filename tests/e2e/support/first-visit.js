import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { asOnLan } from "./browser.js";
import { until } from "./until.js";

/** A page that has asked for nothing for so long is taken to have all that it wants. */
const QUIET_MS = 1500;

/** A relay in front of the server, which counts all that the server sends: headers and frames. */
async function startMeter(t, server) {
  const meter = { bytes: 0 };
  const relay = net.createServer((near) => {
    const far = net.connect(server.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().pipe(to);
      from.on("error", () => to.destroy());
    }
    far.on("data", (data) => (meter.bytes += data.length));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => void relay.close());
  meter.url = `http://127.0.0.1:${relay.address().port}`;
  return meter;
}

/**
 * Goes with an empty cache from a link of a new room, "playLink" or "watchLink", to its map. The
 * address is one for which browsers take gzip but not brotli. `prepare` gets the blank page.
 */
export async function visitFirst(t, { server, browser, link, device, prepare }) {
  const room = await server.openRoom({ name: "Friday", adventure: undefined });
  const meter = await startMeter(t, server);
  const visitor = await browser.open("about:blank", device);
  const { page } = visitor;
  const waiting = new Set();
  const files = [];
  page.on("request", (request) => waiting.add(request));
  page.on("requestfailed", (request) => waiting.delete(request));
  page.on("requestfinished", async (request) => {
    const { responseBodySize: bytes } = await request.sizes();
    files.push({ path: new URL(request.url()).pathname, bytes });
    waiting.delete(request);
  });
  await prepare?.(page);

  await page.goto(asOnLan(room[link].replace(server.url, meter.url)), { waitUntil: "commit" });
  if (link === "playLink") {
    await page.getByLabel("Your name").fill("Jürgen");
    await page.keyboard.press("Enter");
    await visitor.keepHero();
  }
  await visitor.picture(/^Map of/);
  await until("the map's tiles", () => files.some(({ path }) => path.startsWith("/art/")));
  await until("the last file", async () => {
    const count = files.length;
    await sleep(QUIET_MS);
    return waiting.size === 0 && files.length === count;
  });
  return { visitor, files, bytes: meter.bytes };
}
