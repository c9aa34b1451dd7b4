/** The judge's suite, which `yut gen` wrote when the site was built. */
import dice from "@built/dice.json?url";
import large from "@built/large.json?url";
import small from "@built/small.json?url";
import { type Case, readCases, readRolls } from "yutnori/core";
import { contestFile } from "../check/case";
import { range } from "../hooks";

export const SETS = ["small", "large", "dice"] as const;
export type SetName = (typeof SETS)[number];

/** A board check, or the rolls of a dice case. */
export type Question = Case | number[];

export interface Trial {
  question: Question;
  answer: string;
}

/** One input for the user's program. */
export interface Run {
  input: string;
  trials: Trial[];
}

const CASES_A_FILE = 50;

/** The fewest throws, then the fewest pieces; or the smallest rolls. */
export function size(question: Question): number {
  if (Array.isArray(question)) return question.reduce((sum, roll) => sum + roll, 0);
  return (
    100 * question.throws.length + 10 * question.pieces + question.a.length + question.b.length
  );
}

/** Board checks go from small to large, so that a slow program gets as far as it can. Dice cases
 * keep the judge's order, which puts the most telling first. */
export async function loadSuite(set: SetName): Promise<Trial[]> {
  const response = await fetch({ small, large, dice }[set]);
  const files = (await response.json()) as { input: string; answers: string[] }[];
  const all = files.flatMap(({ input, answers }) => {
    const questions =
      set === "dice" ? [readRolls(input)] : [...readCases(input, { rules: "contest" })];
    return questions.map((question, i): Trial => ({ question, answer: answers[i] ?? "" }));
  });
  const trials = [...new Map(all.map((trial) => [JSON.stringify(trial), trial])).values()];
  return set === "dice" ? trials : trials.sort((a, b) => size(a.question) - size(b.question));
}

export function inputFor(questions: Question[]): string {
  const cases = questions.filter((question): question is Case => !Array.isArray(question));
  if (cases.length) return contestFile(cases);
  return (questions as number[][]).map((rolls) => `${rolls.join(" ")}\n`).join("");
}

/** The whole suite as one input, or split into inputs within the contest's limits. */
export function intoRuns(set: SetName, trials: Trial[], split: boolean): Run[] {
  const contestLimit = set === "dice" ? 1 : CASES_A_FILE;
  const each = split ? contestLimit : Math.max(trials.length, 1);
  return range(Math.ceil(trials.length / each)).map((run) => {
    const part = trials.slice(run * each, (run + 1) * each);
    return { trials: part, input: inputFor(part.map(({ question }) => question)) };
  });
}
