// Seeded random runs of taps, Back, Forward and reloads in two tabs, in which no game may be lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../bindings/js/dist/core.js";
import { PHONE } from "./site.js";
import { fieldOf, newTab, randomSource, storedGames, withPage } from "./support.js";

const STEPS = 90;

/** Taps the nth of what is there, if anything is and no dialog is over it. */
const tap = (selector) => (page, random) =>
  page.evaluate(
    ([wanted, nth]) => {
      const all = (document.querySelector("dialog") ?? document).querySelectorAll(wanted);
      all[nth % all.length]?.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true }),
      );
    },
    [selector, random(1000)],
  );

/** Never leaves the site, where there would be nothing to tap. */
const travel = (steps) => (page) =>
  page.evaluate(async (delta) => {
    if (!navigation.entries()[navigation.currentEntry.index + delta]) return;
    history.go(delta);
    await new Promise((arrived) => addEventListener("popstate", arrived));
  }, steps);

async function reload(page) {
  await page.reload();
  await page.locator("nav").waitFor();
}

/** Each action, and how often it is taken. */
const ACTIONS = Object.entries({
  play: [
    tap(
      ".play :is(.mat, .choices button, .keys button, .landing), nav a[href='#play'], dialog .primary",
    ),
    14,
  ],
  undo: [tap(".play .tools > :first-child"), 2],
  tool: [tap(".tools > :not(:first-child), .rest .row > button:first-child, dialog .bare"), 3],
  link: [tap("nav a:not([href='#practice']), main a"), 3],
  back: [travel(-1), 4],
  forward: [travel(1), 1],
  reload: [reload, 2],
}).flatMap(([name, [act, weight]]) => Array(weight).fill([name, act]));

const eventsOf = (record) =>
  Game.parse(record)
    .events.map((event) => `${event.move ?? event.throw},`)
    .join("");

/** After Undo, what was there must be what Redo returns to. */
function checkNothingLost(before, after, log) {
  const mayUndo = log.at(-1).endsWith("undo");
  for (const [id, { record }] of Object.entries(before)) {
    assert.ok(after[id], `game ${id} has gone after ${log}`);
    const kept = mayUndo && after[id].ahead ? after[id].ahead : after[id].record;
    assert.ok(eventsOf(kept).startsWith(eventsOf(record)), `${record} was cut by ${log}`);
    assert.equal(Game.parse(after[id].record).seed, Game.parse(record).seed);
  }
}

/** Waits until a tab has heard of all that another stored, and shows its game as it is stored. */
const inStep = (page, games) =>
  page.waitForFunction((expected) => {
    const held = (id) => JSON.parse(localStorage.getItem(`yut.game.${id}`))?.revision;
    const fields = new URLSearchParams(location.hash.split("?")[1]);
    return (
      Object.entries(expected).every(([id, { revision }]) => held(id) >= revision) &&
      (!fields.has("game") || String(held(fields.get("game"))) === fields.get("revision"))
    );
  }, games);

async function wander(first, seed) {
  const random = randomSource(seed);
  const tabs = [first, await newTab(first)];
  const log = [];
  let games = await storedGames(first);
  let longest = 0;
  for (let step = 0; step < STEPS; step++) {
    const page = tabs[Number(random(4) === 0)];
    const [name, act] = ACTIONS[random(ACTIONS.length)];
    log.push(`${tabs.indexOf(page)} ${name}`);
    await act(page, random);
    const now = await storedGames(page);
    checkNothingLost(games, now, log);
    if (["back", "forward", "reload"].includes(name))
      assert.deepEqual(Object.keys(now).sort(), Object.keys(games).sort(), log.join());
    games = now;
    for (const tab of tabs) await inStep(tab, games);
    longest = Math.max(longest, fieldOf(page, "throws")?.split(" ").length ?? 0);
  }
  assert.ok(longest >= 3, "the run got nowhere");
}

for (const [seed, game] of [
  [11, "seed=1&b=human"],
  [22, "seed=2&b=easy&pieces=3"],
  [33, "sticks=real&teams=4&b=human&c=easy&d=human"],
])
  test(`no game is lost in a random run from ${game}`, () =>
    withPage(`#play?rules=common&${game}`, (page) => wander(page, seed), { viewport: PHONE }));
