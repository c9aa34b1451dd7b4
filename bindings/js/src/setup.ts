/** A position's parts, checked and turned into the numbers that native/take.c reads. */
import * as codes from "./codes.js";
import { facts } from "./library.js";
import { readThrow } from "./read.js";
import { Rules, type RulesName } from "./rules.js";
import type { Place, Team, ThrowSpelling } from "./types.js";

/** For each square whose piece remembers its way, the square that it came from: `{ 22: 21 }`. */
export type Memories = Readonly<Partial<Record<number, number>>>;

/** A position's parts. A Position is one, and so is its copy from JSON or another thread. */
export interface Setup {
  rules?: RulesName | { name: string };
  /** A place for each of the team's pieces. C and D play only if they are given. */
  a: Iterable<Place>;
  b: Iterable<Place>;
  c?: Iterable<Place>;
  d?: Iterable<Place>;
  memories?: Memories;
  turn?: Team;
  bank?: Iterable<ThrowSpelling>;
  /** By default 0 with a bank, and 1 without. */
  owed?: number;
}

/** @internal The field that holds each team's places. */
export const SIDES = ["a", "b", "c", "d"] as const;

/** The fields of a copied position that follow from the others. */
const DERIVED = ["throwDue", "winner"];

function sideCodes(setup: Setup & { teams?: number }): number[][] {
  const seated = Math.max(2, 1 + SIDES.findLastIndex((side) => setup[side] !== undefined));
  if (setup.teams !== undefined && setup.teams !== seated)
    codes.refuse("teams", setup.teams, `${seated}, as many as have places`);
  const sides = SIDES.slice(0, seated).map((side) =>
    codes.list(side, setup[side] as Iterable<Place>, facts.limits.pieces).map(codes.placeCode),
  );
  const sizes = sides.map(({ length }) => length);
  if (sizes.some((size) => !size || size !== sizes[0]))
    throw new RangeError(`found teams of ${sizes.join(" and ")}; expected equal teams`);
  return sides;
}

function memoryCodes(memories: Memories): number[] {
  if (!codes.isPlainObject(memories)) codes.refuse("memories", memories, "{ 22: 21 }", true);
  return Object.entries(memories).flatMap(([square, cameFrom]) => [
    codes.squareCode(/^\d+$/.test(square) ? Number(square) : square),
    codes.whole(`memories[${square}]`, cameFrom, 1, codes.LAST_SQUARE),
  ]);
}

/** @internal */
export function setupCodes(setup: Setup): number[] {
  codes.options(setup, "rules", "teams", ...SIDES, "memories", "turn", "bank", "owed", ...DERIVED);
  const { turn = "A", bank: held = [], memories = {} } = setup;
  const rules = Rules.restore(setup.rules);
  const sides = sideCodes(setup);
  const bank = codes
    .list("bank", held, facts.limits.throws)
    .map((thrown) => codes.throwCode(readThrow(thrown, rules)));
  const { owed = Number(!bank.length) } = setup;
  const hand = [
    codes.teamCode(turn, sides.length),
    codes.whole("owed", owed, 0, facts.limits.throws),
  ];
  const lists = [sides.flat(), memoryCodes(memories), bank].map(codes.counted);
  return [rules.code, sides.length].concat(hand, ...lists);
}
