import { Browser, PHONE } from "../../e2e/support/browser.js";
import { visitFirst } from "../../e2e/support/first-visit.js";
import { Server } from "../../e2e/support/server.js";

const RUNS = Number(process.env.RUNS ?? 5);
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** In the page: notes when each image is first drawn on the map. */
function watchTheMap() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.firstDrawn = new Map();
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    drawImage.call(this, image, ...place);
    if (image.src && !window.firstDrawn.has(image) && this.canvas.ariaLabel?.startsWith("Map of")) {
      window.firstDrawn.set(image, performance.now());
    }
  };
}

async function prepare(page) {
  await page.addInitScript(watchTheMap);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}

const endings = [];
const t = { after: (ending) => endings.unshift(ending) };
try {
  const [server, browser] = [await Server.start(t), await Browser.start(t)];
  console.log(`A first visit at 1.6 Mbit/s and ${LATENCY_MS} ms, until the map has all its tiles`);
  for (const link of ["playLink", "watchLink"]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const visit = await visitFirst(t, { server, browser, link, device: PHONE, prepare });
      const { page } = visit.visitor;
      const ms = await page.evaluate(() => Math.max(...window.firstDrawn.values()));
      runs.push({ seconds: (ms / 1000).toFixed(2), kB: Math.round(visit.bytes / 1000) });
      await page.context().close();
    }
    runs.sort((a, b) => a.seconds - b.seconds);
    const { seconds, kB } = runs[RUNS >> 1];
    const spread = `${runs[0].seconds} to ${runs.at(-1).seconds}`;
    console.log(`  ${link.padEnd(9)}  ${kB} kB  ${seconds} s, the median of ${spread}`);
  }
} finally {
  for (const ending of endings) await ending();
}
