import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  board,
  boardShows,
  button,
  field,
  radio,
  sees,
  withPage,
  yut,
} from "./support.js";

test("tapped rolls show the best plan", () =>
  withPage("#dice", async (page) => {
    for (const roll of "1234123412") await button(page, roll).click();
    await sees(page, "Best score: 190");
    await addressIs(page, "#dice?rolls=1+2+3+4+1+2+3+4+1+2");
    await page.getByRole("slider").fill("10");
    assert.match(await page.locator(".caption").innerText(), /total 190/);
    await button(page, "Random").click();
    assert.match(await field(page, "Rolls").inputValue(), /^[1-5]( [1-5]){9}$/);
  }));

test("your own plan hides the best score until it is done", () =>
  withPage("#dice", async (page) => {
    const piece = (name) => page.locator(".piece-keys").getByRole("button", { name });
    await radio(page, "Try mine first").check();
    await field(page, "Rolls").fill("5 5 1");
    await piece("piece 1").click();
    await piece("piece 2").click();
    await page.getByRole("alert").getByText("where another piece stands").waitFor();
    await board(page).locator(".mover").click();
    await boardShows(
      page,
      "Dice board. piece 1 on 30, piece 2 on Start, piece 3 on Start, piece 4 on Start.",
    );
    assert.equal(await page.getByText("the best is").count(), 0);
    await piece("piece 1").click();
    await button(page, "Undo").click();
    await piece("piece 3").click();
    await sees(page, "Your plan scores 42; the best is 75.");
    await addressIs(page, "#dice?rolls=5+5+1&plan=1,1,3");
    await button(page, "Watch the best plan").click();
    await sees(page, "Best score: 75");
  }));

test("an illegal plan in a link gets the terminal's message", () =>
  withPage("#dice?rolls=2+2+1&plan=1,2,1", async (page) => {
    const { stderr } = yut(["dice", "2", "2", "1", "--plan", "1,2,1"]);
    await sees(page, stderr.trim().replace("yut: --", ""));
  }));

test("rolls left after every piece is home are counted", () =>
  withPage("#dice?pieces=1&rolls=5+5+5+5+5", (page) =>
    sees(page, "Every piece is on Goal. Rolls left unused: 2."),
  ));

test("a plan is followed only as far as the rolls that it was made for", () =>
  withPage("#dice?rolls=5+4+3+1&plan=1,2,3", async (page) => {
    await field(page, "Rolls").fill("5 5 3 1");
    await page.getByText("Score: 10. Which piece takes the 5?").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
    await page.locator(".blocked").first().click();
    await page.getByRole("alert").waitFor();
    await button(page, "Clear").click();
    await field(page, "Rolls").fill("5 4 3 2");
    await radio(page, "Watch the best").check();
    await radio(page, "Try mine first").check();
    await page.getByText("Score: 24. Which piece takes the 2?").waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  }));
