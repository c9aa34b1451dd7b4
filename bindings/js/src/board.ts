/** Both boards' squares and lines, for a drawing of your own. */
import { facts } from "./library.js";
import type { Words } from "./types.js";

export interface Point {
  /** x runs to the right and y downwards, both from 0 to `BOARD.size`. */
  readonly x: number;
  readonly y: number;
}

export interface Line {
  readonly origin: number;
  readonly destination: number;
  /** It leaves the way of a piece that is only passing its origin. */
  readonly shortcut: boolean;
}

export interface DiceSquare extends Point {
  /** "LANE:SCORE". */
  readonly name: string;
  readonly points: number;
  /** Where a roll of 1 leads. */
  readonly next: string;
}

/** For drawing a board: the squares by number, and each line in the direction of travel. */
export const BOARD = facts.board as {
  readonly size: number;
  readonly squares: readonly (Point & { readonly name: Words })[];
  readonly lines: readonly Line[];
};

/** The dice puzzle's squares, but for "start" and "goal". */
export const DICE_BOARD = facts.diceBoard as readonly DiceSquare[];
