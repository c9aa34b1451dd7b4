/** A case as it has been typed so far. */
import {
  type Case,
  LIMITS,
  type LoggedThrow,
  readSquares,
  readThrows,
  type Rules,
} from "yutnori/core";
import { cutShort, firstProblem, type Input, pieceCount, reading, readRules } from "../input";
import type { Fields } from "../link";
import { t } from "../words";

/** The puzzle has two teams, and each has its field in a link. */
export const SIDES = { A: "a", B: "b" } as const;

export interface Draft {
  rules: Input<Rules>;
  pieces: Input<number>;
  throws: Input<LoggedThrow[]>;
  /** With a problem, these still have every square that can be read. */
  a: Input<number[]>;
  b: Input<number[]>;
  question: Case;
  problem?: string;
}

/** Each word of a list, with the square that it names, if any. */
export function squareWords(text = ""): { word: string; square?: number }[] {
  const words = text.match(/[^\s,]+/g) ?? [];
  return words.map((word) => ({ word, square: reading("", () => readSquares(word), []).value[0] }));
}

export function readDraft(fields: Fields): Draft {
  const rules = readRules(fields.rules);
  const pieces = pieceCount(fields.pieces, LIMITS.pieces, LIMITS.pieces);
  const how = { rules: rules.value, forgotten: true };
  const throws = reading(t("check.throws"), () => readThrows(fields.throws ?? "", how), []);
  const readTeam = (team: keyof typeof SIDES) => {
    const text = fields[SIDES[team]] ?? "";
    const readable = squareWords(text).flatMap(({ square }) => square ?? []);
    const read = () => readSquares(text, { pieces: pieces.value });
    return reading(t("check.squares", team), read, readable.slice(0, LIMITS.pieces));
  };
  const [a, b] = [readTeam("A"), readTeam("B")];
  const question = {
    rules: rules.value.name,
    pieces: pieces.value,
    throws: throws.value,
    a: a.value,
    b: b.value,
  };
  return {
    rules,
    pieces,
    throws,
    a,
    b,
    question,
    problem: firstProblem(rules, pieces, throws, a, b),
  };
}

export function draftSummary({ throws = "", a = "", b = "" }: Fields): string | undefined {
  return (
    (throws || a || b) &&
    t("check.summary", cutShort(throws.replace(/\s+/g, " ")), a || "–", b || "–")
  );
}
