/** Compares a program's output with the right answers, word by word as the judge does. */
import { cutShort } from "../input";
import { type Key, t } from "../words";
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

interface Word {
  text: string;
  line: number;
  column: number;
}

function* wordsOf(output: string): Generator<Word, undefined> {
  for (const [line, text] of output.split(/\r\n?|\n/).entries())
    for (const word of text.matchAll(/\S+/g))
      yield { text: word[0], line: line + 1, column: word.index + 1 };
}

function complaint({ text, line, column }: Word, key: Key, expected: string | number): string {
  return t("input.located", t("test.output"), line, column, t(key, cutShort(text), expected));
}

/** Output that stops early is marked as far as it goes. */
export function mark({ trials }: Run, output: string): Marks {
  const words = wordsOf(output);
  const answers: Answer[] = [];
  const dice = Array.isArray(trials[0]?.question);
  // A score has no label, so with a word too many nothing tells which case it belongs to.
  const faulty = (problem: string) => ({ answers: dice ? [] : answers, problem });
  const isAnswer = (text: string) => (dice ? /^-?\d+$/ : /^(YES|NO)$/).test(text);
  for (const [index, trial] of trials.entries()) {
    const label = dice ? [] : ["Case", `#${index + 1}:`];
    const form = dice ? t("test.form-dice") : t("test.form-board", label.join(" "));
    for (const expected of [...label, undefined]) {
      const word = words.next().value;
      if (!word) return { answers, short: Boolean(output.trim()) };
      if (expected ? word.text !== expected : !isAnswer(word.text))
        return faulty(complaint(word, "test.misshapen", form));
      if (!expected) answers.push({ ...trial, given: cutShort(word.text) });
    }
  }
  const extra = [...words];
  if (!extra[0]) return { answers };
  if (dice) return faulty(t("test.too-many", trials.length + extra.length, trials.length));
  return faulty(complaint(extra[0], "test.extra", trials.length));
}

export function isWrong({ given, answer }: Answer): boolean {
  return given !== answer;
}

export function smallest(misses: Answer[]): Answer | undefined {
  return [...misses].sort((a, b) => size(a.question) - size(b.question))[0];
}
