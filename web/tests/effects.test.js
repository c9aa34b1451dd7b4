// The throw and the moments of a game: what moves, sounds and shakes, and what turns that off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, fieldOf, place, prefer, radio, TOUCH, withPage } from "./support.js";

const CAPTURE = "#play?rules=common&seed=1&b=human&position=3,w/5,w;bank=gae";

function countEffects() {
  window.effects = { sounds: 0, vibrations: 0, animations: [] };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...values) {
    window.effects.sounds++;
    start.apply(this, values);
  };
  navigator.vibrate = () => window.effects.vibrations++;
  addEventListener("animationstart", (event) =>
    window.effects.animations.push(event.animationName),
  );
}

async function swipeUp(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, rise) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: rise === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 - rise }],
    });
  await touch("touchStart", 0);
  for (const rise of [40, 120]) await touch("touchMove", rise);
  await touch("touchEnd");
}

test("a capture has its moment, and a swipe sends the sticks flying, with sound and vibration", () =>
  withPage(
    CAPTURE,
    async (page) => {
      await place(page, 5).tap();
      await page.locator(".cheer", { hasText: "Captured!" }).waitFor({ state: "attached" });
      await page.waitForFunction(() => window.effects.sounds && window.effects.vibrations);
      await swipeUp(page, page.locator(".mat"));
      await page.waitForFunction(() => window.effects.animations.includes("fall"));
      assert.equal(fieldOf(page, "throws").split(" ").length, 1);
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
    { ...TOUCH, setUp: countEffects, reducedMotion: "no-preference" },
  ));

test("sound and vibration can be turned off, and with reduced motion nothing flies", () =>
  withPage(
    CAPTURE,
    async (page) => {
      await prefer(page, ["Sound", "Off"], ["Vibration", "Off"]);
      await place(page, 5).tap();
      await button(page, "Throw the sticks").tap();
      await page.locator(".moment .toss").waitFor({ state: "attached" });
      await page.locator(".moment").waitFor({ state: "hidden" });
      const { sounds, vibrations, animations } = await page.evaluate(() => window.effects);
      const moving = animations.filter((name) => !["linger", "wait", "appear"].includes(name));
      assert.deepEqual([sounds, vibrations, moving], [0, 0, []]);
    },
    { ...TOUCH, setUp: countEffects },
  ));

test("the sticks alone fill the screen, and call what they show", () =>
  withPage(
    "#sticks",
    async (page) => {
      const { height } = await page.locator(".mat").boundingBox();
      assert.ok(height > 0.75 * TOUCH.viewport.height);
      await radio(page, "Without").check();
      for (let count = 0; count < 8; count++) {
        await button(page, "Throw the sticks").tap();
        const name = ["Mo", "Do", "Gae", "Gul", "Yut"][await page.locator(".stick-flat").count()];
        assert.equal(await page.locator(".call strong").innerText(), name);
      }
    },
    TOUCH,
  ));
