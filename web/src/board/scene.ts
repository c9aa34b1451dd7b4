/** What the board shows at one moment, made from what the engine reports. */
import type { DiceMove, History, Layout, Move, Places, Team } from "../engine/calls";
import { facts } from "../engine/quick";
import { range } from "../hooks";
import { t, teamName } from "../words";
import { type Spot, squareAt } from "./geometry";

export interface Token extends Spot {
  team: Team;
  label: string;
  /** Set on the top piece of a stack. */
  stackOf?: number;
  /** How it got here in the last move, after `wait` steps of the piece that captured it. */
  came?: { from: Spot; via: number[]; wait: number };
}

export interface Scene {
  layout: Layout;
  teams: 1 | 2;
  /** The names of the trays, if the scene says what is in them. */
  trays?: [string, string];
  tokens: Token[];
  /** The same in words, for a screen reader. */
  description: string;
  /** The last move's places, from first to last. */
  trail?: { team: Team; places: number[] };
  /** How many moves led here. The board animates only when this goes up by one. */
  step: number;
}

export const TEAMS = [0, 1] as const;

function countAt(places: number[], place: number): number {
  return places.filter((other) => other === place).length;
}

function teamTokens(team: Team, places: number[]): Token[] {
  return [...new Set(places)].flatMap((place) => {
    const count = countAt(places, place);
    const stacked = count > 1 && squareAt(facts.yut, place);
    return range(count).map((index) => {
      const stackOf = stacked && index === count - 1 ? count : undefined;
      return { team, place, index, label: teamName(team), stackOf };
    });
  });
}

export function placeName(place: number): string {
  if (place === facts.yut.start) return t("page.waiting");
  return place === facts.yut.end ? t("page.finished") : String(place);
}

/** A board as the puzzle gives it, which says nothing of the pieces that are off it. */
export function boardScene(places: Places): Scene {
  const listed = (team: Team) => places[team].map(placeName).join(", ") || t("page.none");
  return {
    layout: facts.yut,
    teams: 2,
    tokens: TEAMS.flatMap((team) => teamTokens(team, places[team])),
    description: t("page.board.pieces", listed(0), listed(1)),
    step: -1,
  };
}

function markArrivals(tokens: Token[], move: Move): void {
  const at = (team: Team, place: number) =>
    tokens.filter((token) => token.team === team && token.place === place);
  const leftBehind = at(move.team, move.from).length;
  const via = move.route.slice(0, -1);
  at(move.team, move.to)
    .slice(-move.carried)
    .forEach((token, i) => {
      token.came = { from: { place: move.from, index: leftBehind + i }, via, wait: 0 };
    });
  const sentBack = at(move.team ? 0 : 1, facts.yut.start);
  sentBack.slice(sentBack.length - move.captured).forEach((token, index) => {
    token.came = { from: { place: move.to, index }, via: [], wait: move.route.length };
  });
}

/** A game after `step` of its moves. */
export function gameScene({ start, turns }: History, step: number): Scene {
  const turn = turns[step - 1];
  const scene = boardScene(turn?.after ?? start);
  if (turn) markArrivals(scene.tokens, turn.move);
  const trail = turn && { team: turn.move.team, places: [turn.move.from, ...turn.move.route] };
  return { ...scene, trays: [t("page.waiting"), t("page.finished")], trail, step };
}

export function diceSquareName(place: number): string {
  const square = squareAt(facts.dice, place);
  if (square) return String(square.label);
  return t(place === facts.dice.start ? "lane.start" : "lane.goal");
}

export function dicePlace(moves: DiceMove[], piece: number): number {
  return moves.findLast((move) => move.piece === piece)?.to ?? facts.dice.start;
}

/** The dice board after these moves. Each piece has its own slot in the trays. */
export function diceScene(pieces: number, moves: DiceMove[]): Scene {
  const last = moves.at(-1);
  const tokens = range(pieces, 1).map((piece): Token => {
    const spot = (place: number) => ({ place, index: squareAt(facts.dice, place) ? 0 : piece - 1 });
    const came =
      last?.piece === piece
        ? { from: spot(last.from), via: last.route.slice(0, -1), wait: 0 }
        : undefined;
    return { ...spot(dicePlace(moves, piece)), team: 0, label: String(piece), came };
  });
  const where = tokens.map(({ label, place }) => t("page.dice.at", label, diceSquareName(place)));
  return {
    layout: facts.dice,
    teams: 1,
    trays: [t("lane.start"), t("lane.goal")],
    tokens,
    description: t("page.dice.board", where.join(", ")),
    trail: last && { team: 0, places: [last.from, ...last.route] },
    step: moves.length,
  };
}
