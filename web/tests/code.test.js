// Judging a source in the page, beside `yut judge` on the same source.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./drivers.js";
import { judged, pagesReport, programsReport, saved, solution, startJudging } from "./programs.js";
import { startServer, startSite } from "./site.js";
import { button, field, follow, newTab, paste, radio, sees, withPage } from "./support.js";

const BRANCHES = "tests/judge/solutions/branches.c";
const BOARD = "examples/solutions/board.cpp";
const PYTHON = "tests/judge/solutions/small.py";
const JAVASCRIPT = "tests/judge/solutions/small.js";

/** The last two of each are an edit that makes the right program wrong. */
const SOLUTIONS = [
  [
    "dice",
    "a.c",
    BRANCHES,
    "if (to != GOAL &&",
    "if (from == 15 && to == 28) continue; if (to != GOAL &&",
  ],
  ["small", "a.cpp", BOARD, "{10, 25, 26, 22,", "{10, 25, 22,"],
  ["small", "a.py", PYTHON, "steps >= 4", "steps >= 3"],
  ["small", "a.js", JAVASCRIPT, "26, 22, 27", "26, 27"],
];

async function compare(page, set, name, source, verdict, seed = "1") {
  await follow(page, `#test?set=${set}&seed=${seed}`);
  const shown = await judged(page, source);
  assert.equal(shown.verdict, verdict, `${name}: ${shown.errors}`);
  const wanted = programsReport(
    set,
    saved(name, source),
    "--seed",
    seed,
    ...(verdict === "AC" ? ["--runs", "0"] : []),
  );
  assert.equal(wanted.verdict, verdict);
  if (verdict === "AC")
    return assert.ok(shown.summary.startsWith(`It passed ${wanted.runs + 200} inputs`));
  assert.ok(wanted.sentences.length > 0);
  assert.deepEqual(
    [shown.input, shown.expected, shown.actual, shown.sentences],
    [wanted.input, wanted.expected.trim(), wanted.actual.trim(), wanted.sentences],
  );
}

test("each language gets the program's report, with no network after its first use", async (context) => {
  const fetched = [];
  const server = await startServer((file, body) => (fetched.push(file), body));
  context.after(server.stop);
  const visit = async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(
      fetched.filter((file) => file.startsWith("runtimes/")),
      [],
    );
    for (const [set, name, path] of SOLUTIONS) {
      await paste(page, "Your code", solution(path));
      if (name !== "a.cpp") await page.getByText(/needs a download of [\d.]+ [kM]B/).waitFor();
      await compare(page, set, name, solution(path), "AC");
    }
    server.stop();
    await page.reload();
    for (const [set, name, ...edit] of SOLUTIONS) {
      const wrong = solution(...edit).replace("<algorithm>", "<bits/stdc++.h>");
      await compare(page, set, name, wrong, "WA", "7");
      await page
        .locator(".mistakes")
        .getByLabel(/^The move from/)
        .waitFor();
      assert.equal(await page.getByText("needs a download").count(), 0);
    }
  };
  await withPage("#test", visit, { server, serviceWorkers: "allow" });
});

/** What a program prints on its first run. The rest of the judging is cancelled. */
async function firstFailure(page, source) {
  await startJudging(page, source);
  await page.locator("pre.case").waitFor();
  await page.evaluate(() => document.querySelector(".judging button")?.click());
  return pagesReport(page);
}

test("JavaScript reads its input in each usual way, from a clean state", () =>
  withPage("#test?set=dice", async (page) => {
    const print =
      "globalThis.runs = (globalThis.runs ?? 0) + 1; console.log('%d:', runs, `${text}`.trim())";
    for (const source of [
      `const text = require("fs").readFileSync(0); ${print}`,
      `require("readline").createInterface({ input: process.stdin })
         .on("line", (line) => (location = line))
         .on("close", () => { const text = location; ${print}; process.exit(); console.log(1); });`,
      `import * as readline from "node:readline";
       for await (const text of readline.createInterface({ input: process.stdin })) { ${print} }`,
      `let text = ""; process.stdin.on("data", (part) => (text += part)).on("end", () => { ${print} });`,
    ]) {
      const { verdict, input, actual } = await firstFailure(page, source);
      assert.deepEqual([verdict, actual], ["WA", `1: ${input.trim()}`], source);
    }
  }));

test("Python reads in each usual way, recurses deeply, and starts clean", () =>
  withPage("#test?set=dice", async (page) => {
    const source = `import math, os, sys, threading
sys.setrecursionlimit(10 ** 6)
math.runs = getattr(math, "runs", 0) + 1
def depth(n): return n and 1 + depth(n - 1)
def main():
    size = os.fstat(0).st_size
    print(math.runs, depth(50000), size, open(0).read())
    print([][size])
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`;
    const { verdict, input, actual, summary, errors } = await firstFailure(page, source);
    assert.deepEqual([verdict, actual], ["RE", `1 50000 20 ${input.trim()}`]);
    assert.equal(summary, "Line 8: print([][size])");
    assert.match(errors, /IndexError/);
    assert.equal((await judged(page, "print(1)\nif input(:")).summary, "Line 2: if input(:");
    const flood = await firstFailure(page, "input()\nkept = [bytes(2 ** 29) for _ in range(9)]");
    assert.equal(flood.verdict, "MLE");
  }));

test("C has a judge's long and freopen, and its errors show their lines", () =>
  withPage("#test?set=dice", async (page) => {
    const main = (body) => `#include <stdio.h>\nint main(void) {\n${body}\n}`;
    const crash = await firstFailure(
      page,
      main(
        'long n; int *p = 0; scanf("%ld", &n); printf("%ld\\n", 1L << 40); fflush(stdout);\nreturn *p;',
      ),
    );
    assert.deepEqual(
      [crash.verdict, crash.actual, crash.summary],
      ["RE", `${2 ** 40}`, "Line 4: return *p;"],
    );
    await page
      .locator("input[type=file]")
      .setInputFiles(saved("a.c", main("int n;\nscanf_s(n n);")));
    await page.waitForFunction(() => document.querySelector("textarea").value.includes("scanf_s"));
    const refused = await judged(page);
    assert.deepEqual([refused.verdict, refused.summary], ["CE", "Line 4: scanf_s(n n);"]);
    assert.deepEqual(
      refused.sentences,
      programsReport("dice", saved("a.c", main("int n;\nscanf_s(n n);"))).sentences,
    );
    assert.equal(
      (
        await firstFailure(
          page,
          main('freopen("input.txt", "r", stdin); while (getchar() == EOF);'),
        )
      ).verdict,
      "TLE",
    );
  }));

test("a flood, a crash and Cancel each end cleanly", () =>
  withPage("#test?set=dice", async (page) => {
    await startJudging(page, "for (;;) try { console.log; } catch {}");
    await sees(page, "Running");
    await button(page, "Cancel").click();
    await sees(page, "Cancelled.");
    assert.equal(await page.locator("iframe").count(), 0);
    assert.equal(
      (await firstFailure(page, "for (;;) console.log('x'.repeat(999))")).verdict,
      "OLE",
    );
    const crash = await firstFailure(page, "console.log(1);\nconst down = () => down();\ndown();");
    assert.match(crash.summary, /^Line 2: const down.*\n.*recursion that never ends/);
    assert.equal((await judged(page, "console.log(1);\nlet a = ;")).summary, "Line 2: let a = ;");
  }));

test("a flood of JavaScript's memory ends only the sandbox", async (context) => {
  const asOnADesktop = ["--site-per-process", "--enable-features=IsolateSandboxedIframes"];
  const site = await startSite([...asOnADesktop, "--js-flags=--max-old-space-size=64"]);
  context.after(site.stop);
  await site.withPage("#test?set=dice", async (page) => {
    const source =
      'const kept = [require("fs").readFileSync(0)]; for (;;) kept.push(Array(1e5).fill(1));';
    // Playwright gives a page up when any of its frames crashes, so this looks for itself.
    const session = await page.context().newCDPSession(page);
    const expression = "document.querySelector('.seal')?.textContent";
    const seal = async () => (await session.send("Runtime.evaluate", { expression })).result.value;
    await startJudging(page, source);
    assert.equal(await eventually(seal, "a verdict"), "MLE");
  });
});

test("code reaches neither storage nor the site, and what it prints stays text", async (context) => {
  const asked = [];
  const server = await startServer((file, body) => (asked.push(file), body));
  context.after(server.stop);
  const visit = async (page) => {
    const address = JSON.stringify(`${server.base}icon-512.png`);
    const source = `const tries = [() => fetch(${address}), () => import(${address}),
      () => importScripts(${address}), () => indexedDB.open("x"), () => caches.keys(), () => localStorage];
      const keepAlive = setInterval(() => {}, 99);
      Promise.allSettled(tries.map(async (attempt) => attempt())).then((all) => {
        console.log("<b id=bold>", all.map(({ status }) => status).join(" "));
        clearInterval(keepAlive);
      });`;
    const { actual } = await firstFailure(page, source);
    assert.equal(actual, `<b id=bold>${" rejected".repeat(6)}`);
    assert.equal(await page.locator("#bold").count(), 0);
    assert.ok(!asked.includes("icon-512.png"));
  };
  await withPage("#test?set=dice", visit, { server, expected: /Content Security Policy|icon-512/ });
});

test("each tab keeps its code, and neither a link nor a reload runs it", () =>
  withPage("#test?set=dice", async (page) => {
    await paste(page, "Your code", "print(190)");
    const other = await newTab(page, "#test?set=dice");
    assert.equal(await field(other, "Your code").inputValue(), "print(190)");
    await field(other, "Your code").fill("class Main { public static void main(String[] a) {} }");
    await button(other, "Paste output instead").click();
    await button(other, "Copy the Java wrapper").waitFor();
    await page.reload();
    assert.equal(await field(page, "Your code").inputValue(), "print(190)");
    assert.ok(await radio(page, "Python").isChecked());
    assert.equal(await page.locator(".judging, .outcome, iframe").count(), 0);
  }));

test("a damaged download is told, and is not kept", async (context) => {
  let isCut = true;
  const server = await startServer((file, body) =>
    isCut && file.endsWith(".bin") ? body.subarray(0, 99) : body,
  );
  context.after(server.stop);
  const visit = async (page) => {
    assert.match((await judged(page, "console.log(1)")).verdict, /^The download failed/);
    isCut = false;
    assert.equal((await judged(page)).input, "1 1 1 1 1 1 1 1 1 1\n");
  };
  await withPage("#test?set=dice", visit, { server });
});
