/** Chances and best play. Each engine runs a copy of engine.wasm, which has the estimator. */
import * as codes from "./codes.js";
import { namesCode } from "./drawing.js";
import { IllegalError } from "./errors.js";
import { Game, type GameOptions } from "./game.js";
import { type Argument, type Callback, Instance } from "./instance.js";
import { reporter, unwrap } from "./library.js";
import { loadModule } from "./load.js";
import {
  type Bot,
  LEVELS,
  type Match,
  type MatchOptions,
  playerCode,
  referee,
  type StandingData,
  standingFrom,
} from "./match.js";
import { Move, type MoveData, type MoveKey } from "./move.js";
import { type Plan, type PlanData, planFrom, Position, type StartOptions } from "./position.js";
import { type Review, type ReviewData, reviewFrom } from "./review.js";
import { Rules } from "./rules.js";
import type { ByTeam, Level, Seed, WorkOptions } from "./types.js";
import { type Reply, type Why, type WhyData, whyFrom, type WhyOptions } from "./why.js";

const module = await loadModule(new URL("./engine.wasm", import.meta.url));

/** Larger games take too long to solve on the spot. */
const MOST_PIECES_SOLVED = 2;
const MOST_PLANS = 10_000;

export interface EngineOptions extends StartOptions, Pick<WorkOptions, "progress"> {
  flat?: number;
  /** The bytes of a table from `yut solve`, which has its own rules, pieces and flat. */
  table?: Uint8Array;
  /** Use the estimator even for a game that could be solved. */
  estimate?: boolean;
}

interface Rated {
  /** The chance afterwards of the team that moves, and of every team. */
  readonly win: number;
  readonly wins: ByTeam<number>;
}

export interface RankedMove extends Rated {
  readonly move: Move;
}

export interface RankedPlan extends Plan, Rated {}

type Opened = Pick<Engine, "pieces" | "flat" | "exact" | "rough"> & { rules: string };

function open(instance: Instance, how: EngineOptions): Opened {
  const { table } = how;
  if (table !== undefined) {
    if (!(table instanceof Uint8Array)) codes.refuse("table", table, "a Uint8Array", true);
    codes.options(how, "table");
    return instance.call("open_table", [table]) as Opened;
  }
  const pieces = codes.pieceCount(how.pieces);
  const game = [Rules.parse(how.rules).code, pieces, codes.flatChance(how.flat)];
  const solves = codes.teamCount(how.teams) === 2 && pieces <= MOST_PIECES_SOLVED && !how.estimate;
  return instance.call(solves ? "solve" : "open_estimator", game, reporter(how)) as Opened;
}

/** Chances and moves for one kind of game. They are exact for two teams with a table or with up to
 * two pieces, and otherwise estimates. */
export class Engine {
  readonly rules: Rules;
  readonly pieces: number;
  readonly teams: number;
  readonly flat: number;
  readonly exact: boolean;
  /** It estimates for sticks unlike those that its accuracy was measured with. */
  readonly rough: boolean;
  readonly #instance = new Instance(module);

  constructor(how: EngineOptions = {}) {
    codes.options(how, "rules", "pieces", "teams", "flat", "table", "estimate", "progress");
    const opened = open(this.#instance, how);
    this.rules = Rules.parse(opened.rules);
    this.pieces = opened.pieces;
    this.teams = codes.teamCount(how.teams);
    this.flat = opened.flat;
    this.exact = opened.exact;
    this.rough = opened.rough;
    Object.freeze(this);
  }

  /** A game with this engine's rules, pieces, teams and sticks. */
  newGame(how: Pick<GameOptions, "seed" | "names"> = {}): Game {
    const { rules, pieces, teams, flat } = this;
    return new Game({ ...codes.options(how, "seed", "names"), rules, pieces, teams, flat });
  }

  /** The chance of the team whose turn it is, if all play their best. */
  win(position: Position): number {
    return this.wins(position)[position.turn] ?? 0;
  }

  /** Each team's chance. They add up to 1. */
  wins(position: Position): ByTeam<number> {
    return this.#ask("wins", position) as ByTeam<number>;
  }

  /** The legal moves, best first. */
  rank(position: Position): RankedMove[] {
    const ranked = this.#ask("rank", position) as (Rated & { move: MoveData })[];
    return ranked.map((choice) => ({ ...choice, move: new Move(choice.move, () => position) }));
  }

  /** How much less than the best move this one is worth. */
  loss(position: Position, move: MoveKey | string): number {
    const ranked = this.rank(position);
    const { notation } = position.move(move);
    const played = ranked.find((choice) => choice.move.notation === notation);
    return (ranked[0]?.win ?? 0) - (played?.win ?? 0);
  }

  /** What each throw of the next team would do to a move. None unless the move passes the turn. */
  replies(position: Position, move: MoveKey | string): Reply[] {
    const played = codes.moveCodes(this.#own(position).move(move));
    return this.#ask("replies", position, played) as Reply[];
  }

  /** Why the best move is better than another, in figures and in words. */
  why(position: Position, how: WhyOptions = {}): Why {
    const { move, names } = codes.options(how, "move", "names");
    const other = move === undefined ? [] : codes.moveCodes(this.#own(position).move(move));
    const found = this.#ask("why", position, other, namesCode(names, this.teams));
    return whyFrom(found as WhyData, position);
  }

  /** The few best ways to spend the bank, best first. */
  plans(position: Position, how: { count?: number } = {}): RankedPlan[] {
    const { count = 5 } = codes.options(how, "count");
    const room = codes.whole("count", count, 1, MOST_PLANS);
    const plans = this.#ask("plans", position, room) as (PlanData & Rated)[];
    return plans.map((plan) => planFrom(plan, position));
  }

  /** A level's move. With a seed it depends only on the arguments. */
  choose(position: Position, how: { level?: Level; seed?: Seed } = {}): Move {
    const { level = "best", seed = codes.randomSeed() } = codes.options(how, "level", "seed");
    codes.oneOf("level", level, LEVELS);
    if (!this.#own(position).moves().length) throw new IllegalError("no move is due");
    const move = this.#ask("choose", position, playerCode(level), codes.seedCode(seed));
    return new Move(move as MoveData, () => position);
  }

  /** What each throw and move of a game was worth. */
  review(game: Game, how: Pick<WorkOptions, "progress"> = {}): Review {
    const report = reporter(codes.options(how, "progress"));
    if (!(game instanceof Game)) codes.refuse("game", game, "a Game", true);
    this.#own(game.start);
    if (game.flat !== this.flat) codes.refuse("the game's flat", game.flat, String(this.flat));
    return reviewFrom(this.#call("review", [game.toString()], report) as ReviewData, game);
  }

  /** Plays games between one player for each team, who start in turn, and rates every move. */
  match(players: Iterable<Level | Bot>, how: MatchOptions = {}): Match {
    const { games = 200, seed: given = codes.randomSeed() } = codes.options(
      how,
      ...["games", "seed", "onGame", "progress"],
    );
    const seated = codes.eachTeam("players", players, this.teams);
    const seed = codes.seedCode(given);
    codes.whole("games", games, 1, Number.MAX_SAFE_INTEGER);
    const values = [seated.map(playerCode), games, seed];
    const standings = this.#call("match", values, referee(seated, how)) as StandingData[];
    const results = standings.map((standing, i) => standingFrom(standing, seated[i]));
    return { games, seed, exact: this.exact, players: results };
  }

  #own(position: Position): Position {
    if (!(position instanceof Position)) codes.refuse("position", position, "a Position", true);
    const { rules, pieces, teams } = position;
    if (rules === this.rules && pieces === this.pieces && teams === this.teams) return position;
    const name = (kind: Position | Engine) =>
      `${kind.pieces} pieces and ${kind.teams} teams under ${kind.rules.name}`;
    throw new RangeError(`found a game of ${name(position)}; this engine plays ${name(this)}`);
  }

  #call(name: string, values: Argument[], callback?: Callback): unknown {
    return unwrap(this.#instance.call(name, values, callback));
  }

  #ask(name: string, position: Position, ...values: Argument[]): unknown {
    return this.#call(name, [this.#own(position).codes, ...values]);
  }
}
