// Plays the desktop build through `wickward drive`, and records what it saves after each click.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { DESKTOP } from "./host.mjs";

const MOST_SEEDS = 200;
const MOST_CLICKS = 160;
export const ACT = ["battle", "skirmish", "event", "shop", "camp", "reward"];

export const find = (screen, id) => screen.widgets.findLast((widget) => widget.id === id);
const enabled = (screen, pattern) => screen.widgets.filter((widget) => widget.enabled && pattern.test(widget.id));
const first = (screen, ...patterns) => patterns.flatMap((pattern) => enabled(screen, pattern))[0]?.id;
const occupant = (cell) => cell.text.includes("\n") && cell.text.split("\n")[0];

function* skirmish(screen) {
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
  return screen;
}

/** A plain player. It yields the id to click, is given the screen that follows, and stops once it has left each scene. */
function* play(scenes) {
  for (const id of ["menu.new", "difficulty.0", "start", "opening.continue"]) yield id;
  let screen = yield "hint.skip";
  const wanted = new Set(scenes);
  while (wanted.delete(screen.scene) || wanted.size > 0 || scenes.includes(screen.scene)) {
    const card = first(screen, /^hand\.\d+$/);
    if (screen.scene === "skirmish") {
      screen = yield* skirmish(screen);
    } else if (screen.scene === "map") {
      const nodes = enabled(screen, /^node\./);
      const liked = [...wanted, "event", "treasure", "shop", "camp"].flatMap((kind) => nodes.filter((node) => node.text === kind));
      screen = yield (liked[0] ?? nodes[0]).id;
    } else if (card) {
      screen = yield card;
      screen = yield first(screen, /^enemy\.\d+$/, /^player$/);
    } else {
      const purchase = screen.run?.gold >= 60 ? [/^offer\.\d+\.buy$/] : [];
      screen = yield first(screen, /^end_turn$/, /\.continue$/, /^results\.close$/, /^pick\.(done|\d+)$/, /^(choice|option)\.\d+$/, ...purchase, /leave$/);
    }
  }
}

/** Null if the player is stuck or slow. */
async function record(seed, scenes) {
  const folder = await mkdtemp(join(tmpdir(), "wickward-"));
  const options = ["drive", "--guided", "--seed", seed, "--data-dir", folder];
  const game = spawn(DESKTOP, options, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(game, "close");
  const answers = createInterface(game.stdout)[Symbol.asyncIterator]();
  const [player, steps] = [play(scenes), []];
  let [move, before] = [player.next(), { widgets: [] }];
  while (move.value && steps.length < MOST_CLICKS) {
    game.stdin.write(`click ${move.value}\n`);
    const screen = JSON.parse((await answers.next()).value);
    assert.ok(screen.ok, screen.error);
    const save = await readFile(join(folder, "run.json"), "utf8").catch(() => null);
    steps.push({ id: move.value, before, scene: screen.scene, save });
    [move, before] = [player.next(screen), screen];
  }
  game.stdin.end();
  await closed;
  await rm(folder, { recursive: true });
  return move.done ? steps : null;
}

/** Searching for a seed keeps the tests clear of any rebalancing. `from` is where one was last found, to save time. */
async function search(scenes, from, clicks) {
  // Seeds this large do not fit in a JavaScript number, or in wasm's `usize`.
  for (let offset = from; offset < from + MOST_SEEDS; offset++) {
    const seed = String(2n ** 63n + BigInt(offset));
    const steps = await record(seed, scenes);
    if (steps?.at(-1).save && clicks.test(steps.map((step) => step.id).join(" "))) return { seed, steps };
  }
  assert.fail(`none of ${MOST_SEEDS} seeds gets through ${scenes} in ${MOST_CLICKS} clicks`);
}

/** A run that opens with two cards played in a battle, and ends by winning a skirmish. */
export const shortRun = () =>
  search(["skirmish"], 29, /^menu\.new difficulty\S+ start opening\S+ hint\S+ node\S+( hand\S+ \S+){2} .*forecast\.fight/);

/** A run through each scene of `ACT`, in which something is bought. */
export const actRun = () => search(ACT, 103, /^(?=.*forecast\.fight).*\.buy/);
