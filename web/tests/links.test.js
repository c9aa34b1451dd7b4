// The links here are the documented format. They must keep working.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  button,
  cause,
  copied,
  EXAMPLE,
  field,
  follow,
  radio,
  sees,
  withPage,
} from "./support.js";

const MARKUP = "<img/src=x/onerror=alert(1)>";

test("a link takes any spelling that the terminal does, and ignores unknown fields", () =>
  withPage("#check?b=2&utm=x&a=%EF%BC%94&throws=도,GAE%20geol&pieces=2", (page) =>
    sees(page, "This board could be right"),
  ));

test("each tab returns to what it held", () =>
  withPage(`${EXAMPLE}&a=4&b=2`, async (page) => {
    await page.getByRole("link", { name: "Dice" }).click();
    await field(page, "Rolls").fill("1 2");
    await page.getByRole("link", { name: "Check a game" }).click();
    await addressIs(page, `${EXAMPLE}&a=4&b=2`);
    await page.getByRole("link", { name: "Dice" }).click();
    await addressIs(page, "#dice?rolls=1+2");
    assert.equal(await copied(page, "Copy a link to this"), page.url());
  }));

test("bad text in a link gets the terminal's message, and stays text", () =>
  withPage("", async (page) => {
    const bad = (name, text) =>
      `#check?${new URLSearchParams({ pieces: 2, throws: "Do", [name]: text })}`;
    for (const throws of [`Do ${MARKUP}`, "Do \u202eMo\x1b", "{1}$&"]) {
      await follow(page, bad("throws", throws));
      await sees(page, `Throws: ${cause(["check", "--throws", throws])}`);
      assert.equal(await field(page, "Throws").inputValue(), throws);
    }
    for (const a of ["29", "2²", "1,2,3"]) {
      await follow(page, bad("a", a));
      await sees(page, `A's squares: ${cause(["check", "--pieces=2", "--throws=Do", "--a", a])}`);
    }
    await follow(page, "#dice?rolls=1+6");
    await sees(page, `Rolls: ${cause(["dice", "1", "6"])}`);
    for (const hash of [
      "",
      "check?pieces=",
      "check?rules=",
      "dice?rolls=1&plan=",
      "play?throws=Do&moves=",
      "play?b=",
      "best?position=",
      "review?record=",
      "test?set=",
    ]) {
      await follow(page, "#check?pieces=1");
      await page.getByText("img").waitFor({ state: "detached" });
      await follow(page, `#${hash}${MARKUP}`);
      await page.locator(".problem", { hasText: "img" }).waitFor();
      assert.equal(await page.locator("main img").count(), 0);
    }
  }));

test("a link that names no rules is the contest's game, whatever was played before", () =>
  withPage("", async (page) => {
    await page.getByText("Family rules · pieces: 4 · Medium").waitFor();
    // Under the family's rules Yut would be followed by a throw, and not by a move.
    await follow(page, "#play?pieces=4&seed=7&throws=Yut+Do+Gae+Mo&moves=w-4,w-1,w-2");
    await page.getByText("Contest rules · pieces: 4 · Best").waitFor();
    assert.equal(await page.locator(".choices button").count(), 3);
    await button(page, "New game").click();
    assert.ok(await radio(page, "Family rules").isChecked());
  }));

test("a link with unknown rules gets no answer", () =>
  withPage(`${EXAMPLE}&a=4&b=2&rules=back-do`, async (page) => {
    await sees(page, 'rules: found "back-do"; expected the rules: contest or family');
    assert.equal(await page.locator(".seal").count(), 0);
  }));

test("the language follows the browser, and a choice of language or theme is remembered", () =>
  withPage(
    "#check?throws=Do+%E0",
    async (page) => {
      await sees(page, `던진 결과: ${cause(["check", "--lang=ko", "--throws", "Do \ufffd"])}`);
      assert.equal(await page.locator("html").getAttribute("lang"), "ko");
      const background = () => page.evaluate(() => getComputedStyle(document.body).background);
      const dark = await background();
      await button(page, "English").click();
      await button(page, "Switch between light and dark").click();
      await page.reload();
      await sees(page, "Could this board be right?");
      assert.notEqual(await background(), dark);
    },
    { locale: "ko-KR", colorScheme: "dark" },
  ));
