// The web build starts, plays a battle and resumes after a reload in Firefox and in WebKit. scripts/port-test runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Host, SUB_PATH, TARGET } from "../web/host.mjs";
import { find, shortRun } from "../web/native.mjs";
import { eventually, firefox, webkit } from "./drivers.mjs";

const { seed, steps } = await shortRun();
const battle = steps.slice(0, steps.findIndex((step) => step.scene === "reward") + 1);
/** Longer than a fade, and than the guard against double clicks. */
const PAUSE_MS = 700;

/** Leaves the picture for a person to look at. */
function coloursOnScreen(picture) {
  execFileSync("import", ["-window", "root", picture]);
  return Number(execFileSync("identify", ["-format", "%k", picture]));
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(`${name} plays a battle as the desktop does, with a reload in the middle`, async (t) => {
    const host = await Host.start();
    t.after(() => host.stop());
    const browser = await launch(t);
    const read = async (expression) => JSON.parse(await browser.evaluate(`JSON.stringify(${expression} ?? null)`));
    const click = async (id) => {
      const usable = async () => {
        const widget = find((await read("window.wickward?.report()")) ?? { widgets: [] }, id);
        return widget?.enabled && widget;
      };
      await eventually(id, usable);
      await sleep(PAUSE_MS);
      const [{ rect: [x, y, w, h] }, scale] = [await eventually(id, usable), await read("devicePixelRatio")];
      await browser.click(...[x + w / 2, y + h / 2].map((real) => Math.round(real / scale)));
    };
    const address = `${host.origin}${SUB_PATH}?seed=${seed}`;
    await browser.open(`${host.origin}${SUB_PATH}icon.svg`);
    await browser.evaluate(`String(localStorage.setItem("wickward/settings.json", '{"version": 1, "speed": "instant"}'))`);
    await browser.open(address);
    const reloadAfter = battle.findIndex((step) => step.id === "end_turn");
    for (const [index, { id, save }] of battle.entries()) {
      await click(id);
      await eventually(`the desktop's save after ${id}`, async () => (await read(`localStorage["wickward/run.json"]`)) === save);
      if (index !== reloadAfter) continue;
      await browser.open(address);
      await click("menu.continue");
      await eventually("the battle", async () => find(await read("wickward.report()"), "end_turn")?.enabled);
      await sleep(PAUSE_MS);
      await eventually("the battle's art to be on the screen", () => coloursOnScreen(join(TARGET, `${name}.png`)) > 20_000);
    }
    assert.equal((await read("wickward.report()")).scene, "reward");
    t.diagnostic(await read("navigator.userAgent"));
  });
}
