// Outside games, nothing that a person entered goes without a way back, and what they see is what they asked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./site.js";
import {
  board,
  follow,
  button,
  EXAMPLE,
  field,
  inSight,
  newTab,
  paste,
  place,
  radio,
  sees,
  times,
  withPage,
} from "./support.js";

const holds = async (page, name, text) => assert.equal(await field(page, name).inputValue(), text);

test("Back steps through a case, and a half-entered one gets no answer", () =>
  withPage("#check", async (page) => {
    await button(page, "Gul").click();
    await button(page, "Check this board").click();
    await sees(page, "This board cannot be right");
    await button(page, "Change this case").click();
    await page.goBack();
    await sees(page, "This board cannot be right");
    await page.goBack();
    await holds(page, "Throws", "Gul");
    await page.reload();
    await follow(page, "#dice");
    await follow(page, "#check");
    await holds(page, "Throws", "Gul");
  }));

test("reloading an older tab does not make its draft the one that new tabs open", () =>
  withPage("#check?throws=Do&edit=1", async (page) => {
    await button(await newTab(page, "#check"), "Gae").click();
    await page.reload();
    await holds(await newTab(page, "#check"), "Throws", "Do Gae");
  }));

test("a typed record keeps its box still, and outlasts a paste over it", () =>
  withPage(
    "#review",
    async (page) => {
      const typed = "A: Gul w-3\nB: Do w-1";
      const box = field(page, "Record");
      const { y } = await box.boundingBox();
      await box.focus();
      for (const letter of typed) {
        await page.keyboard.type(letter);
        assert.equal((await box.boundingBox()).y, y);
      }
      await paste(page, "Record", "# another game\n");
      await button(page, "Bring back").click();
      await holds(page, "Record", typed);
      await paste(page, "Record", "# a third\n");
      await page.reload();
      await page.getByText("Earlier records").click();
      await page.getByRole("link", { name: "moves: 2" }).click();
      await holds(page, "Record", typed);
    },
    { viewport: PHONE },
  ));

test("pasted input is kept, and its answer is the only one in sight", () =>
  withPage(
    "#check",
    async (page) => {
      await radio(page, "Paste contest input").check();
      await field(page, "Contest input").fill("1\n2 3 1 1\nDo Gae Gul\n5\n2\n");
      await page.reload();
      await sees(page, "Case #1: NO");
      await inSight(page, ".answers a");
      assert.equal(await button(page, "Check this board").count(), 0);
    },
    { viewport: PHONE },
  ));

test("cleared throws come back, and a tap on the board spares what was typed", () =>
  withPage("#check?throws=Do+Gae&a=4,6&edit=1", async (page) => {
    await button(page, "Clear").click();
    await holds(page, "Throws", "");
    await button(page, "Bring back").click();
    await holds(page, "Throws", "Do Gae");
    await field(page, "B's squares").fill("5, 29, 7, 6");
    const pieces = await board(page)
      .locator(".piece")
      .evaluateAll((all) => all.map((piece) => piece.parentElement.style.transform));
    assert.equal(new Set(pieces).size, 5, "no piece lies under another");
    await place(page, 4).click();
    await holds(page, "A's squares", "6");
    await holds(page, "B's squares", "5, 29, 7, 6");
    await place(page, 7).click();
    await holds(page, "B's squares", "5,29,6");
  }));

test("the keys edit at the cursor, in the reader's language, and new throws are in sight", () =>
  withPage(
    `#check?edit=1&throws=${times(20, () => "Yut+Gul+Gae").join("+")}`,
    async (page) => {
      const box = field(page, "던진 결과");
      const rest = " 윷 걸 개".repeat(19);
      await button(page, "도").tap();
      await holds(page, "던진 결과", `윷 걸 개${rest} 도`);
      assert.ok(
        await box.evaluate(
          (all) => all.scrollTop > 0 && all.scrollHeight - all.scrollTop - all.clientHeight < 12,
        ),
      );
      await box.evaluate((all) => all.setSelectionRange(3, 3));
      for (const name of ["하나 지우기", "모", "모"]) await button(page, name).tap();
      await holds(page, "던진 결과", `윷 모 모 개${rest} 도`);
      // The cursor is where a tap on the left half of 윷 leaves it.
      await box.fill("도 윷 개");
      await box.evaluate((all) => all.setSelectionRange(2, 2));
      await button(page, "하나 지우기").tap();
      await holds(page, "던진 결과", "도 개");
      await box.fill("도 개\n걸 갱 모");
      await inSight(page, ".bar .problem", ".bar .primary");
      await button(page, "찾아가기").tap();
      await button(page, "개").tap();
      await holds(page, "던진 결과", "도 개\n걸 개 모");
    },
    { viewport: PHONE, hasTouch: true, locale: "ko-KR" },
  ));

test("when copying is refused, the text is shown to be copied by hand", () =>
  withPage(
    EXAMPLE,
    async (page) => {
      await button(page, "Menu").click();
      await button(page, "Copy the link").click();
      await page.getByRole("dialog", { name: "refused to copy" }).waitFor();
      const selected = () => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        return value.slice(selectionStart, selectionEnd);
      };
      assert.equal(await page.evaluate(selected), page.url());
    },
    { setUp: () => Object.defineProperty(navigator, "clipboard", { value: undefined }) },
  ));
