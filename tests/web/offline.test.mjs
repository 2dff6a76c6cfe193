// After one visit the game starts with no network, and a new build arrives whole and between runs.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { IN_THE_SOAK, TARGET, Tab, settingsFile } from "./browser.mjs";
import { Host } from "./host.mjs";

const built = (name) => readFileSync(join(TARGET, "web", name), "utf8");
const stamp = built("index.html").match(/gl\.js\?(\d+)/)[1];
const hash = (text) => createHash("sha256").update(text).digest("base64");

/** The same game as another build, whose host.js marks the page. */
function nextBuild(name, bytes) {
  const marked = `${built("host.js")}window.isNext = true;`;
  if (name === "host.js") return marked;
  if (!["index.html", "worker.js"].includes(name)) return bytes;
  return String(bytes).replaceAll(stamp, "1234567").replace(hash(built("host.js")), hash(marked));
}

const wholeBuilds = (tab) =>
  tab.frame.evaluate(async () => {
    const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match("index.html", { cacheName })));
    return pages.filter(Boolean).length;
  });

/** A phone that has visited once, and is in a battle. */
async function visit(t) {
  const host = await Host.start();
  t.after(() => host.stop());
  const files = { "settings.json": settingsFile({ hints: false }) };
  const tab = await Tab.play(t, { host, files, phone: true, size: [390, 844], query: "?seed=1" });
  for (const id of ["menu.new", "start", "opening.continue"]) await tab.tap(id);
  const map = await tab.until("the first floor", ({ widgets }) => widgets.some(({ id, enabled }) => enabled && id.startsWith("node.")));
  await tab.tap(map.widgets.find(({ id, enabled }) => enabled && id.startsWith("node.")).id);
  await tab.scene("battle");
  await tab.frame.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return { host, tab };
}

/** Opens the page again, and says whether it is the next build. */
async function reopen(tab) {
  await tab.page.reload({ waitUntil: "commit" });
  await tab.page.waitForSelector("#cover.playing", { state: "attached" });
  return tab.frame.evaluate(() => Boolean(window.isNext));
}

test("after one visit the game can be installed, and starts and continues with no network", IN_THE_SOAK, async (t) => {
  const { host, tab } = await visit(t);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Each test has a private window.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  host.stop();
  await tab.page.context().setOffline(true);
  await tab.page.goto(new URL(JSON.parse(built("manifest.json")).start_url, tab.page.url()).href);
  await tab.tap("menu.continue");
  const before = await tab.stored("run.json");
  await tab.tap("end_turn");
  await tab.until("the next turn to be saved", async () => (await tab.stored("run.json")) !== before);
  tab.assertQuiet();
});

test("a new build waits until the run is over", IN_THE_SOAK, async (t) => {
  const { host, tab } = await visit(t);
  host.edit = nextBuild;
  assert.equal(await reopen(tab), false);
  // The browser installs a worker only with time to spare, of which software WebGL leaves none until the game rests.
  for (let seconds = 0; (await wholeBuilds(tab)) < 2; seconds++) {
    assert.ok(seconds < 90, "the next build never arrived");
    await tab.page.waitForTimeout(1000);
  }
  assert.equal(await reopen(tab), false);
  for (const id of ["menu.continue", "bar.menu", "pause.abandon", "confirm.yes"]) await tab.tap(id);
  await tab.until("the run to end", async () => (await tab.stored("run.json")) === null);
  assert.deepEqual([await reopen(tab), await wholeBuilds(tab)], [true, 1]);
});

test("a build that is half uploaded is not taken", IN_THE_SOAK, async (t) => {
  const { host, tab } = await visit(t);
  host.edit = (name, bytes) => (name === "host.js" ? bytes : nextBuild(name, bytes));
  const outcome = await tab.frame.evaluate(async () => {
    localStorage.removeItem("wickward/run.json");
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  assert.deepEqual([outcome, await reopen(tab), await wholeBuilds(tab)], ["redundant", false, 1]);
});
