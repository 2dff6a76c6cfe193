// The longest frame of the game's own work in a browser at 1280 × 800: over a short run, and during a second look.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, TARGET, Tab, find, settingsFile } from "./browser.mjs";
import { shortRun } from "./native.mjs";

const options = { files: { "settings.json": settingsFile() }, size: [1280, 800] };

/** Times each frame while `work` is done. */
async function measure(t, tab, what, work) {
  await tab.frame.evaluate(() => {
    const { frame } = wasm_exports;
    window.frameTimes = [];
    const timed = () => {
      const started = performance.now();
      frame();
      frameTimes.push(performance.now() - started);
    };
    wasm_exports = { ...wasm_exports, frame: timed };
  });
  await work();
  const times = (await tab.frame.evaluate(() => frameTimes)).sort((a, b) => a - b);
  const at = (share) => times[Math.round((times.length - 1) * share)].toFixed(1);
  t.diagnostic(`${what}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms, of ${times.length}`);
}

test("scene changes", async (t) => {
  const { seed, steps } = await shortRun();
  const tab = await Tab.play(t, { ...options, query: `?seed=${seed}` });
  await measure(t, tab, "a frame in wasm", async () => {
    for (const { id, scene } of steps) {
      await tab.click(id);
      await tab.scene(scene);
    }
  });
});

test("a second look", async (t) => {
  const folder = join(TARGET, "web-test");
  execFileSync(DESKTOP, ["sim", "--bot", "greedy", "--runs", "1", "--seed", "1", "--record", folder]);
  const tab = await Tab.play(t, options);
  await tab.click("menu.history");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("annals.open");
  await measure(t, tab, "a frame in wasm, from opening a record to the end of its second look", async () => {
    await (await chooser).setFiles(join(folder, "wickward-record-1.json"));
    await tab.click("record.look");
    await tab.until("the second look", (screen) => find(screen, "look.summary"));
  });
});
