/** Lists as people type them. Each function throws an InputError with the place and the cause. */
import { options, pieceCount, refuse, text, throwCode, whole } from "./codes.js";
import { facts, valueOf } from "./library.js";
import { Rules, type RulesName } from "./rules.js";
import type { LoggedThrow, Throw, ThrowSpelling, Words } from "./types.js";

/** "Do Gae", "도, 개" and so on. With `forgotten`, "?" is read too. */
export function readThrows(typed: string, how?: { rules?: RulesName; forgotten?: false }): Throw[];
export function readThrows(
  typed: string,
  how: { rules?: RulesName; forgotten: boolean },
): LoggedThrow[];
export function readThrows(
  typed: string,
  how: { rules?: RulesName; forgotten?: boolean } = {},
): LoggedThrow[] {
  const { rules, forgotten = false } = options(how, "rules", "forgotten");
  const { code } = Rules.parse(rules);
  return valueOf("read_throws", text("throws", typed), code, forgotten) as LoggedThrow[];
}

/** @internal One throw. */
export function readThrow(thrown: ThrowSpelling, rules: Rules, forgotten = false): LoggedThrow {
  const known = rules.throws.find((name) => name === thrown);
  if (known) return known;
  const [first, second] = readThrows(thrown, { rules, forgotten });
  return first && !second ? first : refuse("throw", thrown, "one throw");
}

/** One team's squares. */
export function readSquares(typed: string, how: { pieces?: number } = {}): number[] {
  const pieces = pieceCount(options(how, "pieces").pieces);
  return valueOf("read_squares", text("squares", typed), pieces) as number[];
}

export function readRolls(typed: string): number[] {
  return valueOf("read_rolls", text("rolls", typed)) as number[];
}

/** A dice plan: a piece, from 1, for each roll. */
export function readPlan(typed: string, how: { pieces?: number; rolls?: number } = {}): number[] {
  const { dicePieces, diceRolls } = facts.limits;
  const { pieces = dicePieces, rolls = diceRolls } = options(how, "pieces", "rolls");
  const limits = [whole("pieces", pieces, 1, dicePieces), whole("rolls", rolls, 0, diceRolls)];
  return valueOf("read_plan", text("plan", typed), ...limits) as number[];
}

export function throwName(thrown: LoggedThrow): Words {
  return facts.throws[throwCode(thrown)] as Words;
}
