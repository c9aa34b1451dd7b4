// Reviews, learning from mistakes, and practice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Position } from "../../bindings/js/dist/core.js";
import {
  boardShows,
  button,
  field,
  follow,
  link,
  place,
  sees,
  withPage,
  yutJson,
} from "./support.js";

const review = (record, rest = "") => `#review?record=${encodeURIComponent(record)}${rest}`;
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const move = (page, notation) => page.locator(`[data-move="${notation}"]`);

/** Both teams pass up a capture. */
const RECORD = "pieces: 2\r\nA: 걸 w-3\r\nB: Do w-1\r\nA: Do 3-4\r\nB: Gul w-3\r\n";

test("a record opens, and is stepped through by its buttons, its chart and its list", () =>
  withPage("#review", async (page) => {
    const open = (buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await open(Buffer.from(`\ufeff${RECORD}`, "utf16le"));
    await page.getByText("a.txt: this is not UTF-8 text").waitFor();
    await open(Buffer.from(`\ufeff${RECORD}`));
    await sees(page, "Decisions that cost something: 2");
    await page.getByRole("slider").fill("1");
    await boardShows(page, "Yut board. Team A: waiting, waiting. Team B: waiting, waiting.");
    await button(page, "Next move").click();
    await heading(page, "Move 2");
    await page.getByRole("listitem").getByText("B throws Gul").click();
    await heading(page, "Move 4");
    await link(page, "Open in Best move").click();
    await boardShows(page, "Yut board. Team A: 4, waiting. Team B: 1, waiting.");
    await page.locator(".plans [aria-pressed=true]").getByText("Gul 1→4 captures").waitFor();
    await page.goBack();
    await button(page, "Edit the record").click();
    await field(page, "Record").fill(RECORD.replace("3-4", "3-5"));
    await page.getByText("Record, line 4, column 7: 3-5 is illegal").waitFor();
  }));

test("after a Nak a move has one number everywhere, and an empty record gets no praise", () =>
  withPage(review("rules: family\nA: Nak\nB: Gul w-3\nA: Do w-1\nB: Do 3-4"), async (page) => {
    await page.getByRole("button", { name: "Move 3: Do 3→4" }).click();
    assert.match(await page.locator(".moves [aria-current]").innerText(), /^3\s/);
    await follow(page, review("pieces: 3"));
    await page.getByText("there is nothing to grade").waitFor();
  }));

/** 7→9 stacks both pieces a Gul ahead of B's. */
const DANGER = "7,9,w/6,w,w;bank=gae";

test("a hint and a mistake have the program's reason, and its dangerous throw is drawn", () =>
  withPage(`#play?rules=common&position=${DANGER}`, async (page) => {
    await button(page, "Hint").click();
    await page.locator(".reason").waitFor();
    await follow(page, review(`rules: common\nposition: ${DANGER}\nA: 7-9`));
    await page.locator(".reason").getByText("Gul (35%)").waitFor();
    await page.locator(".board-tag.threat").getByText("Gul 35%").waitFor();
  }));

test("learning from mistakes hides the answer, allows more tries and a hint, and says when right", () =>
  withPage(review(RECORD), async (page) => {
    await sees(page, "Decisions that cost something: 2");
    await button(page, "Learn from mistakes").click();
    await heading(page, "Mistake 1 of 2, move 3");
    assert.equal(await page.locator(".way, .choices .best").count(), 0);
    assert.doesNotMatch(await page.locator("main").innerText(), /%/);
    await move(page, "3-4").click();
    await page.getByText(/^Do 3→4 gives away [\d.]+ points. Try again.$/).waitFor();
    await button(page, "Hint").click();
    await page.getByText("Bring in a new piece.").waitFor();
    await place(page, 1).click();
    await heading(page, "Right! Do new→1");
    await button(page, "Next mistake").click();
    await button(page, "Show the answer").click();
    await heading(page, "Best is Gul 1→4");
    await page.getByRole("button", { name: "That was the last" }).click();
    await heading(page, "Move 4");
  }));

test("a try that is as good as the best move is right", () =>
  withPage(
    review("rules: family\nposition: 8,w,w/17,17,w;bank=yut,mo\nA: w-4", "&learn=1"),
    async (page) => {
      // Either order of the two throws captures on 17.
      for (const notation of ["8-12", "8-13"]) {
        await move(page, notation).click();
        await heading(page, "Right!");
        await page.reload();
      }
    },
  ));

const course = (page) => page.evaluate(() => JSON.parse(localStorage["yut.practice"]));

/** The moves of the exercise in hand as the program ranks them, each with its button. */
async function ranked(page) {
  await page.locator(".choices").waitFor();
  const position = Position.from(JSON.parse((await course(page)).task.position));
  const [{ moves }] = yutJson(["odds", "--estimate", `--rules=${position.rules}`, `${position}`]);
  return moves.map(({ from, to, throw: thrown, win }) => {
    return { win, position, move: position.move(`${from}-${to}/${thrown}`) };
  });
}

async function answer(page, { origin, notation }) {
  const piece = button(
    page.locator(".choices"),
    origin === "w" ? "A new piece" : `The piece on ${origin}`,
  );
  if (await piece.count()) await piece.click();
  await move(page, notation).click();
}

const FITS = {
  capturing: (moves) => moves.some(({ captured }) => captured),
  stacking: (moves) => moves.some(({ joined }) => joined),
  shortcuts: (moves) =>
    moves.some((each) => [5, 10, 22].some((at) => at === each.origin || at === each.destination)),
  bank: (moves, { bank }) => new Set(bank).size > 1,
  backdo: (moves, { bank }) => bank.includes("Backdo"),
};

test("each theme gives positions with one clearly best move, and first tries are scored", () =>
  withPage(
    "#practice",
    async (page) => {
      for (const [theme, fits] of Object.entries(FITS)) {
        await page.getByLabel("Theme").selectOption(theme);
        const [best, next] = await ranked(page);
        assert.ok(
          best.win - next.win > 0.0199 && fits([best.move, next.move], best.position),
          theme,
        );
        if (theme === "backdo") {
          await answer(page, next.move);
          await page.getByText("Try again.").waitFor();
          await page.reload();
        }
        await page.locator(".choices").waitFor();
        await answer(page, best.move);
        await heading(page, "Right!");
      }
      assert.deepEqual(await page.locator(".scores dd").allInnerTexts(), [
        ...Array(4).fill("1/1"),
        "0/1",
        "0/0",
      ]);
      await sees(page, "In a row now: 0. Your best: 4.");
    },
    { setUp: () => (Math.random = () => 0.5) },
  ));

test("a game's loss a decision is the program's, and its mistake comes up until it is learnt", () =>
  withPage(
    "#play?rules=common&pieces=3&sticks=real&throws=Gul+Do+Do&moves=w-3,w-1,3-4",
    async (page) => {
      const record = "rules: common\npieces: 3\nA: Gul w-3\nB: Do w-1\nA: Do 3-4";
      const [{ given_away: lost }] = yutJson(["review", "--estimate"], record);
      await link(page, "Practice").click();
      await page.getByText(`About ${(100 * lost).toFixed(1)} percentage points, over 1 `).waitFor();
      for (
        let skips = 0;
        !(await page.getByText("In the game, Do 3→4 was played").count());
        skips++
      ) {
        assert.ok(skips < 3);
        await button(page, "Skip").click();
        await page.locator(".choices").waitFor();
      }
      await move(page, "w-1").click();
      await heading(page, "Right!");
      await page.getByLabel("Theme").selectOption("mine");
      await page.getByText("no mistake left").waitFor();
    },
  ));
