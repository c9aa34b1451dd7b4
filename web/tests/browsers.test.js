// Whole games, the history and failing storage, in the engines that Chromium is not.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, firefox, webkit } from "./drivers.js";
import { fillStorage, hurry, refuseStorage, spaceOutTaps, startServer } from "./site.js";

const ENTER = "\uE007";
const GAME = "#play?rules=common&seed=4&pieces=1";

/** These drivers cannot run a script before the page's, so the host puts it in. */
function withHelpers(file, body) {
  if (file === "offline.js") return undefined;
  if (!/^assets\/index-.*js$/.test(file)) return body;
  const still = "document.documentElement.style.setProperty('--flight', '0s')";
  const refusal = `if (location.search === "?refused") (${refuseStorage})()`;
  return [`(${hurry})()`, `(${spaceOutTaps})()`, still, refusal, body].join(";\n");
}

function steering(browser) {
  const query = (selector) => browser.run("return document.querySelector(arguments[0])", selector);
  const find = (selector) => eventually(() => query(selector), selector);
  const read = async (selector, key) =>
    browser.run("return arguments[0][arguments[1]]", await find(selector), key);
  /** A control may have gone, or not have settled, by the time that it is used. */
  const click = (selector) =>
    eventually(async () => {
      await browser.click(await find(selector));
      return true;
    }, selector);
  const board = () => read(".stage .board", "ariaLabel");
  return { ...browser, query, find, read, click, board };
}

/** Plays until the review of the finished game is shown. */
async function playToTheEnd(page, selector, act) {
  await eventually(async () => {
    const next = (await page.query(".actions a")) ?? (await page.query(selector));
    if (next) await act(next);
    return page.query(".ledger");
  }, "the game's end");
  assert.match(await page.read(".ledger", "textContent"), /Chance at the end(0%)*100%(0%)*Dec/);
}

async function wholeGames(page, browser, base) {
  await page.go(`${base}${GAME}&b=hard`);
  await playToTheEnd(page, ".mat, .choices button", browser.click);
  await page.go(`${base}?keyboard${GAME}&teams=4&b=easy&c=human&d=medium`);
  await page.run("arguments[0].focus()", await page.find(".mat"));
  await playToTheEnd(page, ".actions :focus", (control) => page.type(control, ENTER));
}

/** Plays a little, goes to another view and returns by Back and by a reload. */
async function outlasts(page) {
  const before = await page.board();
  await eventually(async () => {
    await page.click(".mat, .choices button");
    return (await page.board()) !== before;
  }, "a move");
  const moved = await page.board();
  await page.click("nav a[href='#games']");
  await page.find(".games");
  await page.run("history.back()");
  assert.equal(await page.board(), moved);
  await page.reload();
  assert.equal(await page.board(), moved);
}

async function storage(page, base) {
  const game = "#play?rules=common&seed=1&b=human";
  await page.go(`${base}?kept${game}`);
  await page.find(".mat");
  const old = await page.run("return location.href");
  await outlasts(page);
  const moved = await page.board();
  await page.go("about:blank");
  await page.go(old);
  assert.equal(await page.board(), moved);
  await page.run(`(${fillStorage})()`);
  await outlasts(page);
  await page.find(".notice");
  await page.go(`${base}?refused${game}`);
  await outlasts(page);
  await page.find(".notice");
}

async function correctThrow(page, base) {
  await page.go(`${base}?check#check?pieces=2&throws=Do+Mo+Gul&a=4&b=2&edit=1`);
  await page.run(
    "arguments[0].focus(); arguments[0].setSelectionRange(4, 4)",
    await page.find("#throws"),
  );
  await page.click(".head .toolbar button");
  await page.click("[aria-label=Gae]");
  assert.equal(await page.read("#throws", "value"), "Do Gae Gul");
  await page.click(".bar .primary");
  assert.equal(await page.read(".seal", "textContent"), "YES");
}

async function judgeInSandbox(page, base) {
  const source = `let storage = "closed";
    try { indexedDB.open("x"); storage = "open"; } catch {}
    const wait = setInterval(() => {}, 99);
    fetch("${base}icon.svg", { mode: "no-cors" }).then(() => "open", () => "closed").then((network) => {
      console.log(storage, network, require("fs").readFileSync(0).length);
      clearInterval(wait);
    });`;
  await page.go(`${base}?code#test?set=dice`);
  const fill = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))";
  await page.run(fill, await page.find("textarea"), source);
  await page.click(".head .primary");
  const printed = await page.read(`[aria-label="Your program's output"]`, "textContent");
  assert.equal(printed, "closed closed 20");
}

for (const launch of [firefox, webkit])
  test(launch.name, async (context) => {
    const home = mkdtempSync(join(tmpdir(), "yut-browser-"));
    const browser = await launch(home);
    const { base, stop } = await startServer(withHelpers);
    try {
      await browser.start();
      const page = steering(browser);
      await context.test("plays two teams by pointer and four by keyboard", () =>
        wholeGames(page, browser, base),
      );
      await context.test("corrects a throw in the middle of a log", () => correctThrow(page, base));
      await context.test("runs a solution in a sandbox", () => judgeInSandbox(page, base));
      await context.test("keeps a game, even if storage is full or refused", () =>
        storage(page, base),
      );
    } finally {
      stop();
      await browser.stop();
      rmSync(home, { recursive: true, maxRetries: 10 });
    }
  });
