/** The languages that a source may be in, and how to tell which. */
import type { Runtime } from "./downloads";
import type { SetName } from "./judge";

export const LANGUAGES = {
  python: { name: "Python", runtime: "python", ending: /\.py$/i },
  javascript: { name: "JavaScript", runtime: "javascript", ending: /\.[cm]?js$/i },
  c: { name: "C", runtime: "clang", ending: /\.c$/i },
  cpp: { name: "C++", runtime: "clang", ending: /\.(cc|cpp|cxx)$/i },
} satisfies Record<string, { name: string; runtime: Runtime; ending: RegExp }>;

export type Language = keyof typeof LANGUAGES;

/** Without a language, that is guessed from the text. */
export interface Source {
  text: string;
  language?: Language;
}

/** The first that matches decides. */
const SIGNS: [RegExp, Language | undefined][] = [
  [/^[ \t]*#[ \t]*include[ \t]*<(bits\/.*|\w+)>|\busing namespace\b|\bstd::(cin|cout)\b/m, "cpp"],
  [/^[ \t]*#[ \t]*include[ \t]*[<"]|^int\s+main\s*\(/m, "c"],
  [/\bstatic\s+(public\s+)?void\s+main\b|\b(fun|fn|func)\s+main\s*\(/i, undefined],
  [/\brequire\s*\(|\bconsole\.log\b|\bprocess\.std(in|out)\b/, "javascript"],
  [/\b(print|input)\b|\bsys\.std|^[ \t]*(def|import)\s/m, "python"],
];

/** Nothing for a language that the page cannot run. */
export function languageOf({ text, language }: Source): Language | undefined {
  return language ?? SIGNS.find(([sign]) => sign.test(text))?.[1];
}

export function languageOfFile(name: string): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((each) => LANGUAGES[each].ending.test(name));
}

/** In seconds: twice what `yut judge` allows. */
export function timeLimit(set: SetName, language: Language): number {
  const limit = set === "dice" ? 2 : 5;
  return 2 * (LANGUAGES[language].runtime === "clang" ? limit : 3 * limit + 2);
}
