// A smoke test in the engines that Chromium is not.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, firefox, webkit } from "./drivers.js";
import { hurry, startServer } from "./site.js";

async function smoke(browser, base) {
  const query = (selector) => browser.run("return document.querySelector(arguments[0])", selector);
  const find = (selector) => eventually(() => query(selector), selector);
  const click = async (selector) => browser.click(await find(selector));
  const read = async (selector, key) =>
    browser.run("return arguments[0][arguments[1]]", await find(selector), key);

  await browser.go(`${base}#play?rules=family&pieces=1&seed=4&b=hard`);
  await find(".board");
  await browser.run(`(${hurry})()`);
  // Throws, moves, and at the end follows the link to the review. A click may find its control gone.
  await eventually(async () => {
    const next = await query(".actions > button, .choices button, .actions a");
    if (next) await browser.click(next);
    return query(".ledger");
  }, "the game's end");
  assert.match(await read(".ledger", "textContent"), /Chance at the end(100%0%|0%100%)/);

  await browser.run("location.assign('#check?pieces=2&throws=Do+Mo+Gul&a=4&b=2&edit=1')");
  await browser.run(
    "arguments[0].focus(); arguments[0].setSelectionRange(4, 4)",
    await find("#throws"),
  );
  await click(".head .toolbar button");
  await click("[aria-label=Gae]");
  assert.equal(await read("#throws", "value"), "Do Gae Gul");
  await click(".bar .primary");
  assert.equal(await read(".seal", "textContent"), "YES");
}

for (const launch of [firefox, webkit])
  test(`${launch.name} plays a game, and corrects a throw in the middle of a log`, async () => {
    const home = mkdtempSync(join(tmpdir(), "yut-browser-"));
    const browser = await launch(home);
    const server = await startServer();
    try {
      await browser.start();
      await smoke(browser, server.base);
    } finally {
      server.stop();
      await browser.stop();
      rmSync(home, { recursive: true, maxRetries: 10 });
    }
  });
