/** The page's and the library's messages, in the reader's language. */
import type { Language, Team, Words } from "./engine/calls";
import { ask, facts } from "./engine/quick";

const messages = new Map<string, Words>();
let language: Language = "en";

/** The app calls this before it draws. */
export function speak(chosen: Language): void {
  language = chosen;
}

export function say(words: Words): string {
  return words[language];
}

/** Control characters are spelt out as the terminal spells them, so none can reorder a message. */
function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [prefix, digits] = code < 0x80 ? ["\\x", 2] : ["\\u", 4];
    return prefix + code.toString(16).padStart(digits, "0");
  });
}

/** A message with its arguments filled in. */
export function t(key: string, ...values: (string | number)[]): string {
  const words = messages.get(key) ?? ask("message", key).text;
  messages.set(key, words);
  return say(words).replace(/\{(\d)\}/g, (slot, index: string) =>
    visible(String(values[Number(index)] ?? slot)),
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function teamName(team: Team): string {
  return team ? "B" : "A";
}

export function throwName(thrown: number, inLanguage: Language = language): string {
  return facts.throws.find((kind) => kind.thrown === thrown)?.name[inLanguage] ?? "";
}

export function throwsText(throws: number[], inLanguage: Language = language): string {
  return throws.map((thrown) => throwName(thrown, inLanguage)).join(" ");
}

/** The contest's own words, which no language changes. */
export function answerWord(possible: boolean): string {
  return possible ? "YES" : "NO";
}
