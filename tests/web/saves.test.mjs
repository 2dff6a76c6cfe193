// No run is lost between two tabs, or on the way between the browser and the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, IN_THE_SOAK, Tab, find, settingsFile } from "./browser.mjs";

const inBattle = readFileSync(new URL("../fixtures/saves/v2/run.json", import.meta.url), "utf8");
const quiet = { "settings.json": settingsFile({ hints: false, music: 0, effects: 0 }) };
const turnOf = (save) => JSON.parse(save).run.state.phase.Battle.combat.turn;
const shows = (tab, id, words) => tab.until(`${id} to say ${words}`, (screen) => words.test(find(screen, id)?.text ?? ""));

async function clicks(tab, ids) {
  for (const id of ids.split(" ")) await tab.click(id);
}

/** Ends the turn, and gives the save that follows. */
async function endTurn(tab) {
  const before = await tab.stored("run.json");
  await tab.click("end_turn");
  await tab.until("the save to change", async () => (await tab.stored("run.json")) !== before);
  return tab.stored("run.json");
}

/** Two tabs in one battle, of which the first has played two turns more and is closed. With its save. */
async function oneBehind(t) {
  const first = await Tab.play(t, { files: { ...quiet, "run.json": inBattle } });
  const second = await first.another();
  for (const tab of [first, second]) await tab.click("menu.continue");
  await second.place("end_turn");
  await endTurn(first);
  const ahead = await endTurn(first);
  await first.page.close();
  await second.until("the first tab's save to arrive", async () => (await second.stored("run.json")) === ahead);
  return { second, ahead };
}

test("a tab that is behind leaves the save alone, and offers the newer run", async (t) => {
  const { second, ahead } = await oneBehind(t);
  await second.click("end_turn");
  await shows(second, "conflict.there", new RegExp(`turn ${turnOf(ahead)}`));
  assert.equal(await second.stored("run.json"), ahead);
  await second.picture("behind");
  await second.click("confirm.yes");
  assert.equal(turnOf(await endTurn(second)), turnOf(ahead) + 1);
  second.assertQuiet();
});

test("Abandon in a tab that is behind ends nothing, and the run that New Run replaces comes back from the menu", IN_THE_SOAK, async (t) => {
  const { second, ahead } = await oneBehind(t);
  await clicks(second, "bar.menu pause.abandon confirm.yes");
  await shows(second, "confirm", /newer save/);
  assert.deepEqual([await second.stored("run.json"), await second.stored("history.json")], [ahead, null]);
  await clicks(second, "confirm.no menu.new confirm.yes start");
  await second.until("the new run to be saved", async () => (await second.stored("run.json")) !== ahead);
  await second.page.reload();
  await clicks(second, "menu.kept kept.0.restore");
  await second.scene("battle");
  assert.equal(await second.stored("run.json"), ahead);
  second.assertQuiet();
});

test("New Run in a tab that never saw the other's run asks first, and keeps that run", IN_THE_SOAK, async (t) => {
  const first = await Tab.play(t, { files: quiet });
  const second = await first.another();
  await clicks(first, "menu.new start");
  await second.until("the first tab's save to arrive", () => second.stored("run.json"));
  const theirs = await second.stored("run.json");
  await first.page.close();
  await clicks(second, "menu.new start");
  await shows(second, "confirm", /newer save/);
  assert.equal(await second.stored("run.json"), theirs);
  await clicks(second, "confirm.no opening.continue bar.menu pause.menu menu.kept kept.0.restore");
  await second.until("the first run to be back", async () => (await second.stored("run.json")) === theirs);
});

async function importFile(tab, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("settings.import");
  await (await chooser).setFiles({ name: "mine.json", mimeType: "application/json", buffer });
}

test("a run goes from the desktop to the browser and back, and continues exactly each time", IN_THE_SOAK, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "wickward-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "export.json");
  /** Runs the desktop's game on a data folder, and gives the save that it leaves. */
  const desktop = (data, command, input) => {
    execFileSync(DESKTOP, [...command, "--data-dir", join(folder, data)], { input });
    return readFileSync(join(folder, data, "run.json"), "utf8");
  };
  const aTurn = "click menu.continue\nclick end_turn\n";
  const silence = "click menu.settings\nclick settings.hints.off\nclick settings.speed.instant\nclick close\n";
  // A seed this large does not fit in a JavaScript number.
  const start = desktop("home", ["drive", "--seed", String(2n ** 63n + 1n)], `${silence}click menu.new\nclick start\nkey enter\nkey enter\n`);
  desktop("home", ["export-data", file]);
  const good = readFileSync(file);

  const tab = await Tab.play(t, { files: { ...quiet, "run.json": inBattle } });
  await tab.click("menu.settings");
  const everything = () => tab.frame.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  const bad = [[good.subarray(0, 900), /cut short/], [Buffer.from("{}"), /not a file that/], [Buffer.alloc(9 << 20, " "), /8 MB/]];
  for (const [buffer, cause] of bad) {
    await importFile(tab, buffer);
    await shows(tab, "settings.transfer", cause);
    assert.deepEqual(await everything(), before);
  }
  await importFile(tab, good);
  await shows(tab, "settings.transfer", /^Imported the run.*Kept Runs/);
  assert.deepEqual([await tab.stored("run.json"), await tab.stored("run.kept-1.json")], [start, inBattle]);
  await clicks(tab, "close menu.continue");
  assert.equal(await endTurn(tab), desktop("home", ["drive"], aTurn));

  const download = tab.page.waitForEvent("download");
  await clicks(tab, "bar.menu pause.settings settings.export");
  writeFileSync(file, readFileSync(await (await download).path()));
  desktop("away", ["import-data", file]);
  assert.equal(desktop("away", ["drive"], aTurn), desktop("home", ["drive"], aTurn));
  tab.assertQuiet();
});

for (const granted of [true, false]) {
  test(`lasting storage is asked for with the first save, and export is ${granted ? "not " : ""}urged`, IN_THE_SOAK, async (t) => {
    const answer = (granted) => {
      window.requests = 0;
      navigator.storage.persist = async () => (window.requests++, granted);
    };
    const tab = await Tab.play(t, { files: quiet, prepare: (page) => page.addInitScript(answer, granted) });
    assert.equal(await tab.frame.evaluate(() => requests), 0);
    await clicks(tab, "menu.new start opening.continue bar.menu pause.menu");
    await tab.place("menu.continue");
    assert.deepEqual([await tab.frame.evaluate(() => requests), Boolean(find(await tab.look(), "menu.export"))], [1, !granted]);
    await tab.picture(`storage-${granted ? "lasting" : "fragile"}`);
  });
}
