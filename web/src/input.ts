/** Typed text as values, or as the message that the terminal would give. */
import type { Reading } from "./engine/calls";
import { say, t } from "./words";

/** With a problem, `value` is what could be read before it. */
export interface Input<Value> {
  value: Value;
  problem?: string;
}

export function located<Value>(source: string, { values, error }: Reading<Value>): Input<Value[]> {
  const problem = error && t("input.located", source, error.line, error.column, say(error.cause));
  return { value: values, problem };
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
  const problem = t("usage.whole", name, cutShort(text), String(least), String(most));
  return { value: most, problem };
}

export function pieceCount(text: string | undefined, usual: number, most: number): Input<number> {
  const { value, problem } = wholeNumber("pieces", text ?? String(usual), 1n, BigInt(most));
  return { value: Number(value), problem };
}

export function allValid(...inputs: Input<unknown>[]): boolean {
  return inputs.every((input) => !input.problem);
}

/** A link from a release with house rules must not get an answer under other rules. */
export function houseRuleProblem(rules: string | undefined): string | undefined {
  return rules === undefined ? undefined : t("input.house-rule", `rules=${cutShort(rules)}`);
}
