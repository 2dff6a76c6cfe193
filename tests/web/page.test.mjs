// The page round the game: its size, its address, full screen, loading and failures.

import assert from "node:assert/strict";
import { test } from "node:test";

import { IN_THE_SOAK, Tab, find, settingsFile } from "./browser.mjs";

const MODULE = /wickward\.bin/;

test("the canvas follows the window, and a bad seed is explained", async (t) => {
  const tab = await Tab.play(t, { query: "?seed=-1" });
  assert.match(find(await tab.look(), "menu.notice").text, /seed is a whole number/);
  await tab.page.setViewportSize({ width: 1000, height: 500 });
  await tab.frame.waitForFunction(() => canvas.width === 1000 && canvas.height === 500);
  await tab.click("menu.new");
  await tab.scene("new_run");
  tab.assertQuiet();
});

test("a stored wish for full screen waits for a gesture, and ends when the browser leaves it", IN_THE_SOAK, async (t) => {
  // Playwright's own calls into the page count as gestures, so this watches for a real one.
  const countRealGestures = () => {
    let isActive = false;
    addEventListener("mousedown", () => (isActive = true), { capture: true });
    Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive }) });
  };
  const files = { "settings.json": settingsFile({ full_screen: true }) };
  const tab = await Tab.play(t, { files, prepare: (page) => page.addInitScript(countRealGestures) });
  await tab.pass(0.4);
  assert.equal(await tab.frame.evaluate(() => document.fullscreenElement), null);
  await tab.click("menu.settings");
  await tab.frame.waitForFunction(() => document.fullscreenElement);
  await tab.frame.evaluate(() => document.exitFullscreen());
  await tab.until("the setting to follow", (screen) => find(screen, "settings.full_screen").text === "Off");
  tab.assertQuiet();
});

test("progress shows until the game has loaded", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route(MODULE, (route) => held.then(() => route.continue()));
  const tab = await Tab.open(t, { prepare });
  assert.ok(await tab.frame.isVisible("#progress"));
  await tab.picture("loading");
  release();
  await tab.frame.waitForSelector("#cover", { state: "hidden" });
  assert.equal(await tab.frame.evaluate(() => document.getElementById("progress").position), 1);
});

const withoutWebGl = () => (HTMLCanvasElement.prototype.getContext = () => null);
const mishaps = [
  ["a missing module", /HTTP 404/, (page) => page.route(MODULE, (route) => route.fulfill({ status: 404 }))],
  ["a damaged module", /not be loaded.*is damaged/s, (page) => page.route(MODULE, (route) => route.fulfill({ body: "?" }))],
  ["a missing script", /gl\.js.* did not arrive/, (page) => page.route(/gl\.js/, (route) => route.abort())],
  ["a lack of WebGL", /needs WebGL/, (page) => page.addInitScript(withoutWebGl)],
];
for (const [mishap, message, prepare] of mishaps) {
  test(`the page tells of ${mishap}`, async (t) => {
    assert.match(await (await Tab.open(t, { prepare })).failure(), message);
  });
}

test("the page tells of a lost WebGL context", async (t) => {
  const tab = await Tab.play(t);
  await tab.frame.evaluate(() => gl.getExtension("WEBGL_lose_context").loseContext());
  assert.match(await tab.failure(), /has stopped.*WebGL context/s);
});

test("the page tells of a panic, and calls the game no more", async (t) => {
  const tab = await Tab.play(t);
  // miniquad panics on an event in the middle of a frame.
  await tab.frame.evaluate(() => void (gl.clear = () => wasm_exports.mouse_move(0, 0)));
  assert.match(await tab.failure(), /has stopped.*panicked at/s);
  await tab.page.mouse.click(5, 5);
  await tab.pass(0.4);
  assert.equal(tab.console.length, 1, "only the trap itself is logged");
  await tab.picture("panic");
});

test("sound that the browser has suspended comes back with the next press", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t);
  await tab.click("menu.settings");
  await tab.frame.evaluate(() => audio_context.suspend());
  await tab.click("close");
  await tab.frame.waitForFunction(() => audio_context.state === "running");
});
