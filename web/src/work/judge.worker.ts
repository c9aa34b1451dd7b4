/** Names the mistakes behind wrong answers: the other side of web/judge/name.c. */
import address from "@built/judge.wasm?url";
import type { LoggedThrow, Words } from "yutnori/core";
import type { Question, Trial } from "../test/suite";
import { serve } from "./serve";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  add_case(pieces: number, answer: number): void;
  add_steps(steps: number): void;
  add_square(team: number, square: number): void;
  name(set: number): number;
}

export interface Diagnosis {
  /** Nothing tried tells an `alternative` from the one before it. */
  findings: { description: Words; alternative: boolean }[];
  unexplained: number;
  /** If nothing is named: cases whose answers would tell more. */
  next: Trial[];
}

const BY_STEPS: LoggedThrow[] = ["Do", "Gae", "Gul", "Yut", "Mo"];
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 }); // ENOSYS
const module = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());

function start(made: Diagnosis): Exports {
  const text = (at: number) => {
    const bytes = new Uint8Array(exports.memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const list = (at: number, count: number) => [...new Int32Array(exports.memory.buffer, at, count)];
  const found = (en: number, ko: number, alternative: number) =>
    made.findings.push({ description: { en: text(en), ko: text(ko) }, alternative: !!alternative });
  const ask = (
    ...[log, pieces, a, aCount, b, bCount, right]: [
      number,
      number,
      number,
      number,
      number,
      number,
      number,
    ]
  ) => {
    const steps = Array.from(text(log), Number);
    const throws = steps.flatMap((count) => BY_STEPS[count - 1] ?? []);
    const board = { rules: "contest", pieces, throws, a: list(a, aCount), b: list(b, bCount) };
    made.next.push(
      pieces
        ? { question: board, answer: right ? "YES" : "NO" }
        : { question: steps, answer: String(right) },
    );
  };
  const imports = { page: { found, ask }, wasi_snapshot_preview1: NO_SYSTEM };
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  exports._initialize();
  return exports;
}

function add(judge: Exports, question: Question, given: string): void {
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
  /** `set` counts small, large and dice from 0. */
  name(set: number, answers: [Question, string][]): Diagnosis {
    const made: Diagnosis = { findings: [], unexplained: 0, next: [] };
    const judge = start(made);
    for (const [question, given] of answers) add(judge, question, given);
    made.unexplained = judge.name(set);
    return made;
  },
};

export type JudgeCalls = typeof calls;
serve(calls);
