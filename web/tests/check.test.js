import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIs,
  board,
  boardShows,
  button,
  copied,
  EXAMPLE,
  field,
  paste,
  radio,
  sees,
  times,
  withPage,
} from "./support.js";

const square = (page, number) => page.getByRole("button", { name: `Square ${number},` });

test("a tapped-in game gets a YES that plays back", () =>
  withPage("#check", async (page) => {
    await page.getByText("Contest rules · pieces: 4").click();
    await radio(page, "2").check();
    for (const name of ["Do", "Gae", "Mo", "Erase one", "Gul"]) await button(page, name).click();
    await square(page, 4).click();
    await radio(page, "Team B").check();
    await square(page, 9).click();
    await square(page, 2).click();
    await square(page, 9).click();
    await button(page, "Check this board").click();
    await sees(page, "This board could be right");
    await addressIs(page, `${EXAMPLE}&a=4&b=2`);

    await boardShows(page, "Yut board. Team A: waiting, waiting. Team B: waiting, waiting.");
    await button(page, "Next move").click();
    await boardShows(page, "Yut board. Team A: 1, waiting. Team B: waiting, waiting.");
    await page.getByRole("slider").fill("3");
    await boardShows(page, "Yut board. Team A: 4, waiting. Team B: 2, waiting.");
    assert.match(
      await page.locator(".caption").innerText(),
      /A throws Gul: the piece on 1 goes to 4/,
    );
  }));

test("a YES plays by itself, unless motion is reduced", async () => {
  const hash = `${EXAMPLE}&a=4&b=2`;
  const countAnimations = () => {
    const { animate } = Element.prototype;
    window.animations = 0;
    Element.prototype.animate = function (...values) {
      window.animations++;
      return animate.apply(this, values);
    };
  };
  const visit = (moving) => async (page) => {
    await page.getByRole("slider").waitFor();
    assert.equal(await button(page, "Pause").count(), Number(moving));
    if (!moving) await button(page, "Next move").click();
    await boardShows(page, "Yut board. Team A: 1, waiting. Team B: waiting, waiting.");
    assert.equal(await page.evaluate(() => window.animations), Number(moving));
  };
  await withPage(hash, visit(true), { setUp: countAnimations, reducedMotion: "no-preference" });
  await withPage(hash, visit(false), { setUp: countAnimations });
});

test("a NO says why, and a nearest board is one tap away", () =>
  withPage(`${EXAMPLE}&a=5&b=2`, async (page) => {
    await sees(page, "No way of playing these throws ends on this board.");
    await page.getByText("These were assumed").waitFor();
    await page.getByRole("link", { name: "A's piece was on 4, not 5" }).click();
    await sees(page, "This board could be right");
    await addressIs(page, `${EXAMPLE}&a=4&b=2`);
    await page.goBack();
    await sees(page, "This board cannot be right");
    await button(page, "Change this case").click();
    assert.equal(await field(page, "A's squares").inputValue(), "5");
  }));

test("the family's rules take back-do, Nak and a forgotten throw", () =>
  withPage("#check?pieces=1", async (page) => {
    await page.getByText("Contest rules · pieces: 1").click();
    await radio(page, "Family").check();
    for (const name of ["?", "Nak", "Backdo"]) await button(page, name).click();
    await square(page, 2).click();
    await button(page, "Check this board").click();
    await page.locator(".outcome").getByText("Throw 1 may have been Gul.").waitFor();
    await page.getByRole("listitem").getByText("Team B throws Nak, which is void.").waitFor();
  }));

test("a NO leads to the rules under which it is a YES", () =>
  withPage("#check?pieces=1&throws=Mo+Do&a=6", async (page) => {
    await page.getByRole("link", { name: "possible if shortcuts are free" }).click();
    await sees(page, "This board could be right");
  }));

test("a whole case can be entered with the keyboard", () =>
  withPage("#check?pieces=1", async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await field(page, "Throws").focus();
    await page.keyboard.type("mo");
    await press("Tab", "Tab", "Tab", "Enter"); // Gul
    await radio(page, "Team A").focus();
    await press("Tab", "ArrowUp", "ArrowLeft", "ArrowUp", "ArrowUp", "Space");
    await boardShows(page, "Yut board. Team A: 22. Team B: none.");
    await press("Tab", "Enter"); // In a field.
    await page.locator(":focus", { hasText: "This board could be right" }).waitFor();
  }));

test("the arrow keys reach every square", () =>
  withPage("#check", async (page) => {
    const reached = await board(page).evaluate((svg) => {
      const found = new Set([svg.querySelector('[tabindex="0"]')]);
      for (const from of found)
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
          from.dispatchEvent(new KeyboardEvent("keydown", { key }));
          if (svg.contains(document.activeElement)) found.add(document.activeElement);
        }
      return found.size;
    });
    assert.equal(reached, 29);
  }));

test("pasted input is read as people save it, and answered up to a bad case", () =>
  withPage("#check", async (page) => {
    const input =
      "\ufeff3\r\n2 3 1 1\r\n도, 개,\u00a0GEOL # notes\r\n４\r\n2\r\n1 1 1 0\nDo\n2\n\n1 1 0 0\n빽도\n";
    await radio(page, "Paste contest input").check();
    await field(page, "Contest input").fill(input);
    await page
      .getByText('Contest input, line 11, column 1: found "빽도", but these rules have no')
      .waitFor();
    assert.equal(await copied(page, "Copy the answers"), "Case #1: YES\nCase #2: NO\n");
    await page.getByRole("link", { name: "Case #1: YES" }).click();
    await addressIs(page, `${EXAMPLE}&a=4&b=2`);
    await page.goBack();
    await page.getByRole("link", { name: "Case #2: NO" }).click();
    await sees(page, "This board cannot be right");
  }));

test("a game of the greatest length plays back to its end", () =>
  withPage(`#check?pieces=2&throws=${times(10_000, () => "Do").join("+")}&a=1`, async (page) => {
    await page.getByRole("slider").fill("10000");
    await boardShows(page, "Yut board. Team A: 1, waiting. Team B: waiting, waiting.");
  }));

const THROWS =
  "Gul Yut Gul Yut Gul Gul Gul Gul Gul Do Gae Gae Gul Gul Gul Gae Gul Gul Gae Yut Gae Mo Do Gae Yut Gae Gae Gul Yut";
const CROWDED = `4 29 4 2\n${THROWS}\n19 14 18 21\n2 2\n`;

/** Holds back a whole file's answers, so that no machine is too quick for the Cancel button. */
function neverFinish() {
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", (event) => {
        if (event.data.result?.length > 1) event.stopImmediatePropagation();
      });
    }
  };
}

test("long work shows progress, and can be cancelled and started again", () =>
  withPage(
    "#check",
    async (page) => {
      const count = 200;
      await radio(page, "Paste contest input").check();
      await paste(page, "Contest input", `${count}\n${CROWDED.repeat(count)}`);
      await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
      const ended = new Promise((resolve) => page.workers()[0].once("close", resolve));
      await button(page, "Cancel").click();
      await sees(page, "Cancelled.");
      await ended;
      await button(page, "Try again").click();
      await page.getByRole("progressbar").waitFor();
      await paste(page, "Contest input", `1\n${CROWDED}`);
      await sees(page, "Cases answered: 1. Choose one to see why.");
    },
    { setUp: neverFinish },
  ));

test("a case too large for the browser's memory gives the command to run", () =>
  withPage(
    `#check?throws=${THROWS}&a=19,14,18,21&b=2,2`,
    async (page) => {
      await page.getByRole("alert").getByText("needs more memory").waitFor();
      assert.equal(
        await copied(page, "Copy the command"),
        `yut check --pieces 4 --throws "${THROWS}" --a 19,14,18,21 --b 2,2 --explain`,
      );
      await button(page, "Change this case").click();
      await radio(page, "Paste contest input").check();
      await paste(page, "Contest input", `2\n1 1 1 0\nDo\n1\n\n${CROWDED}`);
      await page.getByText("Case 2 needs more memory").waitFor();
      await sees(page, "Case #1: YES");
    },
    { setUp: () => Object.defineProperty(navigator, "deviceMemory", { value: 1 / 256 }) },
  ));
