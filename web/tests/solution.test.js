import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { button, copied, paste, radio, sees, withPage, yut } from "./support.js";

const answer = (page, output) => paste(page, "Your program's output", output);
const solve = (set, input) => yut([set === "dice" ? "dice" : "check"], input).stdout;

/** Each case's text, with its squares and lines as they stand. */
function casesOf(set, input) {
  return set === "dice" ? input.match(/.+\n/g) : input.replace(/.*\n/, "").match(/(.*\n){4}/g);
}

function judgesCases(set) {
  const folder = mkdtempSync(join(tmpdir(), "yut-suite-"));
  try {
    assert.equal(yut(["gen", set, folder]).status, 0);
    const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
    return inputs.flatMap((name) => casesOf(set, readFileSync(join(folder, name), "utf8")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const set of ["small", "large", "dice"])
  test(`the ${set} download is the judge's suite, and right answers pass`, () =>
    withPage(`#test?set=${set}`, async (page) => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Download").click(),
      ]);
      assert.equal(download.suggestedFilename(), `${set}.in`);
      const input = readFileSync(await download.path(), "utf8");
      assert.equal(await copied(page, "Copy"), input);
      const cases = casesOf(set, input);
      assert.deepEqual(new Set(cases), new Set(judgesCases(set)));
      await answer(page, solve(set, input).replaceAll("\n", " \r\n"));
      await sees(page, `All ${cases.length} answers are right`);
    }));

test("the smallest failing board is explained", () =>
  withPage("#test?set=large", async (page) => {
    const input = await copied(page, "Copy");
    const answers = solve("large", input).match(/YES|NO/g);
    // A program that says NO whenever there is a Mo.
    const cases = casesOf("large", input).map((text, i) => ({
      text,
      right: answers[i],
      given: text.includes("Mo") ? "NO" : answers[i],
    }));
    await answer(page, cases.map(({ given }, i) => `Case #${i + 1}: ${given}\n`).join(""));

    const missed = cases.filter(({ right, given }) => right !== given).map(({ text }) => text);
    await sees(page, `Wrong answers: ${missed.length} of ${cases.length}`);
    await sees(page, "For the smallest of them your program says NO, but the answer is YES.");
    const [shown] = casesOf("large", await copied(page, "Copy this case"));
    const throws = (text) => Number(text.split(" ")[1]);
    assert.ok(missed.includes(shown));
    assert.equal(throws(shown), Math.min(...missed.map(throws)));
    await page.getByRole("slider").waitFor();
  }));

test("an unchanged dice program is tested one case a run", () =>
  withPage("#test?set=dice", async (page) => {
    await answer(page, "190");
    await page.getByText("There is only one score.").waitFor();
    await radio(page, "Contest-sized").check();
    await answer(page, solve("dice", await copied(page, "Copy")));
    await page.getByText(/^Not finished: 1 of/).waitFor();
    await button(page, "Next input").click();
    const rolls = await copied(page, "Copy");
    const best = Number(solve("dice", rolls));
    await answer(page, `${best - 1}`);
    await sees(
      page,
      `For the smallest of them your program says ${best - 1}, but the answer is ${best}.`,
    );
    await page.getByRole("link", { name: "Open it to experiment" }).click();
    await sees(page, `Best score: ${best}`);
    await page.goBack();
    await sees(page, "Wrong answers: 1 of 2");
  }));

test("output that is cut, misshapen or too long is told apart from a wrong answer", () =>
  withPage("#test?set=small&runs=split", async (page) => {
    const input = await copied(page, "Copy");
    assert.match(input, /^50\n/);
    const right = solve("small", input);
    await answer(page, right.split("\n", 3).join("\n"));
    await page.getByText("The output stops before case 4.").waitFor();
    await sees(page, "The output stops early");
    await answer(page, right.replace("#2:", "2:"));
    await sees(
      page,
      `Your program's output, line 2, column 6: found "2:"; expected "Case #2: YES" or "Case #2: NO"`,
    );
    await answer(page, `${right}<b>done</b>`);
    await page.getByText('line 51, column 1: found "<b>done</b>"; expected the end').waitFor();
    await sees(page, "Some output is not in the expected form");

    // The other runs are still marked.
    await button(page, "Next input").click();
    await answer(page, solve("small", await copied(page, "Copy")));
    await page.getByText(/^Not finished: 100 of/).waitFor();
    await page.reload();
    await button(page, "Look at the output for input 1").click();
    await page.getByText('found "<b>done</b>"').waitFor();
  }));

test("a stray number before the right scores is not taken for a wrong answer", () =>
  withPage("#test?set=dice", async (page) => {
    await answer(page, `7\n${solve("dice", await copied(page, "Copy"))}`);
    await page.getByText("Remove whatever else your program prints").waitFor();
    assert.equal(await page.getByText("Wrong answers").count(), 0);
  }));

test("the likely mistake is named", () =>
  withPage("#test?set=large", async (page) => {
    // A program that takes every Mo for a Yut.
    const run = async () =>
      answer(page, solve("large", (await copied(page, "Copy")).replaceAll("Mo", "Yut")));
    await run();
    for (await page.locator(".mistakes").waitFor(); await page.getByText("Add these").count();) {
      await page.getByText("Add these").click();
      await run();
      await page.locator(".mistakes").waitFor();
    }
    assert.match(
      await page.locator(".mistakes").innerText(),
      /^The likely mistake\s+The throw "Mo"/,
    );
  }));

/** Answers as a C program does that is one of the judge's solutions with an edit. */
function editedSolution(name, old, edited) {
  const folder = mkdtempSync(join(tmpdir(), "yut-solution-"));
  const source = readFileSync(
    new URL(`../../tests/judge/solutions/${name}`, import.meta.url),
    "utf8",
  );
  assert.ok(source.includes(old));
  const program = join(folder, "solution");
  execFileSync("cc", ["-O2", "-w", "-x", "c", "-", "-o", program], {
    input: source.replace(old, edited),
  });
  after(() => rmSync(folder, { recursive: true }));
  return (input) => execFileSync(program, { input, encoding: "utf8" });
}

/** Pastes the program's output until the page asks no more, and gives what it said each time. */
async function diagnoses(page, program) {
  const said = [];
  for (;;) {
    await answer(page, program(await copied(page, "Copy")));
    await page.locator(".mistakes").waitFor();
    said.push(await page.locator(".mistakes").innerText());
    if (!(await page.getByText("Add these").count())) return said;
    await page.getByText("Add these").click();
  }
}

test("a slip with no name is placed and drawn", () =>
  withPage("#test?set=dice", async (page) => {
    const solver = editedSolution(
      "branches.c",
      "if (to != GOAL &&",
      "if (from == 15 && to == 28) continue; if (to != GOAL &&",
    );
    const said = await diagnoses(page, (input) => input.match(/.+\n/g).map(solver).join(""));
    assert.match(said.at(-1), /^Where it goes wrong\s+Your program never plays a 3 from outer 30/);
    assert.doesNotMatch(said.join(), /scores 0/);
    await page.locator(".mistakes").getByLabel("The move from outer:30 to east:26.").waitFor();
  }));

test("no destination is told that the answers do not settle", () =>
  withPage("#test?set=small", async (page) => {
    const said = await diagnoses(
      page,
      editedSolution("pairs.c", "from == 22 ? 27", "from == 22 ? 23"),
    );
    assert.match(said.at(-1), /square 22 goes first to square 23/);
    assert.doesNotMatch(said.join(), /first to square (?!23)/);
  }));
