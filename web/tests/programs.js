// Solutions in a learner's style, and how the page and `yut judge` are asked about them.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { button, paste, ROOT, yut } from "./support.js";

export const folder = mkdtempSync(join(tmpdir(), "yut-solutions-"));
after(() => rmSync(folder, { recursive: true }));

/** One of the project's solutions, with one piece of its text replaced. */
export function solution(path, old = "", edited = "") {
  const source = readFileSync(join(ROOT, path), "utf8");
  assert.ok(source.includes(old), old);
  return source.replace(old, () => edited);
}

export function saved(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/** What the program says of a source: its JSON, and the sentences about the cause. */
export function programsReport(set, file, ...options) {
  const report = JSON.parse(yut(["judge", set, file, "--json", ...options]).stdout);
  const text =
    report.verdict === "AC" ? "" : yut(["judge", set, file, "--explain", ...options]).stdout;
  const sentences = text.match(
    /^(Likely mistake|Where it goes wrong|Or, with|This would give).*/gm,
  );
  return { ...report, sentences: sentences ?? [] };
}

export async function startJudging(page, source) {
  if (source) await paste(page, "Your code", source);
  await button(page, "Judge it").click();
}

export async function pagesReport(page) {
  await page.locator(".judging").waitFor({ state: "detached", timeout: 240_000 });
  const texts = (selector) => page.locator(selector).allTextContents();
  const printed = async (name) => (await texts(`pre[aria-label="${name}"]`))[0];
  return {
    verdict: (await texts(".outcome .seal"))[0] ?? (await texts(".problem")).join(""),
    summary: (await texts(".outcome p")).join("\n"),
    input: (await texts("pre.case"))[0],
    expected: await printed("The right answer"),
    actual: await printed("Your program's output"),
    errors: (await printed("On standard error")) ?? (await printed("The compiler said")),
    sentences: (await texts(".mistakes .cause")).map(oneLine),
  };
}

export async function judged(page, source) {
  await startJudging(page, source);
  return pagesReport(page);
}
