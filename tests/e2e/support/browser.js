import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import jsQR from "jsqr";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { screenshotFolder } from "./programs.js";
import { Server } from "./server.js";
import { until } from "./until.js";

const PATIENCE_MS = 60_000;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const LAN_NAME = "gasthaus.test";

/** The same address under a name for loopback that browsers trust no more than one on a LAN. */
export function asOnLan(address) {
  return address.replace("127.0.0.1", LAN_NAME);
}

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  assert(found, "There is no chromium on the PATH.");
  return found;
}

/** One person's page, with storage of its own. `page` is Playwright's. */
export class Visitor {
  /** Uncaught errors and breaches of the content security policy. */
  faults = [];
  lines = 0;

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }

  /** Waits until it is "connected" or "reconnecting". */
  async status(status) {
    await this.page.locator(`.room[data-status=${status}]`).waitFor();
  }

  /** The newest event that it has taken in, once it is connected. */
  async seq() {
    return Number(await this.page.locator(".room[data-status=connected]").getAttribute("data-seq"));
  }

  /** Waits until it is connected and has taken in the room's events up to `seq`. */
  async reaches(seq) {
    await until(`event ${seq} in the page`, async () => (await this.seq()) >= Number(seq));
  }

  /** How many pixels of the log are below its box. */
  unreadPx() {
    const log = this.page.getByRole("log");
    return log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  }

  followsLog() {
    return until("the log's end", async () => (await this.unreadPx()) < 2);
  }

  /** Waits until the text, or a match of the pattern, is visible within `selector`. */
  async sees(text, selector = "body") {
    const part = this.page.locator(selector).filter({ hasText: text, visible: true });
    await part.first().waitFor();
  }

  /** The log's lines: story, rolls and chat. */
  async log() {
    const lines = await this.page.locator("[role=log] > *").allTextContents();
    return lines.map((line) => line.replace(/\s+/g, " ").trim());
  }

  /** Picks "Adventure", "Billiards" or "Dice". */
  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The map or the table, once its description for screen readers matches. */
  async picture(description) {
    const canvas = this.page.getByRole("img", { name: description });
    await canvas.waitFor();
    return canvas;
  }

  /** What a camera would read in the QR code of this link. */
  async scan(link) {
    const code = await this.picture(`${link} as a QR code`);
    const { data, width, height } = PNG.sync.read(await code.screenshot());
    return jsQR(data, width, height)?.data;
  }

  /** Keeps the hero that a newcomer is dealt. */
  keepHero() {
    return this.page.getByRole("button", { name: /Keep$/ }).click();
  }

  /** Clicks a button that then asks whether it was meant, and agrees. */
  async confirm(button) {
    await button.click();
    await this.agree();
  }

  /** Says yes to the question whether it was meant. */
  agree() {
    return this.page.getByRole("alertdialog").locator("button.grave").click();
  }

  /** Two clicks or taps on one spot, as a hand makes them: the second goes to whatever is there. */
  async twice(control, { touch = false, gapMs = 120 } = {}) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await this.twiceAt(x + width / 2, y + height / 2, { touch, gapMs });
  }

  async twiceAt(x, y, { touch = false, gapMs = 120 } = {}) {
    const input = await this.page.context().newCDPSession(this.page);
    // A tap carries the hand's own time, however late a loaded machine delivers it.
    const startMs = Date.now();
    const hit = (afterMs) => {
      const timestamp = (startMs + afterMs) / 1000;
      const finger = (type, touchPoints) =>
        input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      if (!touch) return this.page.mouse.click(x, y);
      return Promise.all([finger("touchStart", [{ x, y }]), finger("touchEnd", [])]);
    };
    await Promise.all([hit(0), sleep(gapMs).then(() => hit(gapMs))]);
  }

  /** Answers the prompt on top, with a number or words if the choice wants them. */
  async choose(id, typed) {
    const button = this.page.locator(`[data-choice="${id}"]:enabled`).first();
    if (typed !== undefined) await button.locator("..").locator("input").fill(String(typed));
    await button.click();
  }

  /** Picks the entry of a menu by its words. */
  async pick(menu, label) {
    await this.page
      .getByRole("combobox", { name: menu, exact: true })
      .last()
      .selectOption({ label });
  }

  /** Clicks a button that saves a file, and returns the file's text. */
  async download(button) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  /** Clicks a button that asks for a file, and gives it one. */
  async upload(button, name, content) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(button).click(),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The rolls in the log. */
  rolls() {
    return this.page.locator("[role=log] .roll");
  }

  /** Waits until the room has answered all that this page sent before. */
  async catchUp() {
    const line = `Line ${++this.lines}`;
    await this.say(line);
    await this.sees(line, "[role=log]");
  }

  /** Types a line of chat, or "/roll 2d6". */
  async say(line) {
    await this.page.getByLabel("Message").fill(line);
    await this.page.keyboard.press("Enter");
  }

  /** If GASTHAUS_SCREENSHOTS names a folder, saves a picture there as NAME.png. */
  async photo(name) {
    const folder = screenshotFolder;
    if (folder)
      await this.page.screenshot({
        path: join(folder, `${name}.png`),
        animations: "disabled",
        scale: "css",
      });
  }

  /** Takes a photo. Fails if axe finds anything, or if the page is wider than its window. */
  async inspect(name) {
    await this.photo(name);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= this.page.viewportSize().width, `${name} is ${width} pixels wide`);

    const { source } = createRequire(import.meta.url)("axe-core");
    await this.page.evaluate(source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${name}: ${id} at ${node.target}: ${node.failureSummary}`),
    );
    assert.deepEqual(findings, []);
  }
}

/** Headless Chromium. */
export class Browser {
  visitors = [];

  /** Starts one that is closed when the test `t` ends, and fails it if a page had a fault. */
  static async start(t) {
    const browser = new Browser();
    browser.chromium = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
    });
    t.after(async () => {
      await browser.chromium.close();
      assert.deepEqual(
        browser.visitors.flatMap((visitor) => visitor.faults),
        [],
      );
    });
    return browser;
  }

  /** Opens an address. `device` holds options of Playwright's contexts, as PHONE does. */
  async open(address, device = DESKTOP) {
    const context = await this.chromium.newContext(device);
    const visitor = new Visitor(await context.newPage());
    this.visitors.push(visitor);
    await visitor.page.goto(address);
    return visitor;
  }

  /** Opens a room's link, gives the name if there is one, and waits until it is connected. */
  async enter(link, { name, device } = {}) {
    const visitor = await this.open(link, device);
    if (name) {
      await visitor.page.getByLabel("Your name").fill(name);
      await visitor.button("Take a seat").click();
    }
    await visitor.status("connected");
    return visitor;
  }
}

/** A server, a browser and a new room, for the test `t`. */
export async function startRoom(t, wish) {
  const [server, browser] = await Promise.all([Server.start(t), Browser.start(t)]);
  return { server, browser, room: await server.openRoom(wish) };
}
