/** Could this board follow from these throws? */
import * as codes from "./codes.js";
import { InputError } from "./errors.js";
import { Game } from "./game.js";
import { call, facts, frozen, reporter, type Result, valueOf } from "./library.js";
import type { Move } from "./move.js";
import { readSquares, readThrow, readThrows } from "./read.js";
import { Rules, type RulesName } from "./rules.js";
import type { LoggedThrow, Throw, ThrowSpelling, Words, WorkOptions } from "./types.js";

export interface Question {
  rules?: RulesName;
  pieces?: number;
  /** Both teams' throws, in the order thrown. */
  throws: string | Iterable<ThrowSpelling>;
  /** The squares of each team's pieces on the board. A stack of two is listed twice. */
  a?: string | Iterable<number>;
  b?: string | Iterable<number>;
}

export interface Case extends Question {
  rules: string;
  pieces: number;
  throws: LoggedThrow[];
  a: number[];
  b: number[];
}

export interface CheckOptions extends WorkOptions {
  /** Finds the explanation in the same search, which is quicker if it will be read. */
  explain?: boolean;
}

/** A board that the throws can reach. A stack of two is listed twice. */
export class Board {
  declare readonly a: readonly number[];
  declare readonly b: readonly number[];
  /** How it differs from the one given. */
  declare readonly description: Words;

  /** @internal */
  constructor(data: BoardData) {
    frozen(Object.assign(this, data));
  }

  /** The board in plain text. */
  draw(): string {
    const squares = [this.a, this.b].flatMap((team) => codes.counted([...team]));
    return (valueOf("draw_board", squares) as string).trimEnd();
  }
}

/** @internal */
export type BoardData = Omit<Board, "draw">;

interface Details extends Partial<
  Pick<Verdict, "reason" | "nearestExact" | "otherRules" | "throws">
> {
  possible: boolean;
  description: Words;
  explanation: Words;
  nearest?: BoardData[];
  /** Its record. */
  game?: string;
}

/** The answer. All but `possible` takes a longer search, which runs when it is first read. */
export class Verdict {
  readonly rules: Rules;
  readonly possible: boolean;
  readonly #search: (explain: boolean) => unknown;
  #found?: Details;

  /** @internal */
  constructor(rules: Rules, search: (explain: boolean) => unknown, explain: boolean) {
    this.rules = rules;
    this.#search = search;
    this.possible = explain ? this.#details.possible : (search(false) as boolean);
    Object.freeze(this);
  }

  get #details(): Details {
    return (this.#found ??= this.#search(true) as Details);
  }

  get reason(): "shared-square" | "game-over" | "unreachable" | null {
    return this.#details.reason ?? null;
  }

  get description(): Words {
    return this.#details.description;
  }

  /** The whole answer as text: the game's moves, or other rules and the nearest boards. */
  explain(): Words {
    return this.#details.explanation;
  }

  /** One game that ends on a possible board. */
  get game(): Game | null {
    const { game } = this.#details;
    return game ? Game.parse(game) : null;
  }

  /** That game's throws, which are the log with each `?` filled in. */
  get throws(): Throw[] {
    return [...(this.#details.throws ?? [])];
  }

  get moves(): Move[] {
    return this.game?.events.flatMap(({ move }) => move ?? []) ?? [];
  }

  /** For an impossible board, the closest first. */
  get nearest(): Board[] {
    return this.#details.nearest?.map((board) => new Board(board)) ?? [];
  }

  /** False when a nearer board may exist. */
  get nearestExact(): boolean {
    return this.#details.nearestExact ?? true;
  }

  /** Rule sets, one choice away, that were found to allow the board. There may be others. */
  get otherRules(): readonly { readonly rules: string; readonly description: Words }[] {
    return this.#details.otherRules ?? [];
  }
}

function encode(question: Question, rules: Rules): number[] {
  const pieces = codes.pieceCount(question.pieces);
  const throws =
    typeof question.throws === "string"
      ? readThrows(question.throws, { rules, forgotten: true })
      : codes
          .list("throws", question.throws, facts.limits.throws)
          .map((thrown) => readThrow(thrown, rules, true));
  const squares = (["a", "b"] as const).map((team) => {
    const { [team]: given = [] } = question;
    return typeof given === "string"
      ? readSquares(given, { pieces })
      : codes.list(team, given, pieces).map(codes.squareCode);
  });
  return [pieces].concat(...[throws.map(codes.throwCode), ...squares].map(codes.counted));
}

/** Decides a case exactly. */
export function check(how: Question & CheckOptions): Verdict {
  codes.options(how, "rules", "pieces", "throws", "a", "b", "explain", "progress", "maxMemory");
  const rules = Rules.parse(how.rules);
  const values = [rules.code, encode(how, rules), codes.memoryLimit(how.maxMemory)];
  const report = reporter(how);
  const search = (explain: boolean) =>
    (call("check", [...values, explain], report) as Result<unknown>).value;
  return new Verdict(rules, search, how.explain === true);
}

/** The cases of a file in the contest's format. Those before a bad one come before its error. */
export function* readCases(text: string, how: { rules?: RulesName } = {}): Generator<Case, void> {
  const { code } = Rules.parse(codes.options(how, "rules").rules);
  const { value, error } = call("read_cases", [codes.text("cases", text), code]) as Result<Case[]>;
  yield* value;
  if (error) throw new InputError(error);
}
