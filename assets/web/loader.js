// Fetches and starts the game. It stands in for gl.js's `load`, which shows neither progress nor failure.
"use strict";

{
  const addresses = document.currentScript.dataset;

  const fetched = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    return response;
  };

  const download = async () => {
    const response = await fetched(addresses.module);
    const progress = document.getElementById("progress");
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      progress.value += read.value.length;
    }
    return new Blob(chunks).arrayBuffer();
  };

  // src/platform/web/unpacker.rs is the other end.
  const unpacked = async () => {
    const [packed, unpacker] = await Promise.all([download(), fetched(addresses.unpacker).then((it) => it.arrayBuffer())]);
    const { memory, room, unpack } = (await WebAssembly.instantiate(unpacker)).instance.exports;
    const bytes = (length) => {
      const at = room(length);
      return new Uint8Array(memory.buffer, at, length);
    };
    bytes(packed.byteLength).set(new Uint8Array(packed));
    const length = unpack();
    if (!length) throw new Error(`${addresses.module} is damaged`);
    return bytes(length);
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
    const [module] = await Promise.all([unpacked(), mods.load()]);
    const { instance } = await WebAssembly.instantiate(module, importObject);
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
