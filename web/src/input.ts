/** Typed text as values, or as a message that says what is wrong. */
import { InputError, Rules } from "yutnori/core";
import { type Key, say, t } from "./words";

/** With a problem, `value` is a stand-in. */
export interface Input<Value> {
  value: Value;
  problem?: string;
  fault?: InputError;
}

/** The library's words for these name an option of the program. */
const OWN_WORDS: Partial<Record<string, Key>> = {
  "input.back-do": "input.no-backdo",
  "input.back-do-off": "input.no-backdo",
  "input.nak": "input.no-nak",
};

/** Only a box that shows its lines' numbers gets a line and a column. */
export function reading<Value>(
  source: string,
  read: () => Value,
  otherwise: Value,
  numbered = false,
): Input<Value> {
  try {
    return { value: read() };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const own = OWN_WORDS[fault.id];
    const cause = own ? t(own, fault.found) : say(fault.description);
    const problem = numbered
      ? t("input.located", source, fault.line, fault.column, cause)
      : t("input.about", source, cause);
    return { value: otherwise, problem, fault };
  }
}

export function cutShort(text: string): string {
  return text.replace(/^(.{40}).+/su, "$1…");
}

export function wholeNumber(
  name: string,
  text: string,
  least: bigint,
  most: bigint,
): Input<bigint> {
  const value = /^\d{1,20}$/.test(text) ? BigInt(text) : undefined;
  if (value !== undefined && value >= least && value <= most) return { value };
  const problem = t("input.whole", name, cutShort(text), String(least), String(most));
  return { value: most, problem };
}

export function pieceCount(text: string | undefined, usual: number, most: number): Input<number> {
  const { value, problem } = wholeNumber("pieces", text ?? String(usual), 1n, BigInt(most));
  return { value: Number(value), problem };
}

/** The first of the `choices` is the usual one. */
export function oneOf<Value extends string>(
  name: string,
  text: string | undefined,
  choices: readonly [Value, ...Value[]],
): Input<Value> {
  const value = choices.find((choice) => choice === (text ?? choices[0]));
  if (value) return { value };
  const problem = t("input.choice", name, cutShort(text ?? ""), choices.join(", "));
  return { value: choices[0], problem };
}

/** A link that names no rules has the contest's. */
export function readRules(text = "contest"): Input<Rules> {
  return reading("rules", () => Rules.parse(text), Rules.parse("contest"));
}

export function rulesField(rules: string): string | undefined {
  return rules === "contest" ? undefined : rules;
}

export function firstProblem(...inputs: Input<unknown>[]): string | undefined {
  return inputs.find((input) => input.problem)?.problem;
}
