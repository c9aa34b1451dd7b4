/** Both boards in one form, from what the package tells of them. */
import { BOARD, DICE_BOARD, LIMITS } from "yutnori/core";

/** A square's number or name, or a tray's. */
export type Place = number | string;

export interface Square {
  place: Place;
  x: number;
  y: number;
  label: number;
  /** Where one step from here leads, by the shortcut if there is one. */
  next?: Place;
}

export interface Layout {
  name: "yut" | "dice";
  /** The two places off the board. */
  start: Place;
  end: Place;
  mostPieces: number;
  squares: Square[];
}

export const YUT: Layout = {
  name: "yut",
  start: "w",
  end: "f",
  mostPieces: LIMITS.pieces,
  squares: BOARD.squares.map(({ x, y }, place) => {
    const ways = BOARD.lines.filter(({ origin }) => origin === place);
    const next = (ways.find(({ shortcut }) => shortcut) ?? ways[0])?.destination;
    return { place, x, y, label: place, next };
  }),
};

export const DICE: Layout = {
  name: "dice",
  start: "start",
  end: "goal",
  mostPieces: LIMITS.dicePieces,
  squares: DICE_BOARD.map(({ name, x, y, points, next }) => ({
    place: name,
    x,
    y,
    label: points,
    next,
  })),
};
