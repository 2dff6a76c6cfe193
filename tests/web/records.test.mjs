// Records go between the desktop and the browser, the second look holds up no frame, and tonight's run is the same in both.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, IN_THE_SOAK, Tab, find, settingsFile } from "./browser.mjs";

const quiet = { "settings.json": settingsFile({ hints: false, music: 0, effects: 0 }) };
const desktop = (command, input) => execFileSync(DESKTOP, command, { input, encoding: "utf8" });

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "wickward-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function clicks(tab, ids) {
  for (const id of ids.split(" ")) await tab.click(id);
}

async function openRecord(tab, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("annals.open");
  await (await chooser).setFiles({ name: "theirs.json", mimeType: "application/json", buffer });
}

test("a record from the desktop replays in the browser, and its second look is the same and is spread over frames", IN_THE_SOAK, async (t) => {
  const folder = scratch(t);
  desktop(["sim", "--bot", "greedy", "--runs", "1", "--seed", "1", "--record", folder]);
  const file = join(folder, "wickward-record-1.json");
  const [good, { moments }] = [readFileSync(file), JSON.parse(desktop(["review", file, "--json"]))];

  const tab = await Tab.play(t, { files: quiet });
  await tab.click("menu.history");
  for (const [buffer, cause] of [[good.subarray(0, 9000), /cut short/], [Buffer.from("<html>"), /not the record/], [Buffer.alloc(9 << 20), /8 MB/]]) {
    await openRecord(tab, buffer);
    await tab.until(cause, (screen) => cause.test(find(screen, "annals.news")?.text));
  }
  await openRecord(tab, good);
  await tab.click("record.look");
  const percents = new Set();
  const screen = await tab.until("the second look", (screen) => percents.add(find(screen, "look.progress")?.text) && find(screen, "look.summary"));
  assert.ok(percents.size > 5, `its progress showed as ${[...percents]}`);
  assert.doesNotMatch(find(screen, "look.summary").text, /no longer/);
  assert.ok(moments.length > 0 && moments[0].text.startsWith(find(screen, "look.0").text));
  await clicks(tab, "look.0.better");
  await tab.until("the line to be played out", (screen) => /that line/i.test(find(screen, "watch.caption")?.text));
  await tab.picture("second-look");
  tab.assertQuiet();
});

test("a run that is recorded in the browser, through an undo and a reload, replays on the desktop", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t, { files: quiet, query: "?seed=1" });
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await clicks(tab, "menu.new start opening.continue");
  const enabled = async (pattern) => {
    const match = (screen) => screen.widgets.find((widget) => widget.enabled && pattern.test(`${widget.id} ${widget.text}`));
    return match(await tab.until(pattern, match)).id;
  };
  await tab.click(await enabled(/^node\./));
  for (const ending of ["undo", "end_turn"]) await clicks(tab, `${await enabled(/^hand\.\d Strike/)} enemy.0 ${ending}`);
  await tab.place("end_turn");
  await tab.page.reload();
  await clicks(tab, "menu.continue end_turn bar.menu pause.abandon confirm.yes copy");
  await tab.until("the clipboard", async () => /Seed 1 · The Warden/.test(await tab.frame.evaluate(() => navigator.clipboard.readText())));
  const download = tab.page.waitForEvent("download");
  await clicks(tab, "record record.save");
  const { matches, commands } = JSON.parse(desktop(["replay", await (await download).path(), "--json"]));
  assert.deepEqual({ matches, commands }, { matches: true, commands: 5 });
  tab.assertQuiet();
});

test("tonight's run is the desktop's, in time zones that are never on the same date", IN_THE_SOAK, async (t) => {
  const [folder, now] = [scratch(t), new Date()];
  desktop(["drive", "--data-dir", folder], "click menu.daily\nclick start\n");
  const save = readFileSync(join(folder, "run.json"), "utf8");
  const seed = String(JSON.parse(save).run.seed);
  const digits = (date) => date.toISOString().slice(0, 10).replaceAll("-", "");
  assert.ok([now, new Date()].map(digits).includes(seed));
  for (const timezoneId of ["Pacific/Kiritimati", "Etc/GMT+12"]) {
    const prepare = async (page) => (await page.context().newCDPSession(page)).send("Emulation.setTimezoneOverride", { timezoneId });
    const tab = await Tab.play(t, { files: quiet, prepare });
    await clicks(tab, "menu.daily start");
    await tab.scene("map");
    // Unless midnight has passed meanwhile.
    if (digits(new Date()) === seed) assert.equal(await tab.stored("run.json"), save);
  }
});
