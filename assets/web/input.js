// Fills the gaps in the input that miniquad's gl.js reads from the canvas.
"use strict";

canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// gl.js cancels a touch's default action, which is what would give a framed page the keyboard.
canvas.addEventListener("pointerdown", () => {
  document.activeElement?.blur();
  focus();
});

// A drag goes on beyond the canvas, and has to end wherever the button is let go.
for (const type of ["mousemove", "mouseup"]) {
  addEventListener(type, (event) => event.target === canvas || canvas[`on${type}`]?.(event));
}
// Nothing stays hovered once the pointer has gone.
canvas.addEventListener("mouseleave", (event) => canvas.onmousemove?.(event));

// Keys are read here, since the focus is on a screen reader's element or on none, and never on the canvas. The browser
// keeps its own, such as F5 and Alt-Left.
addEventListener("keydown", (event) => {
  const isCommand = event.metaKey || (!event.getModifierState("AltGraph") && (event.ctrlKey || event.altKey));
  if (cover.className !== "playing" || /^F\d+$/.test(event.key) || isCommand) return;
  event.preventDefault();
  const isTyped = [...event.key].length === 1;
  if (event.repeat && isTyped) return;
  // What a key is called follows a remapping, and an on-screen keyboard gives it no place.
  const code = into_sapp_keycode(isTyped || event.key === "Dead" ? event.code || "Space" : event.key.replace(/^(Shift|Alt)$/, "$1Left"));
  wasm_exports.key_down(code ?? 0, event.shiftKey ? SAPP_MODIFIER_SHIFT : 0, event.repeat);
  if (isTyped) wasm_exports.key_press(event.key.codePointAt(0));
});

// Firefox may count a wheel in lines, and gl.js passes on whichever number it is given.
const onWheel = (event) => {
  event.preventDefault();
  event.stopPropagation();
  if (cover.className === "playing") wasm_exports.mouse_wheel(0, -event.deltaY * [1, 33, 100][event.deltaMode]);
};
addEventListener("wheel", (event) => event.target === canvas && onWheel(event), { capture: true, passive: false });

/** The buttons that are down after each change, a bit for each in the standard mapping. The left stick counts as the direction pad. */
const padStates = [];
{
  let [last, stick, timer] = [0, 0];
  const poll = () => {
    const pads = navigator.getGamepads().filter(Boolean);
    const leans = (axis, sign, bit) => pads.some(({ axes }) => axes[axis] * sign > (stick & (1 << bit) ? 0.4 : 0.6)) << bit;
    stick = leans(1, -1, 12) | leans(1, 1, 13) | leans(0, -1, 14) | leans(0, 1, 15);
    const held = pads.flatMap(({ buttons }) => buttons.slice(0, 16).map(({ pressed }, bit) => pressed << bit)).reduce((a, b) => a | b, stick);
    if (held !== last) padStates.push((last = held));
    if (held) dispatchEvent(new Event("stirred"));
    if (pads.length === 0) timer = clearInterval(timer);
  };
  // On a timer of its own, so that a slow or resting game misses no press.
  addEventListener("gamepadconnected", () => (timer ??= setInterval(poll, 12)));
}

// Moving to a screen of another density changes the canvas's real size with no resize event.
(function followDensity() {
  window.onresize?.();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
})();

// Opening the sound device can take the browser a sixth of a second. That is best spent while the first press is still
// down, and not in the frame that answers it. Safari also wants it done within the gesture.
// A browser may also suspend it at any time, as for a call, and allows it to resume only on a gesture.
const resumeSound = () => audio_context?.state !== "running" && cover.className === "playing" && audio_context?.resume().catch(() => {});
document.addEventListener("visibilitychange", () => document.hidden || resumeSound());
for (const type of ["mousedown", "touchend", "keydown", "click"]) {
  const start = (event) => {
    if (event.key === "Escape" || cover.className !== "playing") return;
    audio_init();
    resumeSound();
  };
  addEventListener(type, start, true);
}
