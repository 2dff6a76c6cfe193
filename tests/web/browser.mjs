// Plays target/web in Chromium with real mouse, key and touch events.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before } from "node:test";

import { DESKTOP, Host, SUB_PATH, TARGET } from "./host.mjs";
import { find } from "./native.mjs";

export { DESKTOP, TARGET, find };
/** For a test that `.ci/run` has no time for, which `scripts/soak web` runs. */
export const IN_THE_SOAK = { skip: !process.env.WICKWARD_SOAK };
export const tool = createRequire(join(TARGET, "web-test/"));
const { chromium } = tool("playwright-core");

const FLAGS = [
  ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
  ...["--disable-sync", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
];
/** The smallest window with the wide layout, since the tests' WebGL is drawn in software. */
export const SMALL = [864, 540];
const PATIENCE_MS = 30_000;
/** Longer than the game's guard against double clicks, and than the most that one frame counts for. */
const [GUARD_SECONDS, LONGEST_FRAME] = [0.45, 0.1];
/** Further, in CSS pixels, than the second half of a double click or tap can land from the first. */
const [CLICK_REACH, TAP_REACH] = [10, 40];

let browser, usualHost;

before(async () => {
  usualHost = await Host.start();
  // Chromium cannot start its sandbox as root.
  const chromiumSandbox = process.getuid?.() !== 0;
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS, chromiumSandbox });
});

after(async () => {
  await browser?.close();
  usualHost?.stop();
});

export const middle = ({ rect: [x, y, w, h] }) => [x + w / 2, y + h / 2];

/** A settings file. Animations are instant unless `settings` says otherwise. */
export const settingsFile = (settings) => JSON.stringify({ version: 1, speed: "instant", ...settings });

export class Tab {
  /** Everything that the page has written to the console or thrown. */
  console = [];
  #lastPress;

  /** Opens the page with `files` in its storage. `prepare` gets the Playwright page before anything loads. */
  static async open(test, { scale = 1, size = SMALL, files = {}, query = "", framed, phone, host, locale = "en-GB", prepare } = {}) {
    const { origin } = host ?? usualHost;
    const localStorage = Object.entries(files).map(([name, value]) => ({ name: `wickward/${name}`, value }));
    const context = await browser.newContext({
      viewport: { width: size[0], height: size[1] },
      deviceScaleFactor: scale,
      hasTouch: true,
      locale,
      isMobile: Boolean(phone),
      storageState: { cookies: [], origins: localStorage.length ? [{ origin, localStorage }] : [] },
    });
    test.after(() => context.close());
    return Tab.#load(context, origin + (framed ? "/framed" : SUB_PATH) + query, { scale, margin: framed ? 60 : 0 }, prepare);
  }

  static async #load(context, address, geometry, prepare) {
    const page = await context.newPage();
    const tab = Object.assign(new Tab(), { page, ...geometry });
    page.on("console", (message) => tab.console.push(message.text()));
    page.on("pageerror", (error) => tab.console.push(String(error)));
    await prepare?.(page);
    await page.goto(address);
    tab.frame = page.frames().at(-1);
    return tab;
  }

  /** Opens the page, and waits for the menu. */
  static async play(test, options) {
    const tab = await Tab.open(test, options);
    await tab.scene("menu");
    return tab;
  }

  /** Opens the same page in another tab of the same browser, and waits for the menu. */
  async another() {
    const tab = await Tab.#load(this.page.context(), this.page.url(), { scale: this.scale, margin: this.margin });
    await tab.scene("menu");
    return tab;
  }

  look() {
    return this.frame.evaluate(() => window.wickward?.report());
  }

  stored(name) {
    return this.frame.evaluate((name) => localStorage.getItem(`wickward/${name}`), name);
  }

  /** Lets at least one frame pass, and `seconds` as the game counts them. */
  pass(seconds = 0) {
    const wait = async ([seconds, longest]) => {
      let then = performance.now();
      do {
        await new Promise(requestAnimationFrame);
        seconds -= Math.min((performance.now() - then) / 1000, longest);
        then = performance.now();
      } while (seconds > 0);
    };
    return this.frame.evaluate(wait, [seconds, LONGEST_FRAME]);
  }

  /** Waits until `holds` is true of the screen, and gives that screen. */
  async until(what, holds) {
    for (const end = Date.now() + PATIENCE_MS; ; await this.pass()) {
      const screen = await this.look();
      if (screen && (await holds(screen))) return screen;
      if (Date.now() > end) assert.fail(`waited in vain for ${what} in ${screen?.scene}; ${this.console.join("\n")}`);
    }
  }

  scene(name) {
    return this.until(`the scene ${name}`, (screen) => screen.scene === name);
  }

  /** The middle of a widget in the page's own pixels, once it is enabled. */
  async place(id) {
    const screen = await this.until(id, (screen) => find(screen, id)?.enabled);
    return middle(find(screen, id)).map((real) => real / this.scale + this.margin);
  }

  /** A place to press, after waiting long enough that the press is not half of a double click. */
  async #aim(id, reach) {
    const [at, last] = [await this.place(id), this.#lastPress];
    if (last && Math.hypot(at[0] - last[0], at[1] - last[1]) <= reach) await this.pass(GUARD_SECONDS);
    return (this.#lastPress = at);
  }

  async click(id, button = "left") {
    await this.page.mouse.move(...(await this.#aim(id, CLICK_REACH)));
    await this.pass();
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
    await this.pass();
  }

  async tap(id) {
    await this.page.touchscreen.tap(...(await this.#aim(id, TAP_REACH)));
    await this.pass();
  }

  /** Drags a finger from one place to another. */
  async swipe([x, y], [toX, toY]) {
    this.touch ??= await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) => this.touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    for (const share of [0.5, 1]) await send("touchMove", { x: x + (toX - x) * share, y: y + (toY - y) * share });
    // A finger that rests before it lifts flings nothing.
    await this.pass(0.2);
    await send("touchEnd");
    await this.pass();
  }

  /** What the page says once the game has failed. */
  async failure() {
    await this.frame.waitForSelector(".failed button");
    return this.frame.innerText("#cover");
  }

  /** Leaves a picture in target/web-test for a person to look at. */
  picture(name) {
    return this.page.screenshot({ path: join(TARGET, "web-test", `${name}.png`) });
  }

  assertQuiet() {
    assert.deepEqual(this.console, []);
  }
}
