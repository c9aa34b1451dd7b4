import * as codes from "./codes.js";
import { IllegalError } from "./errors.js";
import { Game } from "./game.js";
import { type Argument, Instance } from "./instance.js";
import { facts, reporter, type Result } from "./library.js";
import { loadModule } from "./load.js";
import { Move, type MoveData, type MoveKey } from "./move.js";
import { type Plan, type PlanData, planFrom, Position } from "./position.js";
import { Rules, type RulesName } from "./rules.js";
import type { Level, Seed, Team, WorkOptions } from "./types.js";

const module = await loadModule(new URL("./engine.wasm", import.meta.url));

/** Larger games take too long to solve on the spot. */
const MOST_PIECES_SOLVED = 2;
const MOST_PLANS = 10_000;
const LEVELS = facts.players.filter((player) => player !== "human");

export interface EngineOptions extends Pick<WorkOptions, "progress"> {
  rules?: RulesName;
  pieces?: number;
  flat?: number;
  /** The bytes of a table from `yut solve`, which has its own rules, pieces and flat. */
  table?: Uint8Array;
  /** Use the estimator even for a game that could be solved. */
  estimate?: boolean;
}

export interface RankedMove {
  readonly move: Move;
  /** For the team that moves. */
  readonly win: number;
}

export interface RankedPlan extends Plan {
  readonly win: number;
}

/** What one throw or move was worth, to the team that made it. */
export interface Assessment {
  /** In the game's events. */
  readonly index: number;
  readonly team: Team;
  /** The team's chance afterwards. */
  readonly win: number;
  /** How much more the best move was worth. */
  readonly cost: number;
  /** It cost nothing beyond rounding, under 0.01, under 0.04, or more. */
  readonly grade: "best" | "slip" | "mistake" | "blunder";
  /** The legal moves, and the best of them: 0 and null for a throw. */
  readonly choices: number;
  readonly best: Move | null;
}

/** One team's view of a game: start + luck - givenAway + received = end. */
export interface Summary {
  readonly start: number;
  readonly end: number;
  /** What both teams' throws did for it. */
  readonly luck: number;
  readonly givenAway: number;
  readonly received: number;
  /** Moves chosen from two or more. */
  readonly decisions: number;
  readonly perDecision: number;
  /** Its moves that cost something, the worst first. */
  readonly costly: readonly Assessment[];
}

export interface Review extends Readonly<Record<Team, Summary>> {
  readonly exact: boolean;
  readonly events: readonly Assessment[];
}

interface ReviewData extends Pick<Review, "exact" | "events"> {
  teams: (Summary & { team: Team })[];
}

type Opened = Pick<Engine, "pieces" | "flat" | "exact"> & { rules: string };

function open(instance: Instance, how: EngineOptions): Opened {
  const { table } = how;
  if (table !== undefined) {
    if (!(table instanceof Uint8Array)) codes.refuse("table", table, "a Uint8Array", true);
    codes.options(how, "table");
    return instance.call("open_table", [table]) as Opened;
  }
  const pieces = codes.pieceCount(how.pieces);
  const game = [Rules.parse(how.rules).code, pieces, codes.flatChance(how.flat)];
  const solves = pieces <= MOST_PIECES_SOLVED && !how.estimate;
  return instance.call(solves ? "solve" : "open_estimator", game, reporter(how)) as Opened;
}

/** Chances and moves for one game: exact with a table or up to two pieces, and else estimated. */
export class Engine {
  readonly rules: Rules;
  readonly pieces: number;
  readonly flat: number;
  readonly exact: boolean;
  readonly #instance = new Instance(module);

  constructor(how: EngineOptions = {}) {
    codes.options(how, "rules", "pieces", "flat", "table", "estimate", "progress");
    const opened = open(this.#instance, how);
    this.rules = Rules.parse(opened.rules);
    this.pieces = opened.pieces;
    this.flat = opened.flat;
    this.exact = opened.exact;
    Object.freeze(this);
  }

  /** A game with this engine's rules, pieces and sticks. */
  newGame(how: { seed?: Seed } = {}): Game {
    const { seed } = codes.options(how, "seed");
    return new Game({ rules: this.rules, pieces: this.pieces, flat: this.flat, seed });
  }

  /** The chance of the team whose turn it is, if both play their best. */
  win(position: Position): number {
    return this.#ask("win", position) as number;
  }

  /** The legal moves, best first. */
  rank(position: Position): RankedMove[] {
    const ranked = this.#ask("rank", position) as { move: MoveData; win: number }[];
    return ranked.map(({ move, win }) => ({ move: new Move(move, this.rules), win }));
  }

  /** How much less than the best move this one is worth. */
  loss(position: Position, move: MoveKey | string): number {
    const ranked = this.rank(position);
    const { notation } = position.move(move);
    const played = ranked.find((choice) => choice.move.notation === notation);
    return (ranked[0]?.win ?? 0) - (played?.win ?? 0);
  }

  /** The few best ways to spend the bank, best first. */
  plans(position: Position, how: { count?: number } = {}): RankedPlan[] {
    const { count = 5 } = codes.options(how, "count");
    const room = codes.whole("count", count, 1, MOST_PLANS);
    const plans = this.#ask("plans", position, room) as (PlanData & { win: number })[];
    return plans.map((plan) => ({ ...planFrom(plan), win: plan.win }));
  }

  /** A level's move. With a seed it depends only on the arguments. */
  choose(position: Position, how: { level?: Level; seed?: Seed } = {}): Move {
    const { level = "best", seed = codes.randomSeed() } = codes.options(how, "level", "seed");
    codes.oneOf("level", level, LEVELS);
    if (!this.#own(position).moves().length) throw new IllegalError("no move is due");
    const move = this.#ask("choose", position, facts.players.indexOf(level), codes.seedCode(seed));
    return new Move(move as MoveData, this.rules);
  }

  /** What each throw and move of a game was worth. */
  review(game: Game, how: Pick<WorkOptions, "progress"> = {}): Review {
    const report = reporter(codes.options(how, "progress"));
    if (!(game instanceof Game)) codes.refuse("game", game, "a Game", true);
    this.#own(game.start);
    if (game.flat !== this.flat) codes.refuse("the game's flat", game.flat, String(this.flat));
    const { value } = this.#instance.call("review", [game.codes], report) as Result<ReviewData>;
    const { events: played } = game;
    const events = value.events.map(({ index, team, win, cost, grade, choices, best }) => {
      const move = best && played[index]?.before.move(best);
      return { index, team, win, cost, grade, choices, best: move ?? null };
    });
    const summaries = value.teams.map((summary) => {
      const costly = summary.costly.map(({ index }) => events[index]);
      return [summary.team, { ...summary, costly }];
    });
    return { exact: value.exact, ...Object.fromEntries(summaries), events } as Review;
  }

  #own(position: Position): Position {
    if (!(position instanceof Position)) codes.refuse("position", position, "a Position", true);
    const name = ({ rules, pieces }: Position | Engine) => `${pieces} pieces under ${rules.name}`;
    if (position.rules === this.rules && position.pieces === this.pieces) return position;
    throw new RangeError(`found a game of ${name(position)}; this engine plays ${name(this)}`);
  }

  #ask(name: string, position: Position, ...values: Argument[]): unknown {
    const given = [this.#own(position).codes, ...values];
    return (this.#instance.call(name, given) as Result<unknown>).value;
  }
}
