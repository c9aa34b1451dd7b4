import * as codes from "./codes.js";
import { IllegalError, visible } from "./errors.js";
import { facts, frozen, valueOf } from "./library.js";
import { Move, moveCodes, type MoveData, type MoveKey } from "./move.js";
import { readThrow } from "./read.js";
import { Rules, type RulesName } from "./rules.js";
import type { Place, Team, Throw, ThrowSpelling } from "./types.js";

/** A position's parts. A Position is one, and so is its copy from JSON or another thread. */
export interface Setup {
  rules?: RulesName | { name: string };
  /** A place for each of the team's pieces. */
  a: Iterable<Place>;
  b: Iterable<Place>;
  turn?: Team;
  bank?: Iterable<ThrowSpelling>;
  /** By default 0 with a bank, and 1 without. */
  owed?: number;
}

/** A way to spend the bank, up to the next throw or the end of the game. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly after: Position;
}

/** @internal */
export type PositionData = Pick<Position, "a" | "b" | "turn" | "bank" | "owed" | "throwDue"> & {
  rules: string;
  winner?: Team;
};

/** @internal */
export interface PlanData {
  moves: MoveData[];
  after: PositionData;
}

/** As yut_medium in C. */
const SVG = 2;

/** The fields of a copied position that follow from the others. */
const DERIVED = ["throwDue", "winner"];

function encode(rules: Rules, setup: Pick<Position, "a" | "b" | "turn" | "bank" | "owed">) {
  const { a, b, turn, bank, owed } = setup;
  const lists = [a.map(codes.placeCode), b.map(codes.placeCode), bank.map(codes.throwCode)];
  return [rules.code, codes.teamCode(turn), owed].concat(...lists.map(codes.counted));
}

/** The pieces, whose turn it is, and the throws that it holds and is owed. It never changes. */
export class Position {
  declare readonly rules: Rules;
  /** Each team's places: squares in order, then waiting, then finished. */
  declare readonly a: readonly Place[];
  declare readonly b: readonly Place[];
  declare readonly turn: Team;
  /** The throws made and not yet spent. */
  declare readonly bank: readonly Throw[];
  declare readonly owed: number;
  /** While the game goes on, a move is due whenever a throw is not. */
  declare readonly throwDue: boolean;
  declare readonly winner: Team | null;
  #codes?: number[];
  #moves?: readonly Move[];

  /** @internal */
  constructor(data: PositionData) {
    frozen(Object.assign(this, { winner: null }, data, { rules: Rules.parse(data.rules) }));
  }

  /** The start of a game, with A to throw. */
  static start(how: { pieces?: number; rules?: RulesName } = {}): Position {
    const { pieces, rules } = codes.options(how, "pieces", "rules");
    const waiting = Array<Place>(codes.pieceCount(pieces)).fill("w");
    return Position.from({ rules, a: waiting, b: waiting });
  }

  /** Reads "3,w/5,w;bank=yut,gae". The team written first becomes A, and it is its turn. */
  static parse(text: string, how: { rules?: RulesName } = {}): Position {
    const { code } = Rules.parse(codes.options(how, "rules").rules);
    const found = valueOf("read_positions", codes.text("position", text), code) as PositionData[];
    const [first, second] = found;
    return first && !second ? new Position(first) : codes.refuse("position", text, "one position");
  }

  static from(setup: Setup): Position {
    codes.options(setup, "rules", "a", "b", "turn", "bank", "owed", ...DERIVED);
    const { turn = "A", bank: held = [] } = setup;
    const rules = Rules.restore(setup.rules);
    const a = codes.list("a", setup.a, facts.limits.pieces);
    const b = codes.list("b", setup.b, facts.limits.pieces);
    if (!a.length || a.length !== b.length)
      throw new RangeError(`found teams of ${a.length} and ${b.length}; expected equal teams`);
    const bank = codes
      .list("bank", held, facts.limits.throws)
      .map((thrown) => readThrow(thrown, rules) as Throw);
    const { owed = Number(!bank.length) } = setup;
    codes.whole("owed", owed, 0, facts.limits.throws);
    const encoded = encode(rules, { a, b, turn, bank, owed });
    try {
      return new Position(valueOf("position_set", encoded) as PositionData);
    } catch (error) {
      if (!(error instanceof IllegalError)) throw error;
      throw new IllegalError("the teams share a square, both have finished, or no turn holds that");
    }
  }

  /** @internal */
  get codes(): number[] {
    return (this.#codes ??= encode(this.rules, this));
  }

  /** A team's. */
  get pieces(): number {
    return this.a.length;
  }

  /** The position after the throw that is due. */
  throw(thrown: ThrowSpelling): Position {
    const code = codes.throwCode(readThrow(thrown, this.rules));
    if (!this.throwDue) throw new IllegalError(`no throw is due: ${this.#whatIsDue()}`);
    return new Position(valueOf("position_throw", this.codes, code) as PositionData);
  }

  /** The legal moves, in no order of merit. There are none while a throw is due. */
  moves(): Move[] {
    this.#moves ??= (valueOf("position_moves", this.codes) as MoveData[]).map(
      (data) => new Move(data, this.rules),
    );
    return [...this.#moves];
  }

  /** The legal move that is meant by a move, or by its notation such as "w-4" or "28-f/Gae". */
  move(wanted: MoveKey | string): Move {
    const spelt = (move: MoveKey) => `${move.origin}-${move.destination}/${move.throw}`;
    const given = typeof wanted === "string" ? wanted.trim() : spelt(wanted);
    const sought = given.toLowerCase();
    const found = this.moves().find(
      (move) => move.notation.toLowerCase() === sought || spelt(move).toLowerCase() === sought,
    );
    if (found) return found;
    throw new IllegalError(`${visible(given.slice(0, 40))} is illegal: ${this.#whatIsDue()}`);
  }

  /** The position after a move. */
  play(move: MoveKey | string): Position {
    const played = moveCodes(this.move(move));
    return new Position(valueOf("position_play", this.codes, played) as PositionData);
  }

  /** One plan for each position that spending the bank can end on. All wins count as one. */
  plans(): Plan[] {
    return (valueOf("position_plans", this.codes) as PlanData[]).map(planFrom);
  }

  equals(other: Position): boolean {
    return other instanceof Position && String(this.codes) === String(other.codes);
  }

  /** The board as an SVG picture. */
  svg(): string {
    return valueOf("position_draw", this.codes, SVG) as string;
  }

  /** What `parse` reads: the places of the team whose turn it is, or of the winner, come first. */
  toString(): string {
    return valueOf("write_position", this.codes) as string;
  }

  #whatIsDue(): string {
    if (this.winner) return "the game is over";
    return this.throwDue ? "a throw is due" : `the legal moves are ${this.moves().join(" ")}`;
  }
}

/** @internal */
export function planFrom(data: PlanData): Plan {
  const after = new Position(data.after);
  return { moves: data.moves.map((move) => new Move(move, after.rules)), after };
}
