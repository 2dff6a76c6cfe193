// The longest frame of the game's own work in a browser, over the scene changes of a short run at 1280 × 800.

import { test } from "node:test";

import { Tab, settingsFile } from "./browser.mjs";
import { shortRun } from "./native.mjs";

test("scene changes", async (t) => {
  const { seed, steps } = await shortRun();
  const files = { "settings.json": settingsFile() };
  const tab = await Tab.play(t, { files, size: [1280, 800], query: `?seed=${seed}` });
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
  for (const { id, scene } of steps) {
    await tab.click(id);
    await tab.scene(scene);
  }
  const times = (await tab.frame.evaluate(() => frameTimes)).sort((a, b) => a - b);
  const at = (share) => times[Math.round((times.length - 1) * share)].toFixed(1);
  t.diagnostic(`a frame in wasm: median ${at(0.5)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms, of ${times.length}`);
});
