/** Compares a program's output with the right answers, word by word as the judge does. */
import { cutShort } from "../input";
import { t } from "../words";
import { type Run, size, type Trial } from "./suite";

export interface Miss extends Trial {
  given: string;
}

export interface Marks {
  answered: number;
  misses: Miss[];
  /** Where the output stops looking like answers. */
  problem?: string;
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

function complaint({ text, line, column }: Word, key: string, expected: string | number): string {
  return t("input.located", t("page.test.output"), line, column, t(key, cutShort(text), expected));
}

/** Output that stops early is marked as far as it goes. */
export function mark({ trials }: Run, output: string): Marks {
  const words = wordsOf(output);
  const misses: Miss[] = [];
  for (const [answered, trial] of trials.entries()) {
    const dice = Array.isArray(trial.question);
    const label = dice ? [] : ["Case", `#${answered + 1}:`];
    const form = dice ? t("page.test.form-dice") : t("page.test.form-board", label.join(" "));
    const isAnswer = (text: string) => (dice ? /^-?\d+$/ : /^(YES|NO)$/).test(text);
    for (const expected of [...label, undefined]) {
      const word = words.next().value;
      if (!word) return { answered, misses };
      if (expected ? word.text !== expected : !isAnswer(word.text))
        return { answered, misses, problem: complaint(word, "page.test.misshapen", form) };
      if (!expected && word.text !== trial.answer)
        misses.push({ ...trial, given: cutShort(word.text) });
    }
  }
  const extra = words.next().value;
  const problem = extra && complaint(extra, "page.test.extra", trials.length);
  return { answered: trials.length, misses, problem };
}

export function smallest(misses: Miss[]): Miss | undefined {
  return [...misses].sort((a, b) => size(a.question) - size(b.question))[0];
}
