import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Runs the native program, which finds no cached table. */
export function yut(words, input = "") {
  const env = { LANG: "C", PATH: process.env.PATH };
  const options = { input, encoding: "utf8", env, maxBuffer: 1 << 26 };
  return spawnSync(join(ROOT, "build/yut"), words, options);
}

export function yutJson(words, input) {
  const { stdout, stderr, status } = yut([...words, "--json"], input);
  assert.equal(status, 0, stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that goes when the test ends. */
export function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "yutnori-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Seeded whole numbers below a limit. */
export function randomSource(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Plays random moves until the game ends, or has so many events. */
export function playOut(game, random, events = Infinity) {
  for (let left = events; left > 0 && !game.position.winner; left--) {
    const moves = game.position.moves();
    if (moves.length) game.play(moves[random(moves.length)]);
    else game.throw();
  }
  return game;
}
