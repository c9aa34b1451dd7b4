/** Positions: plain values that never change, of which each call makes its own copy in C. */
import * as codes from "./codes.js";
import { drawingCodes, type DrawingOptions, namesCode } from "./drawing.js";
import { IllegalError, visible } from "./errors.js";
import { call, frozen, reporter, type Result, valueOf } from "./library.js";
import { Move, type MoveData, type MoveKey } from "./move.js";
import { readThrow } from "./read.js";
import { type Memory, Rules, type RulesName } from "./rules.js";
import { encode, type Memories, partsOf, type Setup, SIDES } from "./setup.js";
import type {
  ByTeam,
  Place,
  Seed,
  Team,
  Throw,
  ThrowSpelling,
  Words,
  WorkOptions,
} from "./types.js";

/** A way to spend the bank, up to the next throw or the end of the game. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly after: Position;
}

export interface StartOptions {
  rules?: RulesName;
  /** Each team's, from 1 to 4. 4 by default. */
  pieces?: number;
  /** From 2 to 4. 2 by default. */
  teams?: number;
}

export interface PlayoutOptions extends Pick<WorkOptions, "progress"> {
  seed?: Seed;
  flat?: number;
}

/** @internal */
export interface PositionData {
  rules: string;
  memories: Memory[];
}

/** @internal */
export interface PlanData {
  moves: MoveData[];
  after: PositionData;
}

/** The pieces, whose turn it is, and the throws that it holds and is owed. It never changes. */
export class Position {
  declare readonly rules: Rules;
  /** How many teams play. */
  declare readonly teams: number;
  /** Each team's places: squares in order, then waiting, then finished. */
  declare readonly a: readonly Place[];
  declare readonly b: readonly Place[];
  declare readonly c?: readonly Place[];
  declare readonly d?: readonly Place[];
  declare readonly memories: Memories;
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
    const rules = Rules.parse(data.rules);
    const memories: Record<number, number> = {};
    for (const { square, cameFrom } of data.memories) memories[square] = cameFrom;
    frozen(Object.assign(this, { winner: null }, data, { rules, memories }));
  }

  /** The start of a game, with A to throw. */
  static start(how: StartOptions = {}): Position {
    const { pieces, rules, teams } = codes.options(how, "pieces", "rules", "teams");
    const values = [Rules.parse(rules).code, codes.teamCount(teams), codes.pieceCount(pieces)];
    return new Position(valueOf("position_start", ...values) as PositionData);
  }

  /** Reads "3,w/5,w;bank=yut,gae". The team written first becomes A, and it is its turn. */
  static parse(text: string, how: { rules?: RulesName } = {}): Position {
    const { code } = Rules.parse(codes.options(how, "rules").rules);
    const found = valueOf("read_positions", codes.text("position", text), code) as PositionData[];
    const [first, second] = found;
    return first && !second ? new Position(first) : codes.refuse("position", text, "one position");
  }

  /** The position with these parts. */
  static from(setup: Setup): Position {
    const encoded = encode(partsOf(setup));
    const { value, fault } = call("position_set", [encoded]) as Result<PositionData> & {
      fault?: string;
    };
    if (fault) throw new IllegalError(fault);
    return new Position(value);
  }

  /** @internal */
  get codes(): number[] {
    if (this.#codes) return this.#codes;
    const { rules, a, b, c = [], d = [], memories, turn, bank, owed } = this;
    const sides = [a, b, c, d].slice(0, this.teams);
    return (this.#codes = encode({ rules, sides, memories, turn, bank, owed }));
  }

  /** How many each team has. */
  get pieces(): number {
    return this.a.length;
  }

  /** The places of one team's pieces. */
  places(team: Team): readonly Place[] {
    return this[SIDES[codes.teamCode(team, this.teams)] ?? "a"] ?? [];
  }

  /** The position after the throw that is due. */
  throw(thrown: ThrowSpelling): Position {
    const code = codes.throwCode(readThrow(thrown, this.rules));
    if (!this.throwDue) throw new IllegalError(`no throw is due: ${this.whatIsDue}`);
    return new Position(valueOf("position_throw", this.codes, code) as PositionData);
  }

  /** The legal moves, in no order of merit. There are none while a throw is due. */
  moves(): Move[] {
    this.#moves ??= (valueOf("position_moves", this.codes) as MoveData[]).map(
      (data) => new Move(data, () => this),
    );
    return [...this.#moves];
  }

  /** The legal move that is meant by a move, or by text as in a record: "w-4", "28→home/개". */
  move(wanted: MoveKey | string): Move {
    const moves = this.moves();
    if (wanted instanceof Move && moves.includes(wanted)) return wanted;
    if (typeof wanted !== "string" && !(codes.isPlainObject(wanted) && "origin" in wanted))
      codes.refuse("move", wanted, "a move, or its text", true);
    const text =
      typeof wanted === "string"
        ? wanted
        : `${wanted.origin}-${wanted.destination}/${wanted.throw}`;
    const { value: index = -1 } = call("read_move", [this.codes, text]) as Partial<Result<number>>;
    const found = moves[index];
    if (found) return found;
    throw new IllegalError(`${visible(text.trim().slice(0, 40))} is illegal: ${this.whatIsDue}`);
  }

  /** A legal move as a record has it. */
  notation(move: MoveKey | string): string {
    return this.move(move).notation;
  }

  /** One sentence that tells a legal move. */
  describe(move: MoveKey | string, how: Pick<DrawingOptions, "names"> = {}): Words {
    const names = namesCode(codes.options(how, "names").names, this.teams);
    const index = this.moves().indexOf(this.move(move));
    return valueOf("position_describe", this.codes, index, names) as Words;
  }

  /** The position after a move. */
  play(move: MoveKey | string): Position {
    const played = codes.moveCodes(this.move(move));
    return new Position(valueOf("position_play", this.codes, played) as PositionData);
  }

  /** One plan for each position that spending the bank can end on. All wins count as one. */
  plans(): Plan[] {
    const plans = valueOf("position_plans", this.codes) as PlanData[];
    return plans.map((plan) => planFrom(plan, this));
  }

  /** Plays so many games on from here with random moves, and counts each team's wins. */
  playouts(games: number, how: PlayoutOptions = {}): ByTeam<number> {
    const { seed = codes.randomSeed(), flat } = codes.options(how, "seed", "flat", "progress");
    codes.whole("games", games, 0, Number.MAX_SAFE_INTEGER);
    const values = [this.codes, codes.flatChance(flat), games, codes.seedCode(seed)];
    return (call("position_playouts", values, reporter(how)) as Result<ByTeam<number>>).value;
  }

  /** Whether the two are the same in every way. */
  equals(other: Position): boolean {
    return other instanceof Position && String(this.codes) === String(other.codes);
  }

  /** The board in plain text. */
  draw(how: DrawingOptions = {}): string {
    const drawn = valueOf("position_draw", this.codes, ...drawingCodes("text", how, this.teams));
    return (drawn as string).trimEnd();
  }

  /** The board as an SVG picture. */
  svg(how: DrawingOptions = {}): string {
    return valueOf("position_draw", this.codes, ...drawingCodes("svg", how, this.teams)) as string;
  }

  /** What `parse` reads: the places of the team whose turn it is, or of the winner, come first. */
  toString(): string {
    return valueOf("write_position", this.codes) as string;
  }

  /** @internal For the message of an IllegalError. */
  get whatIsDue(): string {
    if (this.winner) return "the game is over";
    return this.throwDue ? "a throw is due" : `the legal moves are ${this.moves().join(" ")}`;
  }
}

/** @internal */
export function planFrom<Data extends PlanData>(
  data: Data,
  start: Position,
): Omit<Data, keyof Plan> & Plan {
  const before = (count: number) =>
    data.moves.slice(0, count).reduce((position, move) => position.play(move), start);
  const moves = data.moves.map((move, i) => new Move(move, () => before(i)));
  return { ...data, moves, after: new Position(data.after) };
}
