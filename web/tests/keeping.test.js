// A game has one state, which only an explicit action moves backwards.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  advance,
  boardShows,
  button,
  dialogClosed,
  fieldOf,
  follow,
  link,
  movesAre,
  newTab,
  place,
  radio,
  sees,
  shownRecord,
  storedGames,
  withPage,
} from "./support.js";

const GAME = "#play?rules=common&seed=1&b=human";
const review = (record, rest = "") => `#review?record=${encodeURIComponent(record)}${rest}`;

/** Fails unless a tab shows these moves, and a new tab does too. */
async function isStillAt(page, moves) {
  await movesAre(page, moves);
  await movesAre(await newTab(page), moves);
}

test("Back does not rewind a game, after Undo or a visit to another view", () =>
  withPage(GAME, async (page) => {
    await advance(page, 4);
    await button(page, "Undo").click();
    await link(page, "Best move").click();
    await link(page, "Play").click();
    await advance(page, 9);
    const moves = fieldOf(page, "moves");
    await page.goBack();
    await page.goBack();
    await isStillAt(page, moves);
  }));

test("a dialog that is open through the engine's turn is no step back", () =>
  withPage(
    "#play?rules=common&seed=1&b=easy&throws=Do",
    async (page) => {
      await advance(page, 1);
      await button(page, "Rules").click();
      await page.evaluate(() => window.release());
      await page.waitForURL(() => fieldOf(page, "moves").includes(","));
      await page.locator(".mat").waitFor();
      const moves = fieldOf(page, "moves");
      await page.goBack();
      await dialogClosed(page);
      await isStillAt(page, moves);
      await button(page, "Rules").click();
      await button(page, "Close").click();
      await dialogClosed(page);
      await page.goBack();
      assert.equal(page.url(), "about:blank");
    },
    {
      setUp: () => {
        const wait = window.setTimeout;
        const released = new Promise((resolve) => (window.release = resolve));
        window.setTimeout = (run, ms) =>
          wait(() => (ms > 600 ? released.then(run) : run()), ms % 600);
      },
    },
  ));

test("two tabs share a game, and reloading one that has slept changes nothing", () =>
  withPage(GAME, async (page) => {
    await advance(page, 4);
    const old = page.url();
    const other = await newTab(page);
    await advance(other, 4);
    await movesAre(page, fieldOf(other, "moves"));
    await page.goto(new URL("icon.svg", old).href); // Out of the page, so that it hears nothing.
    await advance(other, 4);
    await page.goto(old);
    await isStillAt(page, fieldOf(other, "moves"));
    assert.equal(Object.keys(await storedGames(page)).length, 1);
  }));

test("a tap in a tab that has not heard of the last move is not made on the new board", () =>
  withPage(
    `${GAME}&sticks=real`,
    async (page) => {
      await button(await newTab(page), "Gul").click();
      await page.waitForFunction(() => Object.values(localStorage).join().includes("A: Gul"));
      await button(page, "Do").click();
      await page.waitForURL(() => fieldOf(page, "throws") === "Gul");
    },
    { setUp: () => addEventListener("storage", (event) => event.stopImmediatePropagation()) },
  ));

test("Redo returns what Undo took, even after a reload", () =>
  withPage("#play?rules=common&seed=1&b=easy", async (page) => {
    await advance(page, 6);
    await page.locator(".mat, .choices").waitFor();
    const record = await shownRecord(page);
    for (const name of ["Undo", "Undo"]) await button(page, name).click();
    assert.notEqual(await shownRecord(page), record);
    await page.reload();
    for (const name of ["Redo", "Redo"]) await button(page, name).click();
    assert.equal(await shownRecord(page), record);
    assert.equal(await button(page, "Redo").getAttribute("aria-disabled"), "true");
  }));

test("a new game leaves the old one in the list, where it can be deleted and brought back", () =>
  withPage(`${GAME}&pieces=1&names=Mum,Dad&throws=Gul&moves=w-3`, async (page) => {
    await button(page, "New game").click();
    await radio(page, "2").check();
    await button(page, "Start").click();
    await boardShows(page, "Yut board. Mum: waiting, waiting. Dad: waiting, waiting.");
    await link(page, "Games").click();
    await page.getByText(new RegExp(String(new Date().getFullYear()))).waitFor();
    for (const name of ["Delete this game", "Bring back"]) await button(page, name).click();
    await link(page, "Go on").click();
    await boardShows(page, "Yut board. Mum: 3. Dad: waiting.");
    await link(page, "Games").click();
    await button(page, "Delete this game").click();
    await page.goBack();
    await boardShows(page, "Yut board. Mum: waiting, waiting. Dad: waiting, waiting.");
  }));

test("going on from a typed record keeps its text, its people and its real sticks, once", () => {
  const record = "# New Year\npieces: 2\nA: 걸 w-3\n";
  return withPage(review(record), async (page) => {
    await button(page, "Go on with this game").click();
    await sees(page, "Team B throws");
    await button(page, "Do").click();
    await place(page, 1).click();
    await link(page, "Back to review").click();
    await button(page, "Go on with this game").click();
    await movesAre(page, "w-3,w-1");
    assert.equal(await shownRecord(page), `${record}B: Do w-1\n`);
  });
});

test("a review of a game with real sticks leads back to that game, which has no seed", () =>
  withPage(`${GAME}&sticks=real&throws=Gul&moves=w-3`, async (page) => {
    const id = fieldOf(page, "game");
    await link(page, "Review or save this game").click();
    assert.doesNotMatch(fieldOf(page, "record"), /seed/);
    await button(page, "Go on with this game").click();
    await button(page, "Nak").waitFor();
    assert.equal(fieldOf(page, "game"), id);
  }));

test("playing on from the engine's move keeps the engine, and the game that it came from", () =>
  withPage("#play?pieces=2&b=hard&sticks=real&throws=Gul+Do+Do&moves=w-3,w-1,3-4", async (page) => {
    const [id, record] = [fieldOf(page, "game"), await shownRecord(page)];
    await follow(page, `#review?game=${id}&at=2`);
    await button(page, "Play on from here").click();
    await movesAre(page, "w-3,w-1");
    assert.deepEqual([fieldOf(page, "b"), fieldOf(page, "sticks")], ["hard", "real"]);
    assert.equal((await storedGames(page))[id].record, record);
  }));
