// A player who has only the browser's accessibility tree and the keyboard, and is told each move in words.

import assert from "node:assert/strict";

import { find } from "./browser.mjs";

const MOST_TRIES = 150;
const PLACE = /column (\d+), row (\d+)/;

/** How a move would be told to someone who cannot see: a group or some words, and which of those that fit. */
function inWords({ id, before }) {
  const [kind, a, b] = id.split(".").map((part, index) => (index ? Number(part) : part));
  if (kind === "cell") return { words: `column ${a + 1}, row ${b + 1},`, nth: 0 };
  if (kind === "node") return { words: `floor ${a}, column ${b + 1}`, nth: 0 };
  if (kind === "hand") return { group: "Hand", words: "", nth: a };
  if (id === "menu.new") return { words: "New Run", nth: 0 };
  const title = (widget) => widget.text.split("\n")[0];
  const words = title(find(before, id));
  const alike = before.widgets.filter((widget) => widget.enabled && title(widget) === words);
  return { words, nth: alike.findIndex((widget) => widget.id === id), onlyEnabled: true };
}

export class Listener {
  /** The announcements, and the name of whatever has had the focus. */
  heard = new Set();

  static async attach(tab) {
    return Object.assign(new Listener(), { tab, session: await tab.page.context().newCDPSession(tab.page) });
  }

  /** What can take the focus, in reading order. */
  async stops() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = (node, group) => {
      const [role, name] = [node.role?.value, node.name?.value ?? ""];
      const is = (state) => node.properties?.some((it) => it.name === state && it.value.value) ?? false;
      if (group === "log" && role === "StaticText") this.heard.add(name);
      if (is("focusable") && role !== "RootWebArea") return { role, name, group, focused: is("focused"), disabled: is("disabled") };
      const within = { region: name, log: "log" }[role] ?? group;
      return (node.childIds ?? []).flatMap((id) => (byId.has(id) ? walk(byId.get(id), within) : []));
    };
    return walk(nodes[0]);
  }

  /** Brings the focus to the move's button, calls `arrived`, and presses Enter. */
  async choose(step, arrived) {
    const { group, words, nth, onlyEnabled } = inWords(step);
    const fits = (it) => it.role === "button" && it.name.includes(words) && (!group || it.group === group) && !(onlyEnabled && it.disabled);
    const press = async (key, times = 1) => {
      for (let count = 0; count < times; count++) await this.tab.page.keyboard.press(key);
    };
    let stops;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      await this.tab.pass();
      stops = await this.stops();
      const [goal, focus] = [stops.filter(fits)[nth], stops.find((stop) => stop.focused)];
      if (!goal || goal.disabled) continue;
      if (focus) this.heard.add(focus.name);
      if (goal === focus) return arrived().then(() => press("Enter"));
      const [to, from] = [goal, focus].map((stop) => stop?.name.match(PLACE));
      if (to && from) {
        await press(to[1] - from[1] > 0 ? "ArrowRight" : "ArrowLeft", Math.abs(to[1] - from[1]));
        await press(to[2] - from[2] > 0 ? "ArrowDown" : "ArrowUp", Math.abs(to[2] - from[2]));
      } else {
        const ahead = focus ? stops.indexOf(goal) - stops.indexOf(focus) : 1;
        await press(ahead > 0 ? "Tab" : "Shift+Tab", Math.abs(ahead));
      }
    }
    assert.fail(`the focus did not reach "${words}" ${nth} for ${step.id} among\n${stops.map((it) => JSON.stringify(it)).join("\n")}`);
  }
}
