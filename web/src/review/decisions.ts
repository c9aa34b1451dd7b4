/** A game's moves, each joined to what the engine's review says of it. */
import type { Game, Move, Position } from "yutnori/core";
import { isHuman, movesOf } from "../games/seats";
import type { EngineCalls } from "../work/engine.worker";

export type Report = ReturnType<EngineCalls["review"]>;

export interface Decision extends Omit<Report["moves"][number], "best"> {
  /** Its place among the game's moves, from 1. */
  number: number;
  before: Position;
  played: Move;
  best: Move;
}

export function decisionsOf(game: Game, report: Report): Decision[] {
  return movesOf(game.events).flatMap(({ before, move }, i) => {
    const assessed = report.moves[i];
    if (!assessed) return [];
    return { ...assessed, number: i + 1, before, played: move, best: before.move(assessed.best) };
  });
}

/** People's before the engine's, and the worst first. */
export function costliestFirst(game: Game, decisions: Decision[]): Decision[] {
  const byEngine = ({ team }: Decision) => Number(!isHuman(game, team));
  return decisions
    .filter(({ grade }) => grade !== "best")
    .sort((a, b) => byEngine(a) - byEngine(b) || b.cost - a.cost);
}

/** People's mistakes and blunders in the order of play, or their slips if they made no worse. */
export function worthLearning(game: Game, decisions: Decision[]): Decision[] {
  const costly = decisions.filter(({ team, grade }) => grade !== "best" && isHuman(game, team));
  const serious = costly.filter(({ grade }) => grade !== "slip");
  return serious.length ? serious : costly;
}
