// Fetches and starts the game. It stands in for gl.js's `load`, which shows neither progress nor failure.
"use strict";

{
  const address = document.currentScript.dataset.module;

  const download = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    const progress = document.getElementById("progress");
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      progress.value += read.value.length;
    }
    return new Blob(chunks).arrayBuffer();
  };

  const start = async () => {
    if (location.protocol === "file:") {
      return fail("The game has to come from a web server.", "Run `scripts/web serve`, or serve this folder.");
    }
    if (!canvas.getContext("webgl")) {
      return fail("The game needs WebGL, which this browser has switched off or does not have.");
    }
    if (await updating) return;
    register_plugins(plugins);
    // From bytes, so that it does not matter which type the host gives the file.
    const { instance } = await WebAssembly.instantiate(await download(), importObject);
    if (cover.className === "failed") return;
    wasm_exports = instance.exports;
    wasm_memory = wasm_exports.memory;
    wasm_exports.main();
    // This follows the game's own first frame, which `main` has asked for.
    requestAnimationFrame(() => {
      cover.className ||= "playing";
      if (cover.className === "playing") dispatchEvent(new Event("gamestarted"));
    });
  };

  // A module that has trapped cannot be called again, and gl.js would go on calling it.
  addEventListener("gamefailed", () => {
    window.blocking_event_loop = true;
    window.wasm_exports = new Proxy({}, { get: () => () => {} });
    if (typeof audio_context !== "undefined") audio_context?.suspend();
  });
  // Errors in a browser extension's scripts arrive here too, and are no reason to stop.
  addEventListener("error", ({ error, filename, message }) => {
    if (error instanceof WebAssembly.RuntimeError || filename?.startsWith(new URL(".", location).href)) {
      fail(STOPPED, message);
    }
  });

  if (cover.className !== "failed") {
    canvas.addEventListener("webglcontextlost", () => fail(STOPPED, "The browser took away the WebGL context."));
    start().catch((error) => fail("The game could not be loaded.", error.message));
  }
}
