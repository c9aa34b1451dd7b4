// Whole games, and what a family meets in one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hurry, startServer } from "./site.js";
import {
  advance,
  boardShows,
  button,
  field,
  fieldOf,
  inSight,
  link,
  movesAre,
  percent,
  place,
  prefer,
  radio,
  sees,
  shownRecord,
  TOUCH,
  withPage,
  yutJson,
} from "./support.js";

const at = (position) => `#play?rules=family&seed=1&b=human&position=${position}`;

/** Calls `act` with each control that the game offers, until it is over. */
async function playToTheEnd(page, selector, act) {
  for (;;) {
    const next = await page.waitForSelector(selector);
    if (await link(page, "Review this game").count()) return;
    await act(next);
  }
}

for (const game of ["pieces=3&b=hard", "pieces=1&teams=4&b=easy&c=human&d=best"])
  test(`a whole game of ${game} by keyboard ends in the program's review, and is saved`, () =>
    withPage(`#play?rules=common&seed=3&${game}`, async (page) => {
      // Enter alone is enough only if the focus is always handed on.
      await button(page, "Throw the sticks").focus();
      await playToTheEnd(page, ".actions :focus", () => page.keyboard.press("Enter"));
      await link(page, "Review this game").press("Enter");
      await page.getByText("every figure is an estimate").waitFor();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Save").press("Enter"),
      ]);
      const record = readFileSync(await download.path(), "utf8");
      const row = async (name) => {
        const cells = await page.getByRole("row", { name }).getByRole("cell").allInnerTexts();
        return cells.map((text) => parseFloat(text.replace("−", "-")));
      };
      const [luck, given, decisions] = [
        await row("Luck"),
        await row("own"),
        await row("Decisions"),
      ];
      const teams = yutJson(["review", "--estimate"], record);
      assert.equal(teams.length, decisions.length);
      teams.forEach((team, i) => {
        assert.equal(decisions[i], team.decisions);
        assert.ok(Math.abs(luck[i] - 100 * team.luck) < 0.051);
        assert.ok(Math.abs(given[i] + 100 * team.given_away) < 0.051);
      });
    }));

for (const names of [
  ["Mum", "Dad"],
  ["엄마", "아빠", "민준", "Grandma Kim"],
])
  test(`${names.length} named teams play a whole game by touch, with everything in sight`, () =>
    withPage(
      "",
      async (page) => {
        await button(page, "New game").tap();
        for (const name of [`${names.length} teams`, "1"]) await radio(page, name).tap();
        for (const [i, name] of names.entries())
          await field(page, `Team ${"ABCD"[i]}'s name`).fill(name);
        await page.getByLabel("Who plays team B").selectOption("human");
        await button(page, "Start").tap();
        await playToTheEnd(page, ".actions button:not(.working *)", async (first) => {
          await inSight(page, ".prompt", ".board", ".actions button", ".tools");
          const landing = page.locator(".landing");
          await ((await landing.count()) ? landing.first() : first).tap();
        });
        await page.getByRole("heading", { name: new RegExp(`(${names.join("|")}) won`) }).waitFor();
        assert.match(
          await shownRecord(page),
          new RegExp(`rules: common\n[^]*names: ${names.join(", ")}\n`),
        );
        await button(page, "Play again").tap();
        await sees(page, `${names[0]} throws`);
      },
      TOUCH,
    ));

test("each house rule is a question with a picture, and the answers last to the next game", () =>
  withPage("", async (page) => {
    await button(page, "New game").click();
    await page.getByText("How does your house play?").click();
    await page.locator(".question").first().waitFor();
    assert.equal(await page.locator(".rule-picture > svg").count(), 9);
    // Every answer must have a picture that the rules allow.
    for (const question of (await page.locator(".question").all()).reverse())
      for (const answer of await question.getByRole("radio").all()) await answer.check();
    await radio(page, "Common").check();
    await radio(page, "A piece finishes on reaching 0").check();
    await field(page, "Team A's name").fill("rules");
    assert.equal(await button(page, "Start").getAttribute("aria-disabled"), "true");
    await field(page, "Team A's name").fill("");
    await button(page, "Start").click();
    assert.match(fieldOf(page, "rules"), /finish=reach/);
    await button(page, "New game").click();
    await page.getByText("How does your house play?").click();
    assert.ok(await radio(page, "A piece finishes on reaching 0").isChecked());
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

test("a hint has the program's chances beside the throws, and the engine plays its best", () =>
  withPage("#play?pieces=2&sticks=real&throws=Gul+Do+Do&moves=w-3,w-1", async (page) => {
    await sees(page, "exact");
    assert.doesNotMatch(await page.locator(".choices").innerText(), /%/);
    await button(page, "Hint").click();
    const [{ moves }] = yutJson(["odds", "3,w/1,w", "--throw", "do"]);
    await page
      .locator(".choices .best")
      .getByText(`Do ${percent(moves[0].win)}`)
      .waitFor();
    await place(page, 4).click();
    await button(page, "Gae").click();
    const [{ from, to }] = yutJson(["odds", "1,w/4,w", "--throw", "gae"])[0].moves;
    await movesAre(page, `w-3,w-1,3-4,${from}-${to}`);
    await button(page, "Undo").click();
    await sees(page, "Throw for Team B");
  }));

/** Holds the exact engine's answers back until `window.solved()`. */
function slowSolver() {
  const solved = new Promise((resolve) => (window.solved = resolve));
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      const send = this.postMessage.bind(this);
      if (options.name === "solver") this.postMessage = (call) => solved.then(() => send(call));
    }
  };
}

test("nothing waits for a solve: the estimate stands in until the exact figure is ready", () =>
  withPage(
    "#play?pieces=2&sticks=real&throws=Gul+Do+Do+Gae&moves=w-3,w-1,3-4",
    async (page) => {
      await button(page, "Do").click();
      await button(page, "Hint").click();
      await page.locator(".choices .best").getByText("about").waitFor();
      await sees(page, "estimate");
      await page.evaluate(() => window.solved());
      await sees(page, "exact");
      await page.locator(".choices .best").getByText("about").waitFor({ state: "detached" });
    },
    { setUp: [hurry, slowSolver] },
  ));

test("people play on while the engine has not arrived", async (context) => {
  const server = await startServer((file, body) =>
    file.includes("engine") ? new Promise(() => {}) : body,
  );
  context.after(server.stop);
  const visit = async (page) => {
    await advance(page, 8);
    assert.ok(fieldOf(page, "moves").split(",").length > 2);
  };
  await withPage("#play?rules=common&seed=1&b=human", visit, { server });
});

test("the engine's capture stays in words until you have moved", () =>
  withPage("#play?rules=family&sticks=real&pieces=1&throws=Gul&moves=w-3", async (page) => {
    for (const name of ["Gul", "Nak", "Do"]) await button(page, name).click();
    await sees(page, "Your move");
    await sees(page, "Team B captured on 3!");
  }));

test("a mistyped throw that ends the game can be undone", () =>
  withPage(`${at("w/28")}&b=easy&sticks=real&throws=Do&moves=w-1`, async (page) => {
    await button(page, "Gae").click();
    await page.getByRole("heading", { name: "Team B won" }).waitFor();
    await button(page, "Undo").click();
    await sees(page, "Throw for Team B");
  }));

test("forced moves can play themselves, Undo passes over them, and squares can have names", () =>
  withPage("#play?rules=common&pieces=2&b=human&sticks=real", async (page) => {
    await prefer(page, ["Forced moves", "Automatic"], ["Squares", "Old names"]);
    for (const name of ["Gul", "Do", "Gae"]) await button(page, name).click();
    await page.locator(".choices").getByText("geol→mo").waitFor();
    await movesAre(page, "w-3,w-1");
    for (const name of ["Undo", "Undo"]) await button(page, name).click();
    await boardShows(page, "Yut board. Team A: geol, waiting. Team B: waiting, waiting.");
    assert.equal(fieldOf(page, "throws"), "Gul");
  }));

test("the first game teaches each rule once, when it comes up", () =>
  withPage("", async (page) => {
    const teaches = (words) => page.locator(".lesson").getByText(words).waitFor();
    const enter = async (...names) => {
      for (const name of names) await button(page, name).click();
    };
    await teaches("Race your pieces");
    await radio(page, "Real ones").check();
    await enter("Yut");
    await teaches("earn another throw! Throws are banked");
    await enter("Do");
    await teaches("bring in a piece");
    await place(page, 4).click();
    await teaches("shortcut");
    await place(page, 1).click();
    await enter("Do", "Nak");
    await teaches("Your piece was captured");
    await enter("Yut");
    await page.locator(".lesson").waitFor({ state: "detached" });
  }));
