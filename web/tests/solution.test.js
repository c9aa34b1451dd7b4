import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, saved, solution } from "./programs.js";
import { button, copied, field, newTab, paste, radio, sees, withPage, yut } from "./support.js";

const answer = (page, output) => paste(page, "Your program's output", output);
const solve = (set, input) => yut([set === "dice" ? "dice" : "check"], input).stdout;

/** Each case's text, with its squares and lines as they stand. */
function casesOf(set, input) {
  return set === "dice" ? input.match(/.+\n/g) : input.replace(/.*\n/, "").match(/(.*\n){4}/g);
}

function judgesCases(set) {
  const suite = join(folder, set);
  assert.equal(yut(["gen", set, suite]).status, 0);
  const inputs = readdirSync(suite).filter((name) => name.endsWith(".in"));
  return inputs.flatMap((name) => casesOf(set, readFileSync(join(suite, name), "utf8")));
}

for (const set of ["small", "large", "dice"])
  test(`the ${set} download is the judge's suite, and right answers pass`, () =>
    withPage(`#test?set=${set}&runs=one`, async (page) => {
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
  withPage("#test?set=large&runs=one", async (page) => {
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
  withPage("#test?set=dice&runs=one", async (page) => {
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
  withPage("#test?set=dice&runs=one", async (page) => {
    await answer(page, `7\n${solve("dice", await copied(page, "Copy"))}`);
    await page.getByText("Remove whatever else your program prints").waitFor();
    assert.equal(await page.getByText("Wrong answers").count(), 0);
  }));

test("the likely mistake is named", () =>
  withPage("#test?set=large&runs=one", async (page) => {
    // A program that takes every Mo for a Yut.
    const run = async () =>
      answer(page, solve("large", (await copied(page, "Copy")).replaceAll("Mo", "Yut")));
    await run();
    for (await page.locator(".mistakes").waitFor(); await page.getByText("Add these").count();) {
      await page.getByText("Add these").click();
      await run();
      await page.locator(".mistakes").waitFor();
    }
    assert.match(await page.locator(".mistakes").innerText(), /Likely mistake: the throw "Mo"/);
  }));

/** Answers as a C program does that is one of the judge's solutions with an edit. */
function editedSolution(name, old, edited) {
  const source = saved(name, solution(`tests/judge/solutions/${name}`, old, edited));
  const program = `${source}.out`;
  execFileSync("cc", ["-O2", "-w", source, "-o", program]);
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
  withPage("#test?set=dice&runs=one", async (page) => {
    const solver = editedSolution(
      "branches.c",
      "if (to != GOAL &&",
      "if (from == 15 && to == 28) continue; if (to != GOAL &&",
    );
    const said = await diagnoses(page, (input) => input.match(/.+\n/g).map(solver).join(""));
    assert.match(said.at(-1), /Where it goes wrong: your program never plays a 3 from outer 30/);
    assert.doesNotMatch(said.join(), /scores 0/);
    await page.locator(".mistakes").getByLabel("The move from outer:30 to east:26.").waitFor();
  }));

test("no destination is told that the answers do not settle", () =>
  withPage("#test?set=small&runs=one", async (page) => {
    const said = await diagnoses(
      page,
      editedSolution("pairs.c", "from == 22 ? 27", "from == 22 ? 23"),
    );
    assert.match(said.at(-1), /square 22 goes first to square 23/);
    assert.doesNotMatch(said.join(), /first to square (?!23)/);
  }));

test("asking for more cases ends, and a corrected program starts afresh", () =>
  withPage("#test?set=dice&runs=one", async (page) => {
    const suite = await copied(page, "Copy");
    const solver = editedSolution(
      "branches.c",
      "if (from == 0) break;",
      "if (from == 0 || turn == 9) break;",
    );
    const said = await diagnoses(page, (input) => input.match(/.+\n/g).map(solver).join(""));
    assert.ok(said.length > 1 && said.length <= 3);
    assert.match(said.at(-1), /too low/);
    for (let round = 1; round < said.length; round++) await button(page, "Previous input").click();
    await answer(page, solve("dice", suite));
    await page.getByText(/^All \d+ answers are right/).waitFor();
    await button(page, "Bring back").click();
    await page.getByText(/^Wrong answers/).waitFor();
    await button(page, "I changed my program").click();
    await page.getByText(/^Wrong answers/).waitFor({ state: "detached" });
    assert.equal(await field(page, "Your program's output").inputValue(), "");
  }));

test("two tabs add to the same outputs, each at its own input", () =>
  withPage("#test?set=dice&runs=split", async (page) => {
    const other = await newTab(page, "#test?set=dice&runs=split");
    await button(other, "Next input").click();
    for (const tab of [page, other]) {
      const rolls = await tab.locator("textarea[readonly]").inputValue();
      await field(tab, "Your program's output").fill(solve("dice", rolls));
    }
    for (const tab of [page, other]) await tab.getByText(/^Not finished: 2 of/).waitFor();
  }));

test("a console's own lines, a crash, a lost line and a score never reset are each told", () =>
  withPage("#test?set=dice&runs=one", async (page) => {
    const input = await copied(page, "Copy");
    const [cases, scores] = [input, solve("dice", input)].map((text) => text.match(/.+\n/g));
    const tells = async (output, text, index) => {
      await answer(page, output);
      await page.getByText(text).first().waitFor();
      assert.equal(await page.getByText("Wrong answers").count(), 0);
      if (index) assert.equal(await page.locator("pre.case").textContent(), cases[index]);
    };
    await tells(`${scores.join("")}\nProcess finished with exit code 0\n`, /^All \d+ answers/);
    const traceback = 'Traceback (most recent call last):\n  File "a.py", line 3\nIndexError: 7\n';
    await tells(traceback + scores.slice(0, 6).join(""), "It crashed on case 7", 6);
    await tells(
      `${scores.slice(0, 9).join("")}Process finished with exit code 139`,
      "on case 10",
      9,
    );
    await tells(scores.slice(1).join(""), "the one for case 1 is missing or wrong");
    const best = scores.map((_, i) => Math.max(...scores.slice(0, i + 1)));
    await tells(best.join("\n"), "The best score is never reset");
  }));

test("the wrapper runs an unchanged Java program on every dice case", () =>
  withPage("#test?set=dice&runs=one", async (page) => {
    const wrapper = await copied(page, "Copy the Java wrapper");
    const main = "    public static void main";
    const source = saved(
      "Main.java",
      solution("tests/judge/solutions/Dice.java", main, wrapper + main),
    );
    const { stdout, stderr } = spawnSync("java", ["-XX:TieredStopAtLevel=1", source], {
      encoding: "utf8",
    });
    assert.equal(stderr, "");
    await answer(page, stdout);
    await page.getByText(/^All \d+ answers are right/).waitFor();
  }));
