// The links here are the documented format. They must keep working.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  boardShows,
  fieldOf,
  link,
  prefer,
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

test("each view returns to what it held", () =>
  withPage(`${EXAMPLE}&a=4&b=2`, async (page) => {
    const viaMenu = async (...names) => {
      await button(page, "Menu").click();
      for (const name of names) await page.getByRole("link", { name }).click();
    };
    await viaMenu("For programmers", "Dice");
    await field(page, "Rolls").fill("1 2");
    await viaMenu("Check a game");
    await addressIs(page, `${EXAMPLE}&a=4&b=2`);
    await viaMenu("For programmers", "Dice");
    await addressIs(page, "#dice?rolls=1+2");
    await viaMenu();
    assert.equal(await copied(page, "Copy the link"), page.url());
  }));

test("a game's link, and its bare address too, open it in another browser", async () => {
  const links = [];
  const teams = "teams=3&names=엄마,<b>Dad</b>&b=human&c=easy&position=22@21/5/w&first=B";
  await withPage(`#play?rules=common&${teams}&sticks=real`, async (page) => {
    await button(page, "Backdo").click();
    await page.locator(".choices button").click();
    await button(page, "Menu").click();
    links.push(page.url(), await copied(page, "Copy the link"));
    assert.doesNotMatch(links[1], /game=/);
  });
  for (const address of links)
    await withPage(new URL(address).hash, async (page) => {
      await boardShows(page, "Yut board. 엄마: waiting. <b>Dad</b>: 21. Team C: 5.");
      await sees(page, "Throw for Team C");
    });
});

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
      "play?teams=",
      "play?names=:",
      "best?team=",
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
    await sees(page, "Common rules · pieces: 4");
    // Under the common rules Yut would be followed by a throw, and not by a move.
    await follow(page, "#play?pieces=4&seed=7&throws=Yut+Do+Gae+Mo&moves=w-4,w-1,w-2");
    await sees(page, "Contest rules · pieces: 4");
    assert.equal(fieldOf(page, "b"), "best");
    assert.equal(await page.locator(".choices button").count(), 3);
    await button(page, "New game").click();
    assert.ok(await radio(page, "Common").isChecked());
  }));

test("a link to an impossible game says what is wrong, and leaves the real game alone", () =>
  withPage("#play?pieces=1&b=human&throws=Gul&moves=w-3", async (page) => {
    for (const [query, message] of [
      ["throws=Do&moves=w-2", 'moves, move 1: found "w-2"; the legal moves are w-1'],
      ["throws=Do+Do+Do&moves=w-1", "the link's throws number 3 and its moves 1"],
      ["throws=Mo+Mo+Mo+Mo+Do&moves=w-5,5-24,24-19,19-f", "the game ends with move 4"],
      ["seed=18446744073709551616", "expected a whole number from 0 to 18446744073709551615"],
      ["first=C", 'first: found "C"; expected one of A, B'],
      ["names=x,y,z", "Names: give one for each team"],
    ]) {
      await follow(page, `#play?pieces=1&${query}`);
      await page.getByRole("alert").getByText(message).waitFor();
    }
    await link(page, "Back to my game").click();
    await boardShows(page, "Yut board. Team A: 3. Team B: waiting.");
  }));

test("a link with unknown rules gets no answer", () =>
  withPage(`${EXAMPLE}&a=4&b=2&rules=back-do`, async (page) => {
    await sees(page, `rules: ${cause(["check", "--rules=back-do", "--throws=Do"])}`);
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
      await prefer(page, ["화면", "밝게"]);
      await button(page, "메뉴").click();
      await radio(page, "English").check();
      await page.reload();
      await sees(page, "Could this board be right?");
      assert.notEqual(await background(), dark);
    },
    { locale: "ko-KR", colorScheme: "dark" },
  ));
