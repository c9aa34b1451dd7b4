import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "./site.js";
import {
  boardShows,
  button,
  field,
  fieldOf,
  follow,
  inSight,
  link,
  percent,
  place,
  radio,
  sees,
  withPage,
  yutJson,
} from "./support.js";

const TOUCH = { viewport: PHONE, hasTouch: true };
const at = (position) => `#play?rules=family&seed=1&b=human&position=${position}`;

/** Calls `act` with each control that the game offers, until it is over. */
async function playToTheEnd(page, selector, act) {
  for (;;) {
    const next = await page.waitForSelector(selector);
    if (await link(page, "Review this game").count()) return;
    await act(next);
  }
}

test("a whole family game by keyboard ends in the program's review, and can be saved", () =>
  withPage("#play?rules=family&pieces=3&seed=3&b=hard", async (page) => {
    // Enter alone is enough only if the focus is always handed on.
    await button(page, "Throw the sticks").focus();
    await playToTheEnd(page, ".actions :focus", () => page.keyboard.press("Enter"));
    await link(page, "Review this game").click();
    await page.getByText("every figure is an estimate").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").click(),
    ]);
    const record = readFileSync(await download.path(), "utf8");
    const row = async (name) => {
      const cells = await page.getByRole("row", { name }).getByRole("cell").allInnerTexts();
      return cells.map((text) => parseFloat(text.replace("−", "-")));
    };
    const [luck, given, decisions] = [await row("Luck"), await row("own"), await row("Decisions")];
    yutJson(["review", "--estimate"], record).forEach((team, i) => {
      assert.equal(decisions[i], team.decisions);
      assert.ok(
        Math.abs(luck[i] - 100 * team.luck) < 0.051 &&
          Math.abs(given[i] + 100 * team.given_away) < 0.051,
      );
    });
  }));

test("two people play a whole game by touch, on the board, with everything in sight", () =>
  withPage(
    "#play",
    async (page) => {
      await button(page, "New game").tap();
      for (const name of ["Two people", "1"]) await radio(page, name).tap();
      await button(page, "Start").tap();
      await playToTheEnd(page, ".actions button:not(.working *)", async (first) => {
        await inSight(page, ".turn h3", ".board", ".actions button");
        const landing = page.locator(".landing");
        await ((await landing.count()) ? landing.first() : first).tap();
      });
      await page.getByText(/^[AB] won$/).waitFor();
    },
    TOUCH,
  ));

test("Back closes a dialog, and a closed one is no step of the history", () =>
  withPage(at("3,w/5,w"), async (page) => {
    const closed = () => page.getByRole("dialog").waitFor({ state: "detached" });
    const game = page.url();
    await button(page, "Rules").click();
    await page.goBack();
    await closed();
    assert.equal(page.url(), game);
    await button(page, "New game").click();
    await button(page, "Start").click();
    await page.goBack();
    await boardShows(page, "Yut board. Team A: 3, waiting. Team B: 5, waiting.");
    await button(page, "Rules").click();
    await button(page, "Close").click();
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  }));

test("forks and back-do are chosen on the board", () =>
  withPage(at("5,22/9,w;bank=yut,backdo"), async (page) => {
    assert.equal(await page.locator(".bank").innerText(), "Yut\nBackdo");
    await place(page, 9).click();
    await boardShows(page, "Yut board. Team A: 9, 22. Team B: waiting, waiting.");
    await place(page, 26).click();
    await boardShows(page, "Yut board. Team A: 9, 26. Team B: waiting, waiting.");
  }));

test("tapping a piece in order to stack on it does not move it", () =>
  withPage(at("1,3/w,w;bank=gae"), async (page) => {
    await place(page, 3).click();
    assert.deepEqual(await page.locator(".choices strong").allInnerTexts(), ["1→3", "3→5"]);
    await place(page, 1).click();
    await place(page, 3).click();
    await boardShows(page, "Yut board. Team A: 3, 3. Team B: waiting, waiting.");
  }));

test("a hint has the program's chances, and the engine plays its best move", () =>
  withPage("#play?pieces=2&sticks=real&throws=Gul+Do+Do&moves=w-3,w-1", async (page) => {
    await sees(page, "exact");
    assert.doesNotMatch(await page.locator(".choices").innerText(), /%/);
    await button(page, "Hint").click();
    const [{ moves }] = yutJson(["odds", "3,w/1,w", "--throw", "do"]);
    assert.equal(await page.locator(".choices .best small").innerText(), percent(moves[0].win));
    await place(page, 4).click();
    await button(page, "Gae").click();
    const [{ from, to }] = yutJson(["odds", "1,w/4,w", "--throw", "gae"])[0].moves;
    await page.waitForURL((url) => url.hash.includes(`3-4,${from}-${to}`));
    await button(page, "Undo").click();
    await sees(page, "Throw for B");
  }));

test("the engine's capture stays in words until you have moved", () =>
  withPage("#play?rules=family&sticks=real&pieces=1&throws=Gul&moves=w-3", async (page) => {
    for (const name of ["Gul", "Nak", "Do"]) await button(page, name).click();
    await sees(page, "Your move");
    await sees(page, "B captured on 3!");
  }));

test("a mistyped throw that ends the game can be undone", () =>
  withPage(`${at("w/28")}&b=easy&sticks=real&throws=Do&moves=w-1`, async (page) => {
    await button(page, "Gae").click();
    await sees(page, "The engine wins");
    await button(page, "Undo").click();
    await sees(page, "Throw for B");
  }));

test("a link to an impossible game says what is wrong", () =>
  withPage("#play", async (page) => {
    for (const [query, message] of [
      ["throws=Do&moves=w-2", 'moves, move 1: found "w-2"; the legal moves are w-1'],
      ["throws=Do+Do+Do&moves=w-1", "the link's throws number 3 and its moves 1"],
      ["throws=Mo+Mo+Mo+Mo+Do&moves=w-5,5-24,24-19,19-f", "the game ends with move 4"],
      ["seed=18446744073709551616", "expected a whole number from 0 to 18446744073709551615"],
    ]) {
      await follow(page, `#play?pieces=1&${query}`);
      await page.getByRole("alert").getByText(message).waitFor();
    }
    await button(page, "New game").click();
    await button(page, "Start").click();
    await sees(page, "Your throw");
  }));

test("Best move draws the program's best plan for tapped pieces and throws", () =>
  withPage(
    "#best",
    async (page) => {
      for (const square of [3, 8, 8]) await place(page, square).tap();
      await radio(page, "Stack").tap();
      await place(page, 3).tap();
      await radio(page, "Theirs").tap();
      for (const square of [9, "f"]) await place(page, square).tap();
      for (const name of ["Yut", "Gul", "Gae"]) await button(page, name).tap();
      const position = "3,3,w,w/9,w,w,f;bank=yut,gae";
      await page.waitForURL(() => fieldOf(page, "position") === position);
      const [{ moves }] = yutJson(["odds", "--rules=family", "--estimate", position]);
      const best = page.locator(".plans [aria-pressed=true]");
      assert.match(
        await best.innerText(),
        new RegExp(`${moves[0].throw} \\w+→${moves[0].to}.*about \\d`, "s"),
      );
      assert.equal(await page.locator(".way").count(), await best.locator(".step").count());
    },
    TOUCH,
  ));

const RECORD = "pieces: 2\r\nA: 걸 w-3\r\nB: Do w-1\r\nA: Do 3-4\r\nB: Gul w-3\r\n";

test("a record opens, and a costly decision is tried again without losing the review", () =>
  withPage("#review", async (page) => {
    const open = (buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await open(Buffer.from(`\ufeff${RECORD}`, "utf16le"));
    await page.getByText("a.txt: this is not UTF-8 text").waitFor();
    await open(Buffer.from(`\ufeff${RECORD}`));
    await sees(page, "Decisions that cost something: 2");
    await page.getByRole("button", { name: "Move 3: Do 3→4" }).click();
    await button(page, "Try it again").click();
    await place(page, 1).click();
    await sees(page, "That is as good as any.");
    await link(page, "Play on from here").click();
    await sees(page, "Your move");
    await link(page, "Back to review").click();
    await page.getByRole("heading", { name: "Move 3" }).waitFor();
    await field(page, "Record").fill(RECORD.replace("3-4", "3-5"));
    await page.getByText("Record, line 4, column 7: 3-5 is illegal").waitFor();
  }));
