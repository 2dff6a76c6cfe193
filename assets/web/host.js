// What the game asks of the page: storage, files, the address, full screen, rest and failures.
// src/platform/web/page.rs is the other end.
"use strict";

const STOPPED = "The game has stopped. Reload to go on from your last saved move.";

{
  const [FOUND, NOTHING, FAILED] = [0, 1, 2];
  const text = (at, length) => new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, at >>> 0, length));
  // Other pages of the same site share the storage.
  const PREFIX = "wickward/";
  const key = (at, length) => PREFIX + text(at, length);

  let answer;
  const reply = (value, status = FOUND) => {
    answer = value instanceof Uint8Array ? value : new TextEncoder().encode(value ?? "");
    return value == null ? NOTHING : status;
  };

  // Where storage is blocked, even naming it throws, or gives null.
  const stored = (use) => {
    try {
      return reply(use(localStorage));
    } catch (error) {
      return reply(error.name, FAILED);
    }
  };

  // A browser may clear a site's storage unless it has promised not to. Some put the request to the player, so it waits
  // until there is a run to keep.
  let [lasting, asked] = [false, false];
  const note = (promise) => promise?.then((granted) => (lasting ||= granted)).catch(() => {});
  note(navigator.storage?.persisted?.());
  const write = (storage, name, value) => {
    storage.setItem(name, value);
    if (asked || lasting || name !== `${PREFIX}run.json`) return;
    asked = true;
    note(navigator.storage?.persist?.());
  };

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  // The chooser is kept, since a browser may drop one that nothing refers to while it is open.
  let chooser, mostBytes;
  const chosen = [];
  const receive = async (files) => {
    for (const file of [...files]) {
      const content = await file.slice(0, mostBytes).arrayBuffer().then((bytes) => [new Uint8Array(bytes)], (error) => [error.message, FAILED]);
      chosen.push({ name: file.name, content });
      dispatchEvent(new Event("stirred"));
    }
  };
  // In place of gl.js's own, which reads a file of any size and cuts short a name with accents.
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    receive(event.dataTransfer.files);
  };
  addEventListener("drop", drop, true);

  let wanted = false;
  let left = false;
  const leave = () => {
    left ||= wanted;
    wanted = false;
  };
  // A browser grants full screen only after a gesture, so a stored setting waits for the first one.
  const followWish = (gesture) => {
    if (wanted === Boolean(document.fullscreenElement)) return;
    if (!wanted) document.exitFullscreen().catch(() => {});
    else if (!document.fullscreenEnabled) leave();
    else if (navigator.userActivation?.isActive ?? gesture) document.documentElement.requestFullscreen().catch(leave);
  };
  for (const type of ["mouseup", "touchend", "keyup"]) addEventListener(type, () => wanted && followWish(true));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());

  let report = "null";
  window.wickward = {
    /** The frame on screen as `wickward drive` describes it, in the canvas's real pixels. Null unless it is running. */
    report() {
      if (cover.className !== "playing") return null;
      wasm_exports.wickward_report();
      return JSON.parse(report);
    },
  };

  // gl.js asks for a frame as each one ends. A resting game gets it late, unless the player stirs.
  let nap;
  const wake = () => {
    if (nap === undefined) return;
    nap = clearTimeout(nap);
    animation_frame_timeout = requestAnimationFrame(animation);
  };
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel", "resize"]) addEventListener(type, wake, true);

  addEventListener("stirred", wake);

  let insets;
  const measure = () => {
    const style = getComputedStyle(document.getElementById("notch"));
    insets = ["Top", "Right", "Bottom", "Left"].map((edge) => parseFloat(style[`padding${edge}`]) || 0);
  };
  // Turning a phone end for end moves the notch and leaves the size.
  new ResizeObserver(measure).observe(document.getElementById("notch"));
  for (const type of ["resize", "orientationchange"]) addEventListener(type, measure);
  measure();

  const imports = {
    page_display: (which) => (which === 0 ? devicePixelRatio : insets[which - 1]),
    page_pad_state: () => padStates.shift() ?? -1,
    page_reader_request: () => reply(reader.requests.shift()),
    page_reader_awake: () => reader.awake,
    page_mirror: (...json) => reader.show(JSON.parse(text(...json))),
    page_rest() {
      queueMicrotask(() => {
        cancelAnimationFrame(animation_frame_timeout);
        nap ??= setTimeout(wake, 100);
      });
    },
    page_read: (...name) => stored((storage) => storage.getItem(key(...name))),
    page_write: (at, length, ...value) => stored((storage) => write(storage, key(at, length), text(...value))),
    page_names: () =>
      stored((storage) => Object.keys(storage).flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [])).join("\n")),
    page_storage_fragile: () => !lasting,
    page_download(at, length, ...value) {
      const href = URL.createObjectURL(new Blob([text(...value)], { type: "application/json" }));
      element("a", { href, download: text(at, length) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    page_copy(...value) {
      // With no clipboard, as on a page that is not served securely, the browser's own box holds the text to copy by hand.
      const line = text(...value);
      Promise.resolve().then(() => navigator.clipboard.writeText(line)).catch(() => prompt("", line));
    },
    page_limit_files(most) {
      mostBytes = most;
    },
    page_choose_file() {
      chooser = element("input", { type: "file", onchange: ({ target }) => receive(target.files) });
      chooser.click();
    },
    page_mod_names: () => reply([...mods.zips.keys()].join("\n")),
    page_read_mod: (...name) => reply(mods.zips.get(text(...name))),
    page_write_mod: (at, length, from, count) => mods.keep(text(at, length), new Uint8Array(wasm_memory.buffer, from >>> 0, count).slice()),
    page_mod_failure: () => reply(mods.failures.shift()),
    page_languages: () => reply(navigator.languages.join("\n")),
    page_chosen_name: () => reply(chosen[0]?.name),
    page_take_chosen: () => reply(...chosen.shift().content),
    page_remove: (...name) => stored((storage) => storage.removeItem(key(...name))),
    page_parameter: (...name) => reply(new URLSearchParams(location.search).get(text(...name))),
    page_answer_length: () => answer.length,
    page_take_answer: (into) => new Uint8Array(wasm_memory.buffer).set(answer, into >>> 0),
    page_fail: (...cause) => fail(STOPPED, text(...cause)),
    page_report(...json) {
      report = text(...json);
    },
    page_left_full_screen() {
      const was = left;
      left = false;
      return was;
    },
    sapp_set_fullscreen(on) {
      wanted = Boolean(on);
      followWish(false);
    },
  };
  miniquad_add_plugin({ register_plugin: ({ env }) => Object.assign(env, imports) });
}
