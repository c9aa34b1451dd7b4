// Advice for a real board.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardShows,
  button,
  fieldOf,
  percent,
  place,
  radio,
  sees,
  TOUCH,
  withPage,
  yutJson,
} from "./support.js";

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
      const [{ moves }] = yutJson(["odds", "--rules=common", "--estimate", position]);
      const best = page.locator(".plans [aria-pressed=true]");
      assert.match(
        await best.innerText(),
        new RegExp(`${moves[0].throw} \\w+→${moves[0].to}.*about \\d`, "s"),
      );
      assert.equal(await page.locator(".way.advised").count(), await best.locator(".step").count());
    },
    TOUCH,
  ));

test("changing the number of pieces or teams keeps the board", () =>
  withPage("#best?rules=common&position=3,9,w,w/5,w,w,f;bank=gae", async (page) => {
    await radio(page, "2").check();
    await boardShows(page, "Yut board. Team A: 3, 9. Team B: 5, finished.");
    await radio(page, "3").check();
    await radio(page, "3 teams").check();
    await page.waitForURL(() => fieldOf(page, "position") === "3,9,w/5,w,f/w,w,w;bank=gae");
    await page.locator(".plans button").first().waitFor();
  }));

test("after our moves the chance is the plan's, with their throw to come", () =>
  withPage("#best?position=3,w/1,w;bank=gae", async (page) => {
    const [{ moves }] = yutJson(["odds", "3,w/1,w", "--throw", "gae"]);
    await sees(page, "exact");
    await button(page, "Make these moves").click();
    await sees(page, `Our chance, with their throw to come: ${percent(moves[0].win)}`);
    await button(page, "Do").click();
    await page.waitForURL(() => fieldOf(page, "position") === "5,w/1,w;bank=do");
  }));

test("it asks which way a piece came only when that changes our moves", () =>
  withPage("#best?rules=common&position=22,w/15,w;bank=gae", async (page) => {
    const question = page.getByRole("radiogroup", { name: "came from" });
    await page.locator(".plans button").first().waitFor();
    assert.equal(await question.count(), 0);
    await button(page, "Backdo").click();
    await radio(question, "26").check();
    await page.waitForURL(() => fieldOf(page, "position").startsWith("22@26,"));
    await page.locator(".plans").getByText("22→26").waitFor();
    assert.equal(await page.locator(".plans button").count(), 1);
  }));
