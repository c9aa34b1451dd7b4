/** Arguments, checked and turned into the numbers that native/take.c reads. */
import { visible } from "./errors.js";
import { facts } from "./library.js";
import type { MoveKey } from "./move.js";
import type { Place, Seed, Team } from "./types.js";

export const LAST_SQUARE = 28;
const OFF_BOARD: unknown[] = ["w", "f"];

/** In the order of play. */
export const TEAMS: readonly Team[] = Object.freeze(["A", "B", "C", "D"]);

const THROWS = facts.throws.map(({ en }) => en);

function shown(value: unknown): string {
  if (typeof value === "string") return `"${visible(value.slice(0, 40))}"`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  return String(value);
}

export function refuse(name: string, value: unknown, expected: string, wrongType = false): never {
  const message = `${name}: found ${shown(value)}; expected ${expected}`;
  throw wrongType ? new TypeError(message) : new RangeError(message);
}

export function whole(name: string, value: unknown, least: number, most: number): number {
  const isNumber = typeof value === "number";
  if (isNumber && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, value, `a whole number from ${least} to ${most}`, !isNumber);
}

export function text(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, value, "a string", true);
}

export function list<Item>(name: string, value: Iterable<Item>, most: number): Item[] {
  if (typeof value !== "object" || !(Symbol.iterator in Object(value)))
    refuse(name, value, "a list", true);
  const items: Item[] = [];
  for (const item of value)
    if (items.push(item) > most) throw new RangeError(`${name}: expected at most ${most}`);
  return items;
}

/** A list with one item for each team. */
export function eachTeam<Item>(name: string, value: Iterable<Item>, teams: number): Item[] {
  const items = list(name, value, teams);
  if (items.length === teams) return items;
  throw new RangeError(`${name}: found ${items.length}; expected one for each of ${teams} teams`);
}

export function isPlainObject(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The options that no other function here checks, and the type that each must have. */
const OPTION_TYPES: Partial<Record<string, string>> = {
  estimate: "boolean",
  explain: "boolean",
  forgotten: "boolean",
  onGame: "function",
  progress: "function",
};

/** Refuses whatever would be silently ignored: a misspelt option, or a Map in place of an object. */
export function options<Options extends object>(given: Options, ...keys: string[]): Options {
  if (!isPlainObject(given)) refuse("options", given, `{ ${keys.join(", ")} }`, true);
  for (const [key, value] of Object.entries(given)) {
    if (!keys.includes(key)) refuse("option", key, `one of ${keys.join(", ")}`, true);
    const type = OPTION_TYPES[key];
    if (type && value !== undefined && typeof value !== type) refuse(key, value, `a ${type}`, true);
  }
  return given;
}

export function oneOf(name: string, value: unknown, names: readonly unknown[]): number {
  const index = names.indexOf(value);
  if (index >= 0) return index;
  return refuse(name, value, `one of ${names.join(", ")}`, typeof value !== typeof names[0]);
}

export function pieceCount(pieces: unknown = facts.limits.pieces): number {
  return whole("pieces", pieces, 1, facts.limits.pieces);
}

export function teamCount(teams: unknown = 2): number {
  return whole("teams", teams, 2, facts.limits.teams);
}

export function flatChance(flat: unknown = facts.flat): number {
  if (typeof flat === "number" && flat > 0 && flat < 1) return flat;
  return refuse("flat", flat, "a number above 0 and below 1", typeof flat !== "number");
}

export function memoryLimit(maxMemory: unknown): number {
  return maxMemory === undefined ? 0 : whole("maxMemory", maxMemory, 1, Number.MAX_SAFE_INTEGER);
}

export function seedCode(seed: Seed): bigint {
  if (typeof seed !== "bigint") return BigInt(whole("seed", seed, 0, Number.MAX_SAFE_INTEGER));
  return seed === BigInt.asUintN(64, seed) ? seed : refuse("seed", seed, "0 to 2^64 - 1");
}

export function randomSeed(): bigint {
  return BigInt(Math.floor(Math.random() * 2 ** 32));
}

export function teamCode(team: Team, teams?: number): number {
  return oneOf("team", team, teams ? TEAMS.slice(0, teams) : TEAMS);
}

export function throwCode(thrown: unknown): number {
  return oneOf("throw", thrown, THROWS);
}

export function squareCode(square: unknown): number {
  return whole("square", square, 0, LAST_SQUARE);
}

export function placeCode(place: Place): number {
  if (typeof place === "number") return squareCode(place);
  return OFF_BOARD.includes(place)
    ? LAST_SQUARE + 1 + OFF_BOARD.indexOf(place)
    : refuse("place", place, `a square, "w" or "f"`);
}

export function moveCodes(move: MoveKey): number[] {
  return [throwCode(move.throw), placeCode(move.origin), placeCode(move.destination)];
}

export function counted(codes: number[]): number[] {
  return [codes.length, ...codes];
}
