/** @import { Browser, Page, Viewport } from "puppeteer-core" */

/** @typedef {Viewport & {language?: string}} Device */

export const phone = { width: 393, height: 727, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, width: 375, height: 553 };
export const desktop = { width: 1100, height: 664 };

/** One visitor's tab. Each method waits until the coach has answered, and never for a length of time. */
export class Visit {
  /** @type {string[]} the address of each that was made while the page loaded, the worker's too */
  loadingRequests = [];

  /** @type {string[]} and of the rest */
  laterRequests = [];

  loading = false;

  /** @type {string[]} */
  errors = [];

  /**
   * Opens a tab that shares no storage with another.
   * @param {Browser} browser
   * @param {Device} device
   */
  static async open(browser, { language = "en-US", ...viewport }) {
    const page = await (await browser.createBrowserContext()).newPage();
    const visit = new Visit(page, viewport.hasTouch ?? false, (await browser.version()).includes("Chrome"));
    page.setDefaultTimeout(180_000);
    page.on("request", (request) => (visit.loading ? visit.loadingRequests : visit.laterRequests).push(request.url()));
    page.on("pageerror", (error) => visit.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && visit.errors.push(message.text()));
    await page.setViewport(visit.isChromium ? viewport : { ...viewport, hasTouch: false, isMobile: false });
    await page.evaluateOnNewDocument((language) => {
      Object.defineProperty(navigator, "language", { value: language });
      // The page's clock stands still until pause moves it, so a double tap is one however slow the machine.
      let now = 0;
      performance.now = () => now;
      addEventListener("pause", () => (now += 5000));
    }, language);
    return visit;
  }

  /**
   * @param {Page} page
   * @param {boolean} byTouch
   * @param {boolean} isChromium
   */
  constructor(page, byTouch, isChromium) {
    this.page = page;
    this.byTouch = byTouch;
    this.isChromium = isChromium;
  }

  /** @param {() => Promise<unknown>} start */
  async load(start) {
    this.loading = true;
    await start();
    await this.settle();
    this.loading = false;
  }

  /** @param {string} address */
  go(address) {
    return this.load(() => this.page.goto(address));
  }

  reload() {
    return this.load(() => this.page.reload());
  }

  /** Waits until the coach has been idle for three frames, since an answer can resize the board and so ask for another. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let idle = 0; idle < 3; idle = document.body.ariaBusy === "false" ? idle + 1 : 0) {
        if (document.body.dataset.state === "broken") throw new Error("the page broke down");
        await new Promise(requestAnimationFrame);
      }
    });
  }

  /**
   * Scrolls to an element, as a player does after a pause, and returns its middle.
   * @param {string} selector
   */
  reach(selector) {
    return this.page.$eval(selector, (element) => {
      dispatchEvent(new Event("pause"));
      if (!element.checkVisibility()) throw new Error(`#${element.id} is hidden`);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
  }

  /** @param {{x: number, y: number}} point */
  async tapAt({ x, y }) {
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  /** @param {string[]} selectors */
  async press(...selectors) {
    for (const selector of selectors) await this.tapAt(await this.reach(selector));
  }

  /** @param {string[]} chords such as "h" and "Shift+Tab" */
  async type(...chords) {
    for (const chord of chords) {
      const keys = /** @type {import("puppeteer-core").KeyInput[]} */ (chord.split("+"));
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
      await this.settle();
    }
  }

  /**
   * @param {string} selector
   * @param {string} label
   */
  async select(selector, label) {
    const value = await this.page.$$eval(`${selector} option`, (options, label) => options.find((o) => o.textContent === label)?.getAttribute("value"), label);
    await this.page.select(selector, value ?? "");
    await this.settle();
  }

  /** @param {string} path */
  async choose(path) {
    await (await this.page.$("input#file"))?.uploadFile(path);
    await this.settle();
  }

  /**
   * @param {"paste" | "drop"} how
   * @param {string | Uint8Array} what
   */
  async hand(how, what) {
    await this.page.evaluate((how, what) => {
      const data = new DataTransfer();
      if (typeof what === "string") data.setData("text", what);
      else data.items.add(new File([new Uint8Array(what)], "screenshot.png"));
      document.dispatchEvent(Object.assign(new Event(how), { clipboardData: data, dataTransfer: data }));
    }, how, typeof what === "string" ? what : [...what]);
    await this.settle();
  }

  /**
   * Drags from one cell to another, each given by its selector.
   * @param {string} from
   * @param {string} to
   */
  async drag(from, to) {
    const [a, b] = [await this.reach(from), await this.reach(to)];
    const { mouse, touchscreen } = this.page;
    if (this.byTouch) {
      await touchscreen.touchStart(a.x, a.y);
      for (let i = 1; i <= 5; i++) await touchscreen.touchMove(a.x + ((b.x - a.x) * i) / 5, a.y + ((b.y - a.y) * i) / 5);
      await touchscreen.touchEnd();
    } else {
      await mouse.move(a.x, a.y);
      await mouse.down();
      await mouse.move(b.x, b.y, { steps: 5 });
      await mouse.up();
    }
    await this.settle();
  }

  /**
   * Returns an element's text, as far as it shows.
   * @param {string} selector
   */
  text(selector) {
    return this.page.$eval(selector, (element) => (element instanceof HTMLElement && element.checkVisibility() ? element.innerText : ""));
  }

  /** @param {string} selector */
  value(selector) {
    return this.page.$eval(selector, (element) => ("value" in element ? String(element.value) : ""));
  }

  /**
   * @param {string} selector
   * @param {string} name
   */
  attribute(selector, name) {
    return this.page.$eval(selector, (element, name) => element.getAttribute(name), name);
  }

  tone() {
    return this.attribute("#note", "data-tone");
  }

  /** Returns what a screen reader says of each cell. */
  labels() {
    return this.page.$$eval('[role="gridcell"]', (cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  }

  /**
   * Returns the cells whose label matches, as "r1c2".
   * @param {RegExp} pattern
   */
  async cells(pattern) {
    return (await this.labels()).filter((label) => pattern.test(label)).map(place);
  }

  async redCells() {
    return (await this.page.$$eval('[aria-invalid="true"]', (cells) => cells.map((cell) => cell.ariaLabel ?? ""))).map(place);
  }
}

/** @param {string} label */
const place = (label) => label.replace(/^\D*(\d+)\D+(\d+).*/, "r$1c$2");

/**
 * Returns a cell's selector. Rows and columns count from 1, as on the page.
 * @param {number} row
 * @param {number} column
 */
export const cell = (row, column) => `#cells > :nth-child(${row}) > :nth-child(${column})`;
