/** The engine's worker. It estimates, unless its name is "solver". Positions come as JSON, games as
 * records, and moves go as notation. */
import { type ByTeam, Engine, Game, type Level, Position, type Setup, type Summary } from "yutnori";
import { findExercise, type Theme } from "../learn/themes";
import { reasonOf } from "./reasons";
import { progress, serve } from "./serve";

export interface Asked {
  position: string;
  flat?: number;
  names?: readonly string[];
}

let kept: { key: string; engine: Engine; chances: Map<string, ByTeam<number>> } | undefined;

function prepare({ rules, pieces, teams }: Position, flat = new Game().flat) {
  const key = String([rules.name, pieces, teams, flat]);
  if (kept?.key !== key) {
    const engine = new Engine({ rules, pieces, teams, flat, estimate: self.name !== "solver" });
    kept = { key, engine, chances: new Map() };
  }
  return kept;
}

function open(asked: Asked) {
  const position = Position.from(JSON.parse(asked.position) as Setup);
  return { position, engine: prepare(position, asked.flat).engine };
}

/** The moves, best first, with the reason for preferring the best to `instead`. */
function advise(asked: Asked, instead?: string) {
  const { position, engine } = open(asked);
  const moves = engine.rank(position).map(({ move, win }) => ({ move: move.notation, win }));
  const reason = reasonOf(engine.why(position, { move: instead, names: asked.names }));
  return { exact: engine.exact, moves, reason };
}

const calls = {
  choose(asked: Asked, level: Level, seed: string) {
    const { position, engine } = open(asked);
    return engine.choose(position, { level, seed: BigInt(seed) }).notation;
  },

  advise,

  /** What a review would say of one move. */
  grade(asked: Asked, move: string) {
    const { position, engine } = open(asked);
    const game = new Game({ position, flat: asked.flat });
    game.play(move);
    const { grade = "best", cost = 0 } = engine.review(game).events[0] ?? {};
    return { grade, cost, reason: reasonOf(engine.why(position, { move })) };
  },

  plans(asked: Asked, count: number) {
    const { position, engine } = open(asked);
    const best = engine.plans(position, { count });
    const plans = best.map(({ moves, win }) => ({ moves: moves.map(String), win }));
    const advice = position.moves().length > 1 ? advise(asked) : undefined;
    return { exact: engine.exact, wins: engine.wins(position), plans, advice };
  },

  /** The chances at the start, after each move, and now. It is asked again as a game grows. */
  chances(record: string) {
    const { start, flat, events } = Game.parse(record);
    const { engine, chances } = prepare(start, flat);
    const chancesOf = (position: Position) => {
      const key = position.turn + position.toString();
      const wins = chances.get(key) ?? engine.wins(position);
      chances.set(key, wins);
      return wins;
    };
    const shown = events.filter(({ move }, index) => move ?? index === events.length - 1);
    const positions = [start, ...shown.map(({ after }) => after)];
    return { exact: engine.exact, chances: positions.map(chancesOf) };
  },

  /** Each team's ledger, and an assessment of each move. */
  review(record: string) {
    const game = Game.parse(record);
    const { engine } = prepare(game.start, game.flat);
    const review = engine.review(game, { progress });
    const ledgers = (Object.values(review.teams) as Summary[]).map((summary) => ({
      ...summary,
      costly: null,
    }));
    const moves = review.events
      .filter(({ event }) => event.move)
      .map(({ index, team, win, wins, cost, grade, choices, best }) => {
        return { index, team, win, wins, cost, grade, choices, best: best?.notation ?? "" };
      });
    return { exact: review.exact, start: engine.wins(game.start), ledgers, moves };
  },

  /** A position from a game between two levels, with its theme, or null if none was found. */
  exercise(rules: string, theme: Theme | undefined, seed: number) {
    const found = findExercise(prepare(Position.start({ rules })).engine, theme, seed);
    return found ? { position: JSON.stringify(found.position), theme: found.theme } : null;
  },
};

export type EngineCalls = typeof calls;
serve(calls);
