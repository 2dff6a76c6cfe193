// Serves target/web from a sub-path, and plays it in Chromium with real mouse, key and touch events.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

export const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
const { chromium } = createRequire(join(TARGET, "web-test/"))("playwright-core");

const SUB_PATH = "/games/wickward/";
// The module has no type here, as on some hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const FRAMING_PAGE = `<link rel="icon" href="data:,"><body style="margin: 60px">
  <iframe src="${SUB_PATH}" width="640" height="400" style="border: 0"></iframe>`;
const FLAGS = [
  ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
  ...["--disable-sync", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
];
const PATIENCE_MS = 30_000;
/** Longer than the game's guard against double clicks, and than the most that one frame counts for. */
const [GUARD_SECONDS, LONGEST_FRAME] = [0.4, 0.1];

const server = createServer(async (request, response) => {
  const path = request.url.split("?")[0];
  if (path === "/framed") return response.writeHead(200, { "content-type": "text/html" }).end(FRAMING_PAGE);
  const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "";
  const bytes = /^\w+\.\w+$/.test(name) && (await readFile(join(TARGET, "web", name)).catch(() => null));
  if (!bytes) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
});
let browser;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  // Chromium cannot start its sandbox as root.
  const chromiumSandbox = process.getuid?.() !== 0;
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS, chromiumSandbox });
});

after(async () => {
  await browser?.close();
  server.close();
});

export const find = (screen, id) => screen.widgets.findLast((widget) => widget.id === id);

/** A settings file. Animations are instant unless `settings` says otherwise. */
export const settingsFile = (settings) => JSON.stringify({ version: 1, speed: "instant", ...settings });

export class Tab {
  /** Everything that the page has written to the console or thrown. */
  console = [];
  #lastPress;

  /** Opens the page with `files` in its storage. `prepare` gets the Playwright page before anything loads. */
  static async open(test, { scale = 1, size = [640, 400], files = {}, query = "", framed, prepare } = {}) {
    const origin = `http://127.0.0.1:${server.address().port}`;
    const localStorage = Object.entries(files).map(([name, value]) => ({ name: `wickward/${name}`, value }));
    const context = await browser.newContext({
      viewport: { width: size[0], height: size[1] },
      deviceScaleFactor: scale,
      hasTouch: true,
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
    const [x, y, w, h] = find(await this.until(id, (screen) => find(screen, id)?.enabled), id).rect;
    return [x + w / 2, y + h / 2].map((real) => real / this.scale + this.margin);
  }

  /** A place to press, after waiting long enough that the press is not half of a double click. */
  async #aim(id) {
    const [at, last] = [await this.place(id), this.#lastPress];
    if (last && Math.hypot(at[0] - last[0], at[1] - last[1]) < 10) await this.pass(GUARD_SECONDS);
    return (this.#lastPress = at);
  }

  async click(id, button = "left") {
    await this.page.mouse.move(...(await this.#aim(id)));
    await this.pass();
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
    await this.pass();
  }

  async tap(id) {
    await this.page.touchscreen.tap(...(await this.#aim(id)));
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
