// Fills the gaps in the input that miniquad's gl.js reads from the canvas.
"use strict";

canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// gl.js cancels a touch's default action, which is what would give a framed page the keyboard.
canvas.addEventListener("pointerdown", () => canvas.focus());

// A drag goes on beyond the canvas, and has to end wherever the button is let go.
for (const type of ["mousemove", "mouseup"]) {
  addEventListener(type, (event) => event.target === canvas || canvas[`on${type}`]?.(event));
}
// Nothing stays hovered once the pointer has gone.
canvas.addEventListener("mouseleave", (event) => canvas.onmousemove?.(event));

// gl.js would swallow the browser's own keys, such as F5 and Alt-Left, and let a held key act again and again.
for (const type of ["keydown", "keypress"]) {
  const filter = (event) => {
    if (event.target !== canvas) return;
    const altGraph = event.getModifierState("AltGraph");
    if (/^F\d+$/.test(event.key) || event.metaKey || (!altGraph && (event.ctrlKey || event.altKey))) {
      event.stopPropagation();
    } else if (event.repeat && event.key.length === 1) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener(type, filter, { capture: true });
}

// Moving to a screen of another density changes the canvas's real size with no resize event.
(function followDensity() {
  window.onresize?.();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
})();

// Opening the sound device can take the browser a sixth of a second. That is best spent while the first press is still
// down, and not in the frame that answers it. Safari also wants it done within the gesture.
for (const type of ["mousedown", "touchend", "keydown"]) {
  addEventListener(type, (event) => event.key !== "Escape" && cover.className === "playing" && audio_init(), true);
}
