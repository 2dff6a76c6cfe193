// The game plays in a browser as it does on the desktop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { IN_THE_SOAK, SMALL, Tab, find, settingsFile } from "./browser.mjs";
import { shortRun } from "./native.mjs";

const { seed, steps } = await shortRun();
const instant = { "settings.json": settingsFile() };
const unhinted = { "settings.json": settingsFile({ hints: false }) };
const texts = (screen, pattern) => screen.widgets.filter(({ id }) => pattern.test(id)).map(({ id, text }) => [id, text]);

/** Continues from the desktop's save after one of its steps. */
async function resume(t, step, options) {
  const tab = await Tab.play(t, { files: { ...unhinted, "run.json": step.save }, ...options });
  await tab.click("menu.continue");
  await tab.scene(step.scene);
  return tab;
}

for (const scale of [1, 2]) {
  test(`at scale ${scale}, cards play by mouse and by touch, and a reload continues the fight`, scale === 1 ? IN_THE_SOAK : {}, async (t) => {
    const start = steps.findIndex((step) => step.scene === "battle");
    const tab = await resume(t, steps[start], { scale });
    const size = await tab.frame.evaluate(() => [canvas.width, canvas.height]);
    assert.deepEqual(size, SMALL.map((side) => side * scale));

    for (const [press, card, target] of [["click", 1, 2], ["tap", 3, 4]]) {
      assert.notEqual(await tab.stored("run.json"), steps[start + target].save);
      await tab[press](steps[start + card].id);
      await tab[press](steps[start + target].id);
      assert.equal(await tab.stored("run.json"), steps[start + target].save, `a card played by ${press}`);
    }

    const fight = /^(hand\.\d+|energy|pile\..*|(player|enemy\.\d+)\..*)$/;
    await tab.pass(0.2);
    const before = await tab.look();
    await tab.page.reload();
    await tab.click("menu.continue");
    const after = await tab.scene("battle");
    assert.deepEqual([texts(after, fight), after.run], [texts(before, fight), before.run]);
    for (const { id } of steps.slice(start + 5, start + 7)) await tab.click(id);
    assert.equal(await tab.stored("run.json"), steps[start + 6].save);
    tab.assertQuiet();
    await tab.picture(`battle-${scale}`);
  });

  test(`at scale ${scale}, a right-click cancels a forecast and opens no context menu`, scale === 2 ? IN_THE_SOAK : {}, async (t) => {
    const fight = steps.findIndex((step) => step.id === "forecast.fight");
    const tab = await resume(t, steps[fight - 1], { scale });
    await tab.frame.evaluate(() => addEventListener("contextmenu", (event) => (window.menu = !event.defaultPrevented)));
    await tab.click("next_unit");
    await tab.click(steps[fight - 1].id);
    await tab.click("forecast.fight", "right");
    assert.equal(find(await tab.look(), "forecast"), undefined);
    assert.equal(await tab.frame.evaluate(() => window.menu), false);
    assert.equal(await tab.stored("run.json"), steps[fight - 1].save);
    tab.assertQuiet();
    await tab.picture(`skirmish-${scale}`);
  });
}

test("the same seed and clicks save the same bytes as the desktop, through a battle and a skirmish", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t, { files: instant, query: `?seed=${seed}` });
  for (const [index, { id, scene, save }] of steps.entries()) {
    await tab.click(id);
    const same = async (screen) => screen.scene === scene && (await tab.stored("run.json")) === save;
    await tab.until(`the desktop's save after click ${index}, on ${id}`, same);
  }
  t.diagnostic(`seed ${seed}, ${steps.length} clicks`);
  tab.assertQuiet();
});

test("twenty clicks between two frames are twenty clicks", async (t) => {
  const tab = await Tab.play(t, { files: { "settings.json": settingsFile({ music: 0, effects: 0 }) } });
  await tab.click("menu.settings");
  const places = [await tab.place("settings.music.up"), await tab.place("settings.effects.up")];
  await tab.pass(0.45);
  // Holding back the next frame stands in for the slowest browser.
  await tab.frame.evaluate(() => cancelAnimationFrame(animation_frame_timeout));
  for (const place of places) await tab.page.mouse.click(...place, { clickCount: 10 });
  const levels = async () => texts(await tab.look(), /^settings\.(music|effects)$/).map(([, level]) => level);
  assert.deepEqual(await levels(), ["0", "0"]);
  await tab.frame.evaluate(() => animation());
  assert.deepEqual(await levels(), ["10", "10"]);
  tab.assertQuiet();
});

const spoilers = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: () => {
    for (let size = 2 ** 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};
for (const [state, spoil] of Object.entries(spoilers)) {
  test(`with storage ${state}, the game warns and plays, at its usual speed`, async (t) => {
    const tab = await Tab.play(t, { query: `?seed=${seed}`, prepare: (page) => page.addInitScript(spoil) });
    await tab.pass(0.45);
    await tab.picture(`storage-${state}`);
    for (const { id, scene } of steps.slice(0, 5)) {
      await tab.click(id);
      await tab.scene(scene);
      // A click during the fade would only skip it.
      await tab.pass(0.5);
    }
    assert.match(find(await tab.look(), "warning").text, new RegExp(`Not saved.*storage is ${state}`));
    tab.assertQuiet();
  });
}

test("in a frame, keys work after a touch, and a card let go outside is put back", IN_THE_SOAK, async (t) => {
  const start = steps.findIndex((step) => step.scene === "battle");
  const files = { ...unhinted, "run.json": steps[start].save };
  const tab = await Tab.play(t, { files, framed: true, size: [984, 660] });
  const { mouse, keyboard } = tab.page;
  await mouse.click(5, 5);
  await tab.tap("menu.continue");
  await tab.place("end_turn");
  await keyboard.press("Escape");
  await tab.until("the pause menu", (screen) => !find(screen, "end_turn").enabled);
  await keyboard.press("Escape");
  await tab.pass(0.45);

  const drag = async (letGoOutside) => {
    await mouse.move(...(await tab.place(steps[start + 1].id)));
    await mouse.down();
    await mouse.move(5, 5, { steps: 8 });
    if (letGoOutside) await mouse.up();
    await tab.pass();
    const [x, y, w, h] = find(await tab.look(), steps[start + 2].id).rect;
    await mouse.move(tab.margin + x + w / 2, tab.margin + y + h / 2);
    await mouse.up();
    await tab.pass(0.45);
    return tab.stored("run.json");
  };
  assert.equal(await drag(true), steps[start].save);
  assert.equal(await drag(false), steps[start + 2].save);
  tab.assertQuiet();
});

const keyboards = {
  AZERTY: { firstCard: ["&", "Digit1"], map: ["m", "Semicolon"] },
  Russian: { firstCard: ["1", "Digit1"], map: ["ь", "KeyM"] },
};
for (const [layout, keys] of Object.entries(keyboards)) {
  test(`on the ${layout} layout, digits go by place and letters by what they type or else by place`, IN_THE_SOAK, async (t) => {
    const tab = await resume(t, steps.find((step) => step.scene === "battle"));
    const session = await tab.page.context().newCDPSession(tab.page);
    const press = async ([key, code]) => {
      for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key, code });
    };
    await tab.place("end_turn");
    await press(keys.firstCard);
    await tab.until("a target", (screen) => ["player", "enemy.0"].some((id) => find(screen, id).enabled));
    await press(keys.map);
    await tab.until("the map", (screen) => screen.widgets.some(({ id }) => id.startsWith("node.")));
  });
}
