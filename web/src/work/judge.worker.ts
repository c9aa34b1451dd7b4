/** Places and names the mistakes behind wrong answers, with the judge's own code. */
import type { LoggedThrow, Words } from "yutnori/core";
import { compileJudge, importsFor, type Judge, numbersAt, started } from "../test/judge";
import type { Question, Trial } from "../test/suite";
import { serve } from "./serve";

/** As sentence_kind in web/judge/exports.c. */
const KINDS = ["name", "place", "alternative", "guess", "sign"] as const;

export interface Sentence {
  kind: (typeof KINDS)[number];
  words: Words;
}

export interface Diagnosis {
  sentences: Sentence[];
  /** The places of the move on which the program goes wrong, from first to last; or none. */
  move: (number | string)[];
  unexplained: number;
  /** Cases whose answers would tell more. */
  next: Trial[];
}

const BY_STEPS: LoggedThrow[] = ["Do", "Gae", "Gul", "Yut", "Mo"];
const OFF_THE_BOARD: Record<number, string> = { 29: "w", 30: "f" };
const module = await compileJudge();

function start(made: Diagnosis): Judge {
  const text = (at: number) => {
    const bytes = new Uint8Array(judge.memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const tell = (kind: number, en: number, ko: number) =>
    made.sentences.push({ kind: KINDS[kind] ?? "sign", words: { en: text(en), ko: text(ko) } });
  const stepOn = (name: number, place: number) =>
    made.move.push(name ? text(name) : (OFF_THE_BOARD[place] ?? place));
  const ask = (...values: number[]) => {
    const [log = 0, pieces = 0, aAt = 0, aCount = 0, bAt = 0, bCount = 0, right = 0] = values;
    const steps = Array.from(text(log), Number);
    const throws = steps.flatMap((count) => BY_STEPS[count - 1] ?? []);
    const [a, b] = [numbersAt(judge, aAt, aCount), numbersAt(judge, bAt, bCount)];
    made.next.push(
      pieces
        ? { question: { rules: "contest", pieces, throws, a, b }, answer: right ? "YES" : "NO" }
        : { question: steps, answer: String(right) },
    );
  };
  const imports = importsFor({ tell, step_on: stepOn, ask });
  const judge = started(new WebAssembly.Instance(module, imports));
  return judge;
}

function add(judge: Judge, question: Question, given: string): void {
  if (Array.isArray(question)) {
    judge.add_case(0, Number(given));
    for (const roll of question) judge.add_steps(roll);
    return;
  }
  judge.add_case(question.pieces, Number(given === "YES"));
  for (const thrown of question.throws) judge.add_steps(BY_STEPS.indexOf(thrown) + 1);
  for (const square of question.a) judge.add_square(0, square);
  for (const square of question.b) judge.add_square(1, square);
}

const calls = {
  /** `set` counts small, large and dice from 0. The first `unprompted` answers are to the suite. */
  explain(set: number, answers: [Question, string][], unprompted: number): Diagnosis {
    const made: Diagnosis = { sentences: [], move: [], unexplained: 0, next: [] };
    const judge = start(made);
    for (const [question, given] of answers) add(judge, question, given);
    made.unexplained = judge.explain(set, unprompted);
    return made;
  },
};

export type JudgeCalls = typeof calls;
serve(calls);
