// The tarball, installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratch } from "./support.js";

const PACKAGE = join(ROOT, "bindings/js");
const WORKER = `import { isMainThread, parentPort, Worker } from "node:worker_threads";
import * as yut from "yutnori";
if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
else parentPort.postMessage(String(new yut.Engine().choose(yut.Position.start().throw("Gul"))));`;

test("the manual's examples run, in Node and in a worker, and have types", (context) => {
  const folder = scratch(context);
  const run = (...[program, ...words]) =>
    execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  const node = (name, source) => {
    writeFileSync(join(folder, name), source);
    return run(process.execPath, name);
  };
  writeFileSync(join(folder, "package.json"), "{}");
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", PACKAGE).trim();
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);

  const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
  const [bot, ...examples] = manual.match(/(?<=```js\n).*?(?=```)/gs);
  const tour = ['import * as yut from "yutnori";', ...examples].join("\n");
  assert.match(node("bot.mjs", bot), /^[AB] won\. You gave away \d+\.\d points/);
  // In the tour, a comment that starts with → gives its line's value as JSON.
  const checked = tour.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked, tour);
  node("tour.mjs", `import assert from "node:assert/strict";\n${checked}`);
  assert.equal(node("worker.mjs", WORKER), "w-3\n");

  writeFileSync(join(folder, "bot.mts"), `${bot}// @ts-expect-error\nengine.win("w/w");`);
  run(
    join(PACKAGE, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "bot.mts",
  );
});
