/** The page's and the library's messages, in the reader's language. */
import { type LoggedThrow, throwName as namesOf, visible, type Words } from "yutnori/core";
import { COMMON } from "./messages/common";
import { LEARN } from "./messages/learn";
import { PLAY } from "./messages/play";
import { PUZZLES } from "./messages/puzzles";
import { SHELL } from "./messages/shell";
import { SOLUTION } from "./messages/solution";
import { TEACHING } from "./messages/teaching";

const MESSAGES = { ...COMMON, ...SHELL, ...PLAY, ...TEACHING, ...LEARN, ...PUZZLES, ...SOLUTION };

export type Key = keyof typeof MESSAGES;
export type Language = keyof Words;

let language: Language = "en";

/** The app calls this before it draws. */
export function speak(chosen: Language): void {
  language = chosen;
}

export function spoken(): Language {
  return language;
}

export function say(words: Words): string {
  return words[language];
}

/** A message with its arguments filled in. */
export function t(key: Key, ...values: (string | number)[]): string {
  return MESSAGES[key][language === "ko" ? 1 : 0].replace(/\{(\d)\}/g, (slot, index: string) =>
    visible(String(values[Number(index)] ?? slot)),
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function throwName(thrown: LoggedThrow): string {
  return say(namesOf(thrown));
}

export function throwsText(throws: readonly LoggedThrow[]): string {
  return throws.map(throwName).join(" ");
}

/** Rounding never makes a chance look certain. */
export function chanceText(chance: number, exact: boolean): string {
  const percent = (100 * chance).toFixed(1);
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (percent === "0.0") return t("chance.tiny");
  if (percent === "100.0") return t("chance.huge");
  return exact ? `${percent}%` : t("chance.about", percent);
}

/** A change in a chance, in percentage points, with enough digits that a small one shows. */
export function pointsText(change: number): string {
  const size = Math.abs(100 * change);
  return size.toFixed(size < 0.095 ? 2 : 1);
}

/** The contest's own words, which no language changes. */
export function answerWord(possible: boolean): string {
  return possible ? "YES" : "NO";
}
