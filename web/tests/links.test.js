// The links here are the documented format. They must keep working.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  button,
  complaint,
  copied,
  EXAMPLE,
  field,
  follow,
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
    for (const throws of [`Do ${MARKUP}`, "도 빽도", "Do\n\u202eMo\x1b", "{1}$&"]) {
      await follow(page, bad("throws", throws));
      await sees(page, `Throws, ${complaint(["check", "--throws", throws])}`);
      assert.equal(await field(page, "Throws").inputValue(), throws);
    }
    for (const a of ["29", "2²", "1,2,3"]) {
      await follow(page, bad("a", a));
      await sees(
        page,
        `A's squares, ${complaint(["check", "--pieces=2", "--throws=Do", "--a", a])}`,
      );
    }
    await follow(page, "#dice?rolls=1+6");
    await sees(page, `Rolls, ${complaint(["dice", "1", "6"])}`);
    for (const hash of [
      "",
      "check?pieces=",
      "check?rules=",
      "dice?rolls=1&plan=",
      "play?moves=",
      "test?set=",
    ]) {
      await follow(page, "#check");
      await page.getByRole("alert").waitFor({ state: "detached" });
      await follow(page, `#${hash}${MARKUP}`);
      await page.getByRole("alert").getByText("img/src=x").waitFor();
      assert.equal(await page.locator("img").count(), 0);
    }
  }));

test("a link with house rules gets no answer", () =>
  withPage(`${EXAMPLE}&a=4&b=2&rules=back-do`, async (page) => {
    await sees(page, 'found "rules=back-do", but this release has no house rules');
    assert.equal(await page.locator(".view").count(), 0);
  }));

test("the language follows the browser, and a choice of language or theme is remembered", () =>
  withPage(
    "#check?throws=Do+%E0",
    async (page) => {
      await sees(page, `던진 결과, ${complaint(["check", "--lang=ko", "--throws", "Do \ufffd"])}`);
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
