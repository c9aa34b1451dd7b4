import { placeCode, teamCode, throwCode } from "./codes.js";
import { frozen, valueOf } from "./library.js";
import type { Rules } from "./rules.js";
import type { Place, Team, Throw, Words } from "./types.js";

/** What tells one legal move from another. */
export type MoveKey = Pick<Move, "throw" | "origin" | "destination">;

/** @internal */
export type MoveData = Omit<Move, "description" | "toString">;

/** As YUT_MOVE_* in C. */
const FLAGS = { other: 0, throw: 1, won: 2, move: 4 };

/** A legal move. A back-do with no piece on the board goes from "w" to "w", and carries none. */
export class Move {
  declare readonly team: Team;
  declare readonly throw: Throw;
  declare readonly origin: Place;
  declare readonly destination: Place;
  /** The pieces that move, that stood on the destination already, and that are sent back. */
  declare readonly carried: number;
  declare readonly joined: number;
  declare readonly captured: number;
  /** The same team moves or throws again, the other team is next, or this one has won. */
  declare readonly next: "move" | "throw" | "other" | "won";
  /** The places stepped on, the destination last. */
  declare readonly route: readonly Place[];
  /** As in a record: "w-4", or "28-f/Gae" where another throw could make it too. */
  declare readonly notation: string;
  readonly #rules: Rules;

  /** @internal */
  constructor(data: MoveData, rules: Rules) {
    this.#rules = rules;
    frozen(Object.assign(this, data));
  }

  get description(): Words {
    const counts = [this.carried, this.joined, this.captured];
    const codes = [...moveCodes(this), teamCode(this.team), ...counts, FLAGS[this.next]];
    return valueOf("describe_move", codes, this.#rules.bank) as Words;
  }

  toString(): string {
    return this.notation;
  }
}

/** @internal */
export function moveCodes(move: MoveKey): number[] {
  return [throwCode(move.throw), placeCode(move.origin), placeCode(move.destination)];
}
