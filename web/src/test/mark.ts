/** Has the judge mark a program's output, and puts what it finds in the page's words. */
import { cutShort } from "../input";
import { answerWord, type Key, t } from "../words";
import { programsOwn } from "./console";
import type { Answer, Judge } from "./judge";
import type { Run } from "./suite";

export interface Marks {
  answers: Answer[];
  /** Where the output stops looking like answers. */
  problem?: string;
  /** Why the case after the last answer has none. */
  stop?: "stopped" | "one-score" | "crashed" | "gap" | "not-reset";
}

/** Fewer falls than this could all be hidden by ordinary wrong answers. */
const FALLS_NEEDED = 3;

export function isWrong({ given, answer }: Answer): boolean {
  return given !== answer;
}

function complaint(before: string, found: string, key: Key, expected: string | number): string {
  const lines = before.split("\n");
  const column = (lines.at(-1) ?? "").length + 1;
  const cause = t(key, cutShort(found), expected);
  return t("input.located", t("test.output"), lines.length, column, cause);
}

function falls(scores: string[]): number {
  return scores.filter((score, i) => Number(score) < Number(scores[i - 1])).length;
}

/** The scores never fall, though the right ones do. One score for all is another mistake. */
function keepsBestScore(answers: Answer[]): boolean {
  const given = answers.map((each) => each.given);
  const varies = new Set(given).size > 1;
  return varies && !falls(given) && falls(answers.map((each) => each.answer)) >= FALLS_NEEDED;
}

function upToFirstWrong(answers: Answer[], stop: Marks["stop"]): Marks {
  return { answers: answers.slice(0, answers.findIndex(isWrong)), stop };
}

/** Scores have no labels, so where some are missing, the first that differs may be another case's. */
function markShortScores(answers: Answer[]): Marks {
  if (answers.length === 1) return { answers, stop: "one-score" };
  return answers.some(isWrong) ? upToFirstWrong(answers, "gap") : { answers, stop: "stopped" };
}

/** Output that stops early is marked as far as it goes. */
export function mark(judge: Judge, { trials }: Run, pasted: string): Marks {
  if (!pasted.trim()) return { answers: [] };
  const { output, crashed } = programsOwn(pasted);
  const dice = Array.isArray(trials[0]?.question);
  const { form, values, faultAt } = judge.read(dice, output, trials.length);
  const answers = trials.slice(0, values.length).map((trial, i) => ({
    ...trial,
    given: dice ? String(values[i]) : answerWord(Boolean(values[i])),
  }));
  if (dice && keepsBestScore(answers)) return upToFirstWrong(answers, "not-reset");
  if (crashed) return { answers, stop: "crashed" };
  if (form === "complete") return { answers };
  if (form === "short") return dice ? markShortScores(answers) : { answers, stop: "stopped" };

  const before = new TextDecoder().decode(new TextEncoder().encode(output).subarray(0, faultAt));
  const [found = "", ...rest] = output.slice(before.length).trim().split(/\s+/);
  const expected = dice ? t("test.form-dice") : t("test.form-board", `Case #${values.length + 1}:`);
  const surplus = dice
    ? t("test.too-many", trials.length + 1 + rest.length, trials.length)
    : complaint(before, found, "test.extra", trials.length);
  const problem =
    form === "misshapen" ? complaint(before, found, "test.misshapen", expected) : surplus;
  // With a word too many, nothing tells which case a score belongs to.
  return { answers: dice ? [] : answers, problem };
}
