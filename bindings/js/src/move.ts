/** A legal move, as the library describes it. */
import { frozen } from "./library.js";
import type { Position } from "./position.js";
import type { Place, Team, Throw, Words } from "./types.js";

/** What tells one legal move from another. */
export type MoveKey = Pick<Move, "throw" | "origin" | "destination">;

/** @internal */
export type MoveData = Omit<Move, "description" | "toString">;

/** A legal move. A Backdo that is lost goes from "w" to "w", and carries no piece. */
export class Move {
  declare readonly team: Team;
  declare readonly throw: Throw;
  declare readonly origin: Place;
  declare readonly destination: Place;
  /** The pieces that move, that stood on the destination already, and that are sent back. */
  declare readonly carried: number;
  declare readonly joined: number;
  declare readonly captured: number;
  /** The team that is captured, if one is. */
  declare readonly victim: Team | null;
  /** The square that the piece then remembers, and that Backdo would take it to. */
  declare readonly cameFrom: number | null;
  /** The same team moves or throws again, another team is next, or this one has won. */
  declare readonly next: "move" | "throw" | "other" | "won";
  /** The places stepped on, the destination last. */
  declare readonly route: readonly Place[];
  /** As in a record: "w-4", or "28-f/Gae" where another throw could make it too. */
  declare readonly notation: string;
  readonly #before: () => Position;

  /** @internal `before` gives the position that it is played in, which few callers need. */
  constructor(data: MoveData, before: () => Position) {
    this.#before = before;
    frozen(Object.assign(this, { victim: null, cameFrom: null }, data));
  }

  /** One sentence that tells it. */
  get description(): Words {
    return this.#before().describe(this);
  }

  toString(): string {
    return this.notation;
  }
}
