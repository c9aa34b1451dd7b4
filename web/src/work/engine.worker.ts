/** Positions come as text, with their rules' name, games as records, and moves go as notation. */
import { Engine, Game, type Level, Position, Sticks, type Summary } from "yutnori";
import { progress, serve } from "./serve";

export interface Asked {
  position: string;
  rules: string;
  flat?: number;
}

let kept: { key: string; engine: Engine; chances: Map<string, number> } | undefined;

function prepare({ rules, pieces }: Position, flat = new Sticks().flat) {
  const key = String([rules.name, pieces, flat]);
  if (kept?.key !== key)
    kept = { key, engine: new Engine({ rules, pieces, flat, progress }), chances: new Map() };
  return kept;
}

function open({ position: text, rules, flat }: Asked) {
  const position = Position.parse(text, { rules });
  return { position, engine: prepare(position, flat).engine };
}

const calls = {
  choose(asked: Asked, level: Level, seed: string) {
    const { position, engine } = open(asked);
    return engine.choose(position, { level, seed: BigInt(seed) }).notation;
  },

  rank(asked: Asked) {
    const { position, engine } = open(asked);
    const moves = engine.rank(position).map(({ move, win }) => ({ move: move.notation, win }));
    return { exact: engine.exact, moves };
  },

  plans(asked: Asked, count: number) {
    const { position, engine } = open(asked);
    const best = engine.plans(position, { count });
    const plans = best.map(({ moves, win }) => ({ moves: moves.map(String), win }));
    return { exact: engine.exact, win: plans[0]?.win ?? engine.win(position), plans };
  },

  /** A's chance at the start, after each move, and now. It is asked again as a game grows. */
  chances(record: string) {
    const { start, flat, events } = Game.parse(record);
    const { engine, chances } = prepare(start, flat);
    const chanceOf = (position: Position) => {
      if (position.winner) return Number(position.winner === "A");
      const key = position.toString();
      const win = chances.get(key) ?? engine.win(position);
      chances.set(key, win);
      return position.turn === "A" ? win : 1 - win;
    };
    const shown = events.filter(({ move }, index) => move ?? index === events.length - 1);
    return { exact: engine.exact, ofA: [start, ...shown.map(({ after }) => after)].map(chanceOf) };
  },

  review(record: string) {
    const game = Game.parse(record);
    const { exact, A, B, events } = prepare(game.start, game.flat).engine.review(game, {
      progress,
    });
    const ledger = ({ start, luck, givenAway, received, end, decisions }: Summary) =>
      ({ start, luck, givenAway, received, end, decisions }) as const;
    const assessed = events.map(({ index, team, win, cost, grade, best }) => {
      return { index, team, win, cost, grade, best: best?.notation };
    });
    return { exact, A: ledger(A), B: ledger(B), events: assessed };
  },
};

export type EngineCalls = typeof calls;
serve(calls);
