// Plays the desktop build through `wickward drive`, and records what it saves after each click.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { TARGET, find } from "./browser.mjs";

const MOST_SEEDS = 200;
const MOST_CLICKS = 160;

const enabled = (screen, pattern) => screen.widgets.filter((widget) => widget.enabled && pattern.test(widget.id));
const first = (screen, ...patterns) => patterns.flatMap((pattern) => enabled(screen, pattern))[0]?.id;
const occupant = (cell) => cell.text.includes("\n") && cell.text.split("\n")[0];

/** A plain player. It yields the id to click, is given the screen that follows, and stops after its first skirmish. */
function* play() {
  yield "menu.new";
  yield "difficulty.0";
  yield "start";
  yield "opening.continue";
  let screen = yield "hint.skip";
  while (screen.scene !== "skirmish") {
    const card = first(screen, /^hand\.\d+$/);
    if (screen.scene === "map") {
      const nodes = enabled(screen, /^node\./);
      const ofKind = (kind) => nodes.find((node) => node.text === kind);
      screen = yield (ofKind("skirmish") ?? ofKind("event") ?? nodes[0]).id;
    } else if (card) {
      screen = yield card;
      screen = yield first(screen, /^enemy\.\d+$/, /^player$/);
    } else {
      screen = yield first(screen, /^end_turn$/, /\.continue$/, /^(choice|option|pick)\.\d+$/, /leave$/);
    }
  }
  const bar = screen.widgets.filter((widget) => /^bar\.(hero|companion\.\d+)$/.test(widget.id));
  const isFoe = (cell) => occupant(cell) && !bar.some((friend) => friend.text === occupant(cell));
  while (screen.scene === "skirmish") {
    if (!find(screen, "next_unit").enabled) {
      screen = yield "end_turn";
      continue;
    }
    screen = yield "next_unit";
    screen = yield enabled(screen, /^cell\./).find(isFoe)?.id ?? "wait";
    if (find(screen, "forecast")) screen = yield "forecast.fight";
  }
}

/** Null if the player is stuck or slow. */
async function record(seed) {
  const folder = await mkdtemp(join(tmpdir(), "wickward-"));
  const options = ["drive", "--guided", "--seed", seed, "--size", "640x400", "--data-dir", folder];
  const game = spawn(join(TARGET, "debug/wickward"), options, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(game, "close");
  const answers = createInterface(game.stdout)[Symbol.asyncIterator]();
  const [player, steps] = [play(), []];
  let move = player.next();
  while (move.value && steps.length < MOST_CLICKS) {
    game.stdin.write(`click ${move.value}\n`);
    const screen = JSON.parse((await answers.next()).value);
    assert.ok(screen.ok, screen.error);
    const save = await readFile(join(folder, "run.json"), "utf8").catch(() => null);
    steps.push({ id: move.value, scene: screen.scene, save });
    move = player.next(screen);
  }
  game.stdin.end();
  await closed;
  await rm(folder, { recursive: true });
  return move.done ? steps : null;
}

/**
 * A short run that opens with two cards played in a battle, and ends by winning a skirmish.
 * Searching for its seed keeps the tests clear of any rebalancing.
 */
export async function shortRun() {
  // Seeds this large do not fit in a JavaScript number, or in wasm's `usize`.
  for (let offset = 0n; offset < MOST_SEEDS; offset++) {
    const seed = String(2n ** 63n + offset);
    const steps = await record(seed);
    const clicks = steps?.at(-1).save ? steps.map((step) => step.id).join(" ") : "";
    if (/^menu\.new difficulty\S+ start opening\S+ hint\S+ node\S+( hand\S+ \S+){2} .*forecast\.fight/.test(clicks)) return { seed, steps };
  }
  assert.fail(`none of ${MOST_SEEDS} seeds gets through a skirmish in ${MOST_CLICKS} clicks`);
}
