// Mods and languages in the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { IN_THE_SOAK, TARGET, Tab, find, settingsFile } from "./browser.mjs";

const files = { "settings.json": settingsFile({ hints: false, music: 0 }) };
const shows = (tab, id, words) => tab.until(`${id} to say ${words}`, (screen) => words.test(find(screen, id)?.text ?? ""));

function zipped(example) {
  const zip = join(TARGET, "web-test", `${example}.zip`);
  execFileSync("python3", ["-m", "zipfile", "-c", zip, fileURLToPath(new URL(`../../examples/${example}`, import.meta.url))]);
  return zip;
}

async function clicks(tab, ids) {
  for (const id of ids.split(" ")) await tab.click(id);
}

async function drop(tab, name, bytes) {
  const send = ([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  await tab.frame.evaluate(send, [name, [...bytes]]);
}

async function reload(tab) {
  await tab.pass(0.3);
  await tab.page.reload();
  await tab.scene("menu");
}

test("zips that are chosen or dropped are played, outlast a reload, and are removed", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t, { files, query: "?seed=1" });
  await tab.click("menu.mods");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("mods.install")]);
  await chooser.setFiles(zipped("bell-ringer"));
  await shows(tab, "mods.news", /The Bell-Ringer 1.0 is installed/);
  const skin = readFileSync(zipped("pocket-lantern"));
  await drop(tab, "cortado.zip", skin.subarray(0, 9000));
  await shows(tab, "mods.news", /cortado.zip was not installed.*cut short/s);
  await drop(tab, "máscara.zip", skin);
  await shows(tab, "mods.news", /Pocket Lantern 1.0 is installed/);
  await tab.picture("mods");

  await clicks(tab, "close menu.new hero.bell_ringer start opening.continue");
  const firstNode = ({ widgets }) => widgets.find(({ id, enabled }) => id.startsWith("node.") && enabled);
  await tab.click(firstNode(await tab.until("the first floor", firstNode)).id);
  await tab.click("end_turn");
  await reload(tab);
  await tab.click("menu.continue");
  assert.ok((await tab.scene("battle")).run.deck.includes("clapper"));
  await tab.place("end_turn");
  await tab.picture("modded");

  await clicks(tab, "bar.menu pause.menu menu.mods mod.bell-ringer.remove confirm.yes");
  await shows(tab, "mods.news", /is removed/);
  await reload(tab);
  await shows(tab, "menu.notice", /needs a mod that is not on: bell-ringer/);
  await tab.click("menu.mods");
  assert.equal(find(await shows(tab, "mod.máscara", /On/), "mod.bell-ringer"), undefined);
  tab.assertQuiet();
});

test("the game starts in the browser's language, until another is chosen", IN_THE_SOAK, async (t) => {
  const tab = await Tab.play(t, { files, locale: "es-MX", size: [1280, 800] });
  await shows(tab, "menu.new", /Nueva partida/);
  await tab.frame.waitForFunction(() => document.documentElement.lang === "es");
  await clicks(tab, "menu.settings settings.language.en");
  await shows(tab, "settings.language", /English/);
  await reload(tab);
  await shows(tab, "menu.new", /New Run/);
});
