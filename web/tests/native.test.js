// The page against the native program, on generated cases.
import assert from "node:assert/strict";
import { test } from "node:test";
import { yut, yutJson } from "./site.js";
import { copied, paste, randomSource, times, withPage } from "./support.js";

const THROWS = ["Do", "Gae", "Gul", "Yut", "Mo"];
const random = randomSource(2012);

function contestFile(cases) {
  const lines = cases.flatMap(({ pieces, throws, a, b }) => [
    [pieces, throws.length, a.length, b.length],
    throws,
    a,
    b,
  ]);
  return [[cases.length], ...lines].map((line) => `${line.join(" ")}\n`).join("");
}

/** Random boards are nearly all NO, so every other one is changed to the nearest that is a YES. */
function boardCases(count) {
  const cases = times(count, () => {
    const pieces = 1 + random(4);
    const squares = () => times(random(pieces + 1), () => random(29));
    const throws = times(random(pieces > 2 ? 12 : 40), () => THROWS[random(5)]);
    return { pieces, throws, a: squares(), b: squares() };
  });
  const verdicts = yutJson(["check"], contestFile(cases));
  return cases.map((each, i) => ({ ...each, ...(i % 2 ? verdicts[i].nearest?.[0] : {}) }));
}

/** Follows each link in turn, and gives the texts of `selector` once its answer is there. */
function visitAll(page, links, selector) {
  const visit = async ([hashes, wanted]) => {
    const texts = [];
    for (const hash of hashes) {
      const old = document.querySelector(".seal");
      location.assign(hash);
      while ([old, null].includes(document.querySelector(".seal"))) await new Promise(setTimeout);
      texts.push([...document.querySelectorAll(wanted)].map(({ textContent }) => textContent));
    }
    return texts;
  };
  return page.evaluate(visit, [links, selector]);
}

test("400 board checks get the program's answers", () =>
  withPage("", async (page) => {
    const input = contestFile(boardCases(400));
    const expected = yut(["check"], input).stdout;
    for (const answer of [/YES/g, /NO/g]) assert.ok(expected.match(answer).length > 100);
    await page.getByText("Paste contest input").click();
    await paste(page, "Contest input", input);
    assert.equal(await copied(page, "Copy the answers"), expected);
  }));

test("40 explanations are the program's, word for word", () =>
  withPage("", async (page) => {
    const cases = boardCases(40);
    const links = cases.map(
      ({ pieces, throws, a, b }) => `#check?pieces=${pieces}&throws=${throws}&a=${a}&b=${b}`,
    );
    const shown = await visitAll(page, links, ".moves li, .nearest > span");
    cases.forEach((each, i) => {
      const expected = yut(["check", "--explain"], contestFile([each])).stdout.match(
        /(?<=^\d+\. ).*/gm,
      );
      const sentences = shown[i].map((text) => text.replace(/^\d+[AB]|See how it happens$/, ""));
      assert.deepEqual(sentences, expected ?? [], links[i]);
    });
  }));

test("100 dice cases get the program's scores", () =>
  withPage("#dice", async (page) => {
    const cases = times(100, (i) => ({
      pieces: i % 2 ? 4 : 1 + random(6),
      rolls: times(i % 2 ? 10 : 1 + random(14), () => 1 + random(5)),
    }));
    const links = cases.map(({ pieces, rolls }) => `#dice?pieces=${pieces}&rolls=${rolls}`);
    const expected = cases.map(({ pieces, rolls }) => [
      yut(["dice", `--pieces=${pieces}`, `${rolls},`]).stdout.trim(),
    ]);
    assert.deepEqual(await visitAll(page, links, ".seal"), expected);
  }));
