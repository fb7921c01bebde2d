// Serves the page as a user would, and visits it in Chromium: the one on the PATH, or that $CHROMIUM names.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const phone = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1100, height: 664 } };

/** Starts the server and the browser. */
export async function start() {
  const scratch = mkdtempSync(join(tmpdir(), "coach"));
  execFileSync("go", ["build", "-o", join(scratch, "web"), ".."], { cwd: import.meta.dirname, stdio: "inherit" });
  const server = spawn(join(scratch, "web"), ["-port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.once("exit", () => {
    server.kill();
    rmSync(scratch, { recursive: true });
  });
  const { value: invitation } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(invitation)?.[0];
  if (!address) throw new Error("the server gave no address");

  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  return {
    address,
    browser,
    async stop() {
      server.kill();
      await browser.close();
    },
  };
}

/** One visitor's tab. Each method waits until the coach has answered. */
export class Visit {
  /** @type {string[]} the address of each, the worker's too */
  requests = [];

  /** @type {string[]} */
  errors = [];

  /**
   * @param {Awaited<ReturnType<typeof start>>} site
   * @param {BrowserContextOptions} device
   */
  static async open({ address, browser }, device) {
    const context = await browser.newContext(device);
    const visit = new Visit(await context.newPage(), device.hasTouch ?? false);
    context.setDefaultTimeout(60_000);
    context.on("request", (request) => visit.requests.push(request.url()));
    context.on("weberror", (error) => visit.errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && visit.errors.push(message.text()));
    await visit.page.goto(address, { waitUntil: "networkidle" });
    await visit.settle();
    return visit;
  }

  /**
   * @param {Page} page
   * @param {boolean} byTouch
   */
  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
  }

  async settle() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.page.locator('body[aria-busy="false"]').waitFor();
  }

  /** @param {string} selector */
  async press(selector) {
    await (this.byTouch ? this.page.tap(selector) : this.page.click(selector));
    await this.settle();
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** @param {Buffer} buffer */
  async choose(buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("#choose")]);
    await chooser.setFiles({ name: "screenshot.png", mimeType: "image/png", buffer });
    await this.settle();
  }

  /**
   * @param {"paste" | "drop"} how
   * @param {string | Buffer} what
   */
  async hand(how, what) {
    await this.page.evaluate(({ how, what }) => {
      const data = new DataTransfer();
      if (typeof what === "string") data.setData("text", what);
      else data.items.add(new File([new Uint8Array(what)], "screenshot.png"));
      document.dispatchEvent(how === "paste" ? new ClipboardEvent(how, { clipboardData: data }) : new DragEvent(how, { dataTransfer: data }));
    }, { how, what: typeof what === "string" ? what : [...what] });
    await this.settle();
  }

  /**
   * Drags from one cell to another, each given by its selector.
   * @param {string} from
   * @param {string} to
   */
  async drag(from, to) {
    const [a, b] = [await this.middle(from), await this.middle(to)];
    if (this.byTouch) {
      const screen = await this.page.context().newCDPSession(this.page);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [a] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [b] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      await this.page.mouse.move(a.x, a.y);
      await this.page.mouse.down();
      await this.page.mouse.move(b.x, b.y, { steps: 5 });
      await this.page.mouse.up();
    }
    await this.settle();
  }

  /** @param {string} selector */
  middle(selector) {
    return this.page.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.innerText(selector);
  }

  /** Returns what a screen reader says of each cell. */
  labels() {
    return this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  }
}

/**
 * Returns a cell's selector. Rows and columns count from 1, as on the page.
 * @param {number} row
 * @param {number} column
 */
export const cell = (row, column) => `#cells > :nth-child(${row}) > :nth-child(${column})`;
