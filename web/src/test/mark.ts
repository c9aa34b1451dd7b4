/** Has the judge mark a program's output, and puts what it finds in the page's words. */
import { cutShort } from "../input";
import { answerWord, type Key, t } from "../words";
import { compileJudge, importsFor, type Judge, numbersAt, started } from "./judge";
import { type Run, size, type Trial } from "./suite";

export interface Answer extends Trial {
  given: string;
}

export interface Marks {
  answers: Answer[];
  /** Where the output stops looking like answers. */
  problem?: string;
  /** It has begun, and ends before the cases do. */
  short?: boolean;
}

/** As output_form in marking.h. */
const FORMS = ["complete", "short", "misshapen", "too long"] as const;

interface Reading {
  form?: (typeof FORMS)[number];
  values: number[];
  /** In bytes: where the first word at fault starts. */
  faultAt: number;
}

let judge: Judge | undefined;
let lastReading: Reading = { values: [], faultAt: 0 };

/** `mark` needs this to have finished. */
export async function prepareMarking(): Promise<void> {
  const marked = (form: number, answers: number, count: number, faultAt: number) => {
    if (judge)
      lastReading = { form: FORMS[form], values: numbersAt(judge, answers, count), faultAt };
  };
  judge ??= started(await WebAssembly.instantiate(await compileJudge(), importsFor({ marked })));
}

function read(isDice: boolean, bytes: Uint8Array, count: number): Reading {
  if (!judge) throw new Error("prepareMarking has not finished");
  const at = judge.malloc(bytes.length + 1);
  new Uint8Array(judge.memory.buffer, at).set(bytes);
  judge.mark(isDice, at, bytes.length, count);
  judge.free(at);
  return lastReading;
}

function complaint(before: string, found: string, key: Key, expected: string | number): string {
  const lines = before.split(/\r\n?|\n/);
  const column = (lines.at(-1) ?? "").length + 1;
  const cause = t(key, cutShort(found), expected);
  return t("input.located", t("test.output"), lines.length, column, cause);
}

/** Output that stops early is marked as far as it goes. */
export function mark({ trials }: Run, pasted: string): Marks {
  // Copying from a web page brings odd spaces with it, which the program never printed.
  const output = pasted.replace(/[^\S\r\n]/g, " ");
  const bytes = new TextEncoder().encode(output);
  const dice = Array.isArray(trials[0]?.question);
  const { form, values, faultAt } = read(dice, bytes, trials.length);
  const answers = trials.slice(0, values.length).map((trial, i) => ({
    ...trial,
    given: dice ? String(values[i]) : answerWord(Boolean(values[i])),
  }));
  if (form === "complete") return { answers };
  if (form === "short") return { answers, short: Boolean(output.trim()) };

  const before = new TextDecoder().decode(bytes.subarray(0, faultAt));
  const [found = "", ...rest] = output.slice(before.length).trim().split(/\s+/);
  const expected = dice ? t("test.form-dice") : t("test.form-board", `Case #${values.length + 1}:`);
  const surplus = dice
    ? t("test.too-many", trials.length + 1 + rest.length, trials.length)
    : complaint(before, found, "test.extra", trials.length);
  const problem =
    form === "misshapen" ? complaint(before, found, "test.misshapen", expected) : surplus;
  // A score has no label, so with a word too many nothing tells which case it belongs to.
  return { answers: dice ? [] : answers, problem };
}

export function isWrong({ given, answer }: Answer): boolean {
  return given !== answer;
}

export function smallest(misses: Answer[]): Answer | undefined {
  return [...misses].sort((a, b) => size(a.question) - size(b.question))[0];
}
