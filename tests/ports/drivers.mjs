// Opens Firefox through WebDriver BiDi and WebKit through WebDriver, each with the same three abilities.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

export async function eventually(what, attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await attempt();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

const clickAt = (x, y) => [
  { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))] },
];

/** Starts a program with a home folder of its own. Both go when the test ends, after `leave`. */
function start(test, program, argumentsFor, leave) {
  const home = mkdtempSync(join(tmpdir(), "wickward-"));
  const child = spawn(program, argumentsFor(home), { env: { ...process.env, HOME: home }, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "exit");
  test.after(async () => {
    await leave().catch(() => {});
    child.kill();
    await closed;
    child.stderr.destroy();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return child;
}

export async function firefox(test) {
  const profile = (home) => {
    writeFileSync(join(home, "user.js"), 'user_pref("webgl.force-enabled", true);');
    return ["--no-remote", "--profile", home, "--remote-debugging-port", "0", "--width", "1000", "--height", "760"];
  };
  const child = start(test, "firefox-esr", profile, async () => call("browser.close"));
  let address;
  createInterface(child.stderr).on("line", (line) => (address ??= line.match(/ws:\/\/\S+/)?.[0]));
  const socket = new WebSocket(`${await eventually("Firefox", () => address)}/session`);
  await once(socket, "open");
  let calls = 0;
  const call = async (method, params = {}) => {
    const [id, messages] = [++calls, on(socket, "message")];
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [{ data }] of messages) {
      const answer = JSON.parse(data);
      if (answer.id === id) return answer.result ?? assert.fail(`${method}: ${answer.message}`);
    }
  };
  await call("session.new", { capabilities: {} });
  const [{ context }] = (await call("browsingContext.getTree")).contexts;
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) => (await call("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value,
    click: (x, y) => call("input.performActions", { context, actions: clickAt(x, y) }),
  };
}

/** An alert fails the next call. */
export async function webkit(test) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  let root = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const { value } = await (await fetch(root + path, { method, body: body && JSON.stringify(body) })).json();
    return value?.error ? assert.fail(`${path}: ${value.error}: ${value.message}`) : value;
  };
  start(test, "WebKitWebDriver", () => [`--port=${port}`], () => call("DELETE", "")).stderr.resume();
  await eventually("WebKit", () => call("GET", "/status").catch(() => false));
  root += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call("POST", "/url", { url }),
    evaluate: (expression) => call("POST", "/execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) => call("POST", "/actions", { actions: clickAt(x, y) }),
  };
}
