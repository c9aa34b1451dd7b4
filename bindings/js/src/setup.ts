/** A position's parts, checked and turned into the numbers that native/take.c reads. */
import * as codes from "./codes.js";
import { facts } from "./library.js";
import type { Position } from "./position.js";
import { readThrow } from "./read.js";
import { Rules, type RulesName } from "./rules.js";
import type { Place, Team, Throw, ThrowSpelling } from "./types.js";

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

/** @internal Parts whose kinds and sizes are right. The rules may still forbid them. */
export interface Parts extends Pick<Position, "rules" | "memories" | "turn" | "bank" | "owed"> {
  sides: (readonly Place[])[];
}

function checkedSides(setup: Setup & { teams?: number }): Place[][] {
  const seated = Math.max(2, 1 + SIDES.findLastIndex((side) => setup[side] !== undefined));
  if (setup.teams !== undefined && setup.teams !== seated)
    codes.refuse("teams", setup.teams, `${seated}, as many as have places`);
  const sides = SIDES.slice(0, seated).map((side) =>
    codes.list(side, setup[side] as Iterable<Place>, facts.limits.pieces),
  );
  const sizes = sides.map(({ length }) => length);
  if (sizes.some((size) => !size || size !== sizes[0]))
    throw new RangeError(`found teams of ${sizes.join(" and ")}; expected equal teams`);
  return sides;
}

/** @internal */
export function partsOf(setup: Setup): Parts {
  codes.options(setup, "rules", "teams", ...SIDES, "memories", "turn", "bank", "owed", ...DERIVED);
  const { turn = "A", bank: held = [], memories = {} } = setup;
  const rules = Rules.restore(setup.rules);
  const sides = checkedSides(setup);
  const bank = codes
    .list("bank", held, facts.limits.throws)
    .map((thrown) => readThrow(thrown, rules) as Throw);
  const { owed = Number(!bank.length) } = setup;
  codes.whole("owed", owed, 0, facts.limits.throws);
  codes.teamCode(turn, sides.length);
  if (!codes.isPlainObject(memories)) codes.refuse("memories", memories, "{ 22: 21 }", true);
  return { rules, sides, memories, turn, bank, owed };
}

/** @internal Every step of a search comes through here, so it builds one list and no more. */
export function encode({ rules, sides, memories, turn, bank, owed }: Parts): number[] {
  const encoded = [rules.code, sides.length, codes.teamCode(turn), owed];
  encoded.push(sides.length * (sides[0]?.length ?? 0));
  for (const side of sides) for (const place of side) encoded.push(codes.placeCode(place));
  const squares = Object.keys(memories);
  encoded.push(2 * squares.length);
  for (const key of squares) {
    const square = codes.squareCode(/^\d+$/.test(key) ? Number(key) : key);
    encoded.push(square, codes.whole(`memories[${key}]`, memories[square], 1, codes.LAST_SQUARE));
  }
  encoded.push(bank.length);
  for (const thrown of bank) encoded.push(codes.throwCode(thrown));
  return encoded;
}
