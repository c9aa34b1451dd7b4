import assert from "node:assert/strict";
import { test } from "node:test";
import { yutJson } from "./site.js";
import { board, boardShows, button, copied, follow, radio, sees, withPage } from "./support.js";

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
const chance = (page) => page.locator(".chance strong").innerText();

/** Plays with the Enter key alone, which works only if the focus is always handed on. */
async function playToTheEnd(page) {
  await button(page, "Throw the sticks").focus();
  for (;;) {
    const next = await page.waitForSelector(".actions[aria-busy=false] :focus, .outcome:focus");
    if (await page.locator(".outcome").count()) return;
    const before = page.url();
    await next.press("Enter");
    await page.waitForURL((url) => url.href !== before);
  }
}

test("a whole game ends in a review that adds up, and its link reproduces it", () =>
  withPage("#play?pieces=2&seed=3", async (page) => {
    await sees(page, "exact");
    assert.equal(await chance(page), percent(yutJson(["odds", "w,w/w,w"])[0].win));
    await playToTheEnd(page);

    const won = (await page.locator(".outcome h3").innerText()) === "You win!";
    const finished = `Team ${won ? "A" : "B"}: finished, finished.`;
    assert.ok((await board(page).getAttribute("aria-label")).includes(finished));
    const ledger = await page.locator(".ledger dd").allInnerTexts();
    const [start, luck, given, end] = ledger.map((text) => parseFloat(text.replace("−", "-")));
    assert.equal(end, won ? 100 : 0);

    assert.ok(given < 0 && Math.abs(start + luck + given - end) < 0.2, ledger.join());

    const link = new URL(await copied(page, "Copy a link to this"));
    await withPage(link.hash, async (other) => {
      await other.locator(".ledger").waitFor();
      assert.equal(await other.locator("main").innerText(), await page.locator("main").innerText());
    });
    await page.getByRole("link", { name: "Play on from there" }).first().click();
    await page.getByText("Choose a piece to move").waitFor();
    assert.ok((await page.locator(".choices button").count()) > 1);
  }));

test("a four-piece game is marked as an estimate throughout", () =>
  withPage("#play?seed=1", async (page) => {
    await sees(page, "estimate");
    assert.match(await chance(page), /^about /);
    await playToTheEnd(page);
    await sees(page, "Review (every figure is an estimate)");
    await button(page, "Play again").click();
    await sees(page, "Your throw.");
  }));

test("typed throws, highlighted moves, hints and undo", () =>
  withPage("#play?pieces=2&seed=1&throws=Gul+Do&moves=w-3,w-1", async (page) => {
    await radio(page, "Real ones").check();
    await button(page, "Gae").click();
    await sees(page, "Gae! Choose a piece to move.");
    await button(page, "Undo").click();
    await button(page, "Do").click();
    await sees(page, "Do! Choose a piece to move.");
    assert.equal(await board(page).locator(".mover").count(), 2);
    assert.equal(await board(page).locator(".landing").count(), 2);

    assert.doesNotMatch(await page.locator(".choices").innerText(), /%/);
    await button(page, "Hint").click();
    const [{ moves }] = yutJson(["odds", "3,w/1,w", "--throw", "do"]);
    assert.equal(await page.locator(".best strong").innerText(), percent(moves[0].win));
    assert.deepEqual(
      (await page.locator(".choices strong").allInnerTexts()).sort(),
      moves.map(({ win }) => percent(win)).sort(),
    );

    await board(page).locator(".landing", { hasText: "captures" }).click();
    await boardShows(page, "Yut board. Team A: 1, 3. Team B: waiting, waiting.");
    await button(page, "Undo").click();
    await boardShows(page, "Yut board. Team A: 3, waiting. Team B: 1, waiting.");
    await sees(page, "Do! Choose a piece to move.");
  }));

test("the engine makes the best move for a throw made for it", () =>
  withPage("#play?pieces=2&sticks=real&throws=Gul+Do+Do&moves=w-3,w-1,3-4", async (page) => {
    await sees(page, "Throw for the engine. What came?");
    await button(page, "Gae").click();
    const [{ from, to }] = yutJson(["odds", "1,w/4,w", "--throw", "gae"])[0].moves;
    await page.waitForURL((url) => url.hash.includes(`3-4,${from}-${to}`));
    await sees(page, "Your turn. What did you throw?");
    await button(page, "Undo").click();
    await sees(page, "Throw for the engine. What came?");
  }));

test("a link to an impossible game says what is wrong", () =>
  withPage("#play", async (page) => {
    for (const [query, message] of [
      ["throws=Do&moves=w-2", 'moves, move 1: found "w-2", which that throw does not allow'],
      ["throws=Do&moves=w-99", 'moves, move 1: found "w-99"; expected two places'],
      ["throws=Do+Do+Do&moves=w-1", "the link's throws number 3 and its moves 1"],
      ["throws=Mo+Mo+Mo+Mo+Do&moves=w-5,5-24,24-19,19-f", "the game ends with move 4"],
      ["seed=18446744073709551616", "expected a whole number from 0 to 18446744073709551615"],
    ]) {
      await follow(page, `#play?pieces=1&${query}`);
      await page.getByRole("alert").getByText(message).waitFor();
    }
    await button(page, "New game").click();
    await sees(page, "Your throw.");
  }));
