// Quick fingers: a double tap counts once where it would do harm, and twice where it is meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardShows,
  button,
  field,
  fieldOf,
  link,
  place,
  radio,
  sees,
  TOUCH,
  withPage,
} from "./support.js";

const REAL_TIMES = { ...TOUCH, doubleTaps: true };
const MS_APART = 200;

/** However slow this machine is, the two are stamped MS_APART apart. The stamps must be times that
 * the page has lived through, or Chromium crashes. */
async function twice(page, method, events) {
  const session = await page.context().newCDPSession(page);
  const first = Date.now();
  for (const time of [first, first + MS_APART]) {
    for (const event of events) await session.send(method, { ...event, timestamp: time / 1000 });
    await page.waitForTimeout(MS_APART);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const where = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const events = ["mousePressed", "mouseReleased"].map((type) => ({ type, ...where }));
  await twice(page, "Input.dispatchMouseEvent", events);
}

function doubleEnter(page) {
  const key = { key: "Enter", windowsVirtualKeyCode: 13 };
  return twice(page, "Input.dispatchKeyEvent", [
    { type: "keyDown", text: "\r", ...key },
    { type: "keyUp", ...key },
  ]);
}

test("a double tap does not hit a control that has just come under the finger", () =>
  withPage(
    "#play?pieces=2&sticks=real&throws=Gul",
    async (page) => {
      await doubleTap(page, page.locator(".choices button"));
      await sees(page, "Throw for Team B");
      assert.equal(fieldOf(page, "throws"), "Gul");
    },
    REAL_TIMES,
  ));

test("a double tap on Undo takes back one move", () =>
  withPage(
    "#play?seed=1&b=human&throws=Gul+Do+Gae&moves=w-3,w-1,3-5",
    async (page) => {
      await doubleTap(page, button(page, "Undo"));
      assert.equal(fieldOf(page, "moves"), "w-3,w-1");
    },
    REAL_TIMES,
  ));

test("a double Enter on the throw plays no move", () =>
  withPage(
    "#play?seed=1&b=human",
    async (page) => {
      await button(page, "Throw the sticks").focus();
      await doubleEnter(page);
      await page.locator(".choices :focus").waitFor();
      assert.equal(fieldOf(page, "moves"), null);
    },
    REAL_TIMES,
  ));

test("quick taps to stack, and on a die, all count", async () => {
  const stack = async (page) => {
    await radio(page, "Stack").check();
    await doubleTap(page, place(page, 3));
    await boardShows(page, "Yut board. Team A: 3, 3, 3. Team B: waiting, waiting, waiting.");
  };
  await withPage("#best?position=3,w,w/w,w,w", stack, REAL_TIMES);
  const roll = async (page) => {
    await doubleTap(page, button(page, "3"));
    assert.equal(await field(page, "Rolls").inputValue(), "3 3");
  };
  await withPage("#dice", roll, REAL_TIMES);
});

/** Safari's limit, and its way of refusing. */
function limitHistory() {
  const times = [];
  for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...values) => {
      times.push(performance.now());
      if (times.at(-1) - times.at(-101) < 30_000)
        throw new DOMException("too many", "SecurityError");
      write(...values);
    };
  }
}

test("fast taps stay within Safari's limit on the history, and the address catches up", () =>
  withPage(
    "#best?position=3,w/w,w",
    async (page) => {
      await page.evaluate(async () => {
        for (let count = 0; count < 120; count++) {
          document.querySelector(`nav a[href="${count % 2 ? "#best" : "#games"}"]`).click();
          await new Promise((drawn) => setTimeout(drawn));
        }
      });
      await place(page, 9).click();
      await page.waitForURL(() => fieldOf(page, "position") === "3,9/w,w");
      await link(page, "Games").click();
      await page.waitForURL(/#games$/);
    },
    { setUp: limitHistory },
  ));
