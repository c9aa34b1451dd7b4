/** Where things are drawn. The squares' points come from the engine and run from 0 to GRID. */
import { BOARD, type Team, TEAMS } from "yutnori/core";
import type { Layout, Place, Square } from "./layout";

export interface Point {
  x: number;
  y: number;
}

/** Where one piece stands: `index` is its height in a stack, or its slot in a tray. */
export interface Spot {
  place: Place;
  index: number;
  /** Both teams are on its square, so each stands to one side. */
  shared?: boolean;
}

export const GRID = BOARD.size;
export const TRAY = { width: 76, height: 21, top: 142, lefts: [-18, 62] } as const;
const STACK_RISE = 2;

export function squareAt(layout: Layout, place: Place): Square | undefined {
  return layout.squares.find((square) => square.place === place);
}

/** The four corners and the centre, which a board draws larger. */
export function isStation({ x, y }: Point): boolean {
  return (x % GRID === 0 && y % GRID === 0) || (x === GRID / 2 && y === GRID / 2);
}

export function trayLeft(layout: Layout, place: Place): number {
  return TRAY.lefts[place === layout.start ? 0 : 1];
}

/** The point of a place in a route. Routes begin and end beside the home corner. */
export function routePoint(layout: Layout, place: Place): Point {
  const outside = place === layout.start ? { x: GRID + 8, y: GRID - 16 } : { x: GRID, y: GRID + 8 };
  return squareAt(layout, place) ?? outside;
}

/** The middle of a square or a tray. */
export function centreOf(layout: Layout, place: Place): Point {
  const tray = { x: trayLeft(layout, place) + TRAY.width / 2, y: TRAY.top + TRAY.height / 2 };
  return squareAt(layout, place) ?? tray;
}

export interface Pose extends Point {
  scale: number;
}

export function poseAt(layout: Layout, teams: number, team: Team, spot: Spot): Pose {
  const { place, index, shared } = spot;
  const square = squareAt(layout, place);
  const side = team === "A" ? -1 : 1;
  if (square && shared)
    return { x: square.x + 5.5 * side, y: square.y - STACK_RISE * index, scale: 0.85 };
  if (square) return { x: square.x, y: square.y - STACK_RISE * index, scale: 1.12 };
  const slots = isPiled(teams) ? 1 : layout.mostPieces;
  const pitch = (TRAY.width - 4) / (teams * slots);
  const slot = TEAMS.indexOf(team) * slots + Math.min(index, slots - 1);
  const x = trayLeft(layout, place) + 2 + pitch * (slot + 0.5);
  return { x, y: TRAY.top + 14, scale: Math.min(pitch / 16, 0.75) };
}

/** A tray has room for a row of two teams' pieces. With more, each team has a pile. */
export function isPiled(teams: number): boolean {
  return teams > 2;
}

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The point that an arrow key leads to: the nearest within 45 degrees. */
export function neighbour<Item extends Point>(
  from: Point,
  key: string,
  items: Item[],
): Item | undefined {
  const way = DIRECTIONS[key];
  if (!way) return undefined;
  const cost = ({ x, y }: Point) => {
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const across = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return along > 0 && across <= along ? Math.hypot(along, across) : Infinity;
  };
  return items.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
