/** "yutnori/core": everything but the Engine, whose weights are most of the download. */
import { facts } from "./library.js";

export * from "./board.js";
export * from "./check.js";
export { TEAMS } from "./codes.js";
export * from "./dice.js";
export type { DrawingOptions } from "./drawing.js";
export { IllegalError, InputError, MemoryError, TableError, visible, YutError } from "./errors.js";
export { Game, type GameEvent, type GameOptions } from "./game.js";
export { Move, type MoveKey } from "./move.js";
export { type Plan, type PlayoutOptions, Position, type StartOptions } from "./position.js";
export { readPlan, readRolls, readSquares, readThrows, throwName } from "./read.js";
export * from "./rules.js";
export type { Memories, Setup } from "./setup.js";
export * from "./sticks.js";
export type * from "./types.js";

export const VERSION = facts.version;

/** The most that there may be of each. */
export const LIMITS = facts.limits;
