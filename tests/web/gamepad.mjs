// A player with only a gamepad, which stands in for a real one behind the browser's Gamepad API.

import assert from "node:assert/strict";

import { find, middle } from "./browser.mjs";

/** In the standard mapping. */
const BUTTONS = { a: 0, y: 3, rb: 5, rt: 7, up: 12, down: 13, left: 14, right: 15 };
const SHORTCUTS = { end_turn: "y", next_unit: "rt" };
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const MOST_PRESSES = 60;

export class Gamepad {
  static async connect(tab) {
    await tab.frame.evaluate(() => {
      window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => (window.polled?.(), [null, pad]);
      dispatchEvent(new Event("gamepadconnected"));
    });
    return Object.assign(new Gamepad(), { tab });
  }

  /** Up and down are the stick, and the rest are buttons. */
  async press(name) {
    const press = async ([button, lean]) => {
      for (const down of [true, false]) {
        if (lean) pad.axes[1] = down * lean;
        else pad.buttons[button].pressed = down;
        await new Promise((resolve) => (window.polled = resolve));
      }
    };
    await this.tab.frame.evaluate(press, [BUTTONS[name], DIRECTIONS[name]?.[1]]);
    await this.tab.pass();
  }

  /** Steers the focus to a widget, and presses it. A way that has been tried from somewhere is tried again last. */
  async choose(id) {
    const tried = new Map();
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const screen = await this.tab.until(id, (screen) => find(screen, id) && screen.widgets.some(({ enabled }) => enabled));
      const focus = screen.widgets.find((widget) => widget.focused);
      if (SHORTCUTS[id] || focus?.id === id) return this.press(SHORTCUTS[id] ?? "a");
      if (!focus || id.startsWith("hand.")) {
        await this.press(focus ? "rb" : "a");
        continue;
      }
      const [from, to] = [middle(focus), middle(find(screen, id))];
      const promise = (way) => DIRECTIONS[way].reduce((sum, sign, axis) => sum + sign * (to[axis] - from[axis]), 0);
      const times = (way) => tried.get(`${focus.id} ${way}`) ?? 0;
      const [way] = Object.keys(DIRECTIONS).sort((a, b) => times(a) - times(b) || promise(b) - promise(a));
      tried.set(`${focus.id} ${way}`, times(way) + 1);
      await this.press(way);
    }
    assert.fail(`the focus did not reach ${id}: ${[...tried.keys()]}`);
  }
}
