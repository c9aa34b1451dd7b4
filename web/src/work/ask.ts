/** Questions for the engine, which never wait for a game to be solved. */
import type { Position } from "yutnori/core";
import type { Names } from "../games/seats";
import { estimator, solver } from "./desks";
import type { Asked, EngineCalls } from "./engine.worker";
import { type Job, useJob } from "./job";

/** The largest game that the package solves on the spot. */
const MOST_SOLVED = { teams: 2, pieces: 2 };

export function asked(position: Position, flat?: number, names?: Names): Asked {
  return { position: JSON.stringify(position), flat, names: names ?? undefined };
}

/** Gives the estimate at once, and the exact answer in its place when there is one. `game` is any
 * position of the game that is asked about. */
export function useEngine<Name extends keyof EngineCalls>(
  game: Position | undefined,
  name: Name,
  values: Parameters<EngineCalls[Name]> | undefined,
): Job<ReturnType<EngineCalls[Name]>> {
  const solvable = game && game.teams <= MOST_SOLVED.teams && game.pieces <= MOST_SOLVED.pieces;
  const exact = useJob(solver, name, solvable ? values : undefined);
  const estimate = useJob(estimator, name, exact.result === undefined ? values : undefined);
  return exact.result === undefined ? estimate : exact;
}
