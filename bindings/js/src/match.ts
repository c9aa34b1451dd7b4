/** Many games between some players, each a level or a function. */
import * as codes from "./codes.js";
import { Game } from "./game.js";
import type { Callback } from "./instance.js";
import { facts, reporter } from "./library.js";
import type { Move, MoveKey } from "./move.js";
import { Position, type PositionData } from "./position.js";
import type { Level, Seed, WorkOptions } from "./types.js";

/** Called whenever it has two or more moves to choose from. */
export type Bot = (position: Position) => MoveKey | string;

export interface MatchOptions extends Pick<WorkOptions, "progress"> {
  /** 200 by default. */
  games?: number;
  seed?: Seed;
  /** Called with each finished game. */
  onGame?: (game: Game) => void;
}

/** A move that was played, and how much more the best one was worth. */
export interface CostlyMove {
  readonly position: Position;
  readonly played: Move;
  readonly best: Move;
  readonly cost: number;
}

/** How one player did. */
export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly decisions: number;
  readonly givenAway: number;
  readonly perDecision: number;
  /** Its share of the games with the luck taken out, and half of that share's 95% interval. */
  readonly adjusted: number;
  readonly margin: number;
  /** Its few costliest moves. */
  readonly worst: readonly CostlyMove[];
}

export interface Match {
  readonly games: number;
  readonly seed: bigint;
  readonly exact: boolean;
  /** In the order given. */
  readonly players: readonly Standing[];
}

/** @internal */
export interface StandingData extends Omit<Standing, "worst"> {
  worst: (Omit<CostlyMove, "position"> & { position: PositionData })[];
}

/** The levels of the engine's play, from the weakest. */
export const LEVELS = Object.freeze(facts.players.filter((player) => player !== "human"));

/** @internal To the library, a bot is a human. */
export function playerCode(player: Level | Bot): number {
  if (typeof player === "function") return facts.players.indexOf("human");
  codes.oneOf("level", player, LEVELS);
  return facts.players.indexOf(player);
}

/** @internal Passes the library's questions to the bots, and its finished games to `onGame`. */
export function referee(players: readonly (Level | Bot)[], how: MatchOptions): Callback {
  const report = reporter(how);
  let finished = 0;
  return (request) => {
    const { position: asked, record } = request as { position?: PositionData; record?: string };
    if (asked) {
      // The players move up one seat after each game.
      const position = new Position(asked);
      const bot = players[(finished + codes.teamCode(position.turn)) % players.length] as Bot;
      return position.moves().indexOf(position.move(bot(position)));
    }
    if (record === undefined) return report(request);
    finished++;
    how.onGame?.(Game.parse(record));
    return 0;
  };
}

/** @internal */
export function standingFrom(data: StandingData, player: Level | Bot | undefined): Standing {
  const worst = data.worst.map((move) => {
    const position = new Position(move.position);
    return {
      ...move,
      position,
      played: position.move(move.played),
      best: position.move(move.best),
    };
  });
  return { ...data, name: typeof player === "function" ? player.name || "bot" : data.name, worst };
}
