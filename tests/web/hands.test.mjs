// An act's worth of scenes by touch alone, by gamepad alone, and by the accessibility tree and keys alone.
// Each follows a run that was clicked through on the desktop, and has to save the same bytes after every move.
// Outside the soak, the run stops at the end of the first battle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { IN_THE_SOAK, Tab, find, middle, settingsFile, tool } from "./browser.mjs";
import { Gamepad } from "./gamepad.mjs";
import { Listener } from "./listener.mjs";
import { ACT, actRun } from "./native.mjs";

const { seed, steps: act } = await actRun();
const isWhole = !IN_THE_SOAK.skip;
const steps = isWhole ? act : act.slice(0, act.findIndex((step) => step.before.scene === "reward"));
const start = { files: { "settings.json": settingsFile() }, query: `?seed=${seed}` };
const [UPRIGHT, SIDEWAYS] = [{ width: 390, height: 844 }, { width: 844, height: 390 }];

async function follow(t, tab, press) {
  for (const [index, step] of steps.entries()) {
    await press(step, index);
    const same = async (screen) => screen.scene === step.scene && (await tab.stored("run.json")) === step.save;
    await tab.until(`the desktop's save after move ${index}, on ${step.id}`, same);
  }
  assert.deepEqual((isWhole ? ACT : ["battle"]).filter((scene) => !steps.some((step) => step.before.scene === scene)), []);
  t.diagnostic(`seed ${seed}, ${steps.length} moves`);
  tab.assertQuiet();
}

/** Swipes from one of its kind that is in view. */
async function bringIntoView(tab, id) {
  const isAlike = (widget) => widget.enabled && widget.id.split(".")[0] === id.split(".")[0];
  for (let swipes = 0; swipes < 12; swipes++) {
    const screen = await tab.until(id, (screen) => screen.widgets.some(isAlike));
    if (find(screen, id)?.enabled) return;
    // What is far up or down a list is not described until it comes nearer.
    const isAbove = id.localeCompare(screen.widgets.find(isAlike).id, "en", { numeric: true }) < 0;
    const to = find(screen, id) ? middle(find(screen, id)) : [0, isAbove ? -5000 : 5000];
    const distance = (at) => Math.hypot(at[0] - to[0], at[1] - to[1]);
    const [from] = screen.widgets.filter(isAlike).map(middle).sort((a, b) => distance(a) - distance(b));
    await tab.swipe(from, from.map((at, axis) => at + Math.max(-120, Math.min(at - to[axis], 120))));
  }
}

test("a phone plays an act by touch, and is turned in mid-fight", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t, { ...start, phone: true, size: [UPRIGHT.width, UPRIGHT.height] });
  let turns = 0;
  await follow(t, tab, async ({ id }, index) => {
    // With a card or a unit selected, and with a forecast open.
    if (/^(enemy\.|cell\.|forecast\.fight)/.test(id) && index % 5 === 0) {
      const size = [SIDEWAYS, UPRIGHT][turns++ % 2];
      await tab.page.setViewportSize(size);
      await tab.frame.waitForFunction((width) => canvas.width === width, size.width);
      await tab.pass(0.3);
    }
    await bringIntoView(tab, id);
    await tab.tap(id);
  });
  assert.ok(turns >= 4, `turned ${turns} times`);
});

test("a gamepad plays an act", async (t) => {
  const tab = await Tab.play(t, start);
  const pad = await Gamepad.connect(tab);
  await follow(t, tab, ({ id }) => pad.choose(id));
  await tab.picture("gamepad");
});

test("a screen reader's tree and keys play an act, and axe-core finds nothing serious", async (t) => {
  const tab = await Tab.play(t, start);
  const listener = await Listener.attach(tab);
  await tab.frame.evaluate(readFileSync(tool.resolve("axe-core/axe.min.js"), "utf8"));
  const audited = new Set();
  await follow(t, tab, async (step) => {
    await listener.choose(step, async () => {
      const kind = `${step.before.scene} ${step.id.replace(/\d+/g, "")}`;
      if (audited.has(kind)) return;
      audited.add(kind);
      const { violations } = await tab.frame.evaluate(() => axe.run());
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(serious.map(({ id, nodes }) => `${kind}: ${id} in ${nodes[0].html}`), []);
    });
  });
  const heard = [...listener.heard].join("\n");
  const ofASkirmish = [/^Skirmish$/m, /column \d+, row \d+, \w+.*, (lit|in the dark), (in|out of) danger/];
  for (const news of [/^Battle$/m, /plays? Strike/, ...(isWhole ? ofASkirmish : [])]) assert.match(heard, news);
});
