/** What the board shows at one moment. */
import {
  BOARD,
  type DiceMove,
  type Memory,
  type Move,
  type Position,
  type Team,
  TEAMS,
} from "yutnori/core";
import { initialOf, type Names, sideOf, titleOf } from "../games/seats";
import { range } from "../hooks";
import { setting } from "../settings";
import { say, t } from "../words";
import { isPiled, type Spot, squareAt } from "./geometry";
import { DICE, type Layout, type Place, YUT } from "./layout";

/** A move of either puzzle. */
export interface Travel {
  origin: Place;
  destination: Place;
  route: readonly Place[];
}

/** The places of each team's pieces. */
export interface Teams {
  a: readonly Place[];
  b: readonly Place[];
  c?: readonly Place[];
  d?: readonly Place[];
}

export interface Token extends Spot {
  team: Team;
  label: string;
  /** Set on the top piece of a stack. */
  stackOf?: number;
  /** How it got here in the last move, after `wait` steps of the piece that captured it. */
  came?: { from: Spot; via: Place[]; wait: number };
}

export interface Scene {
  layout: Layout;
  teams: number;
  /** The names of the trays, if the scene says what is in them. */
  trays?: [string, string];
  tokens: Token[];
  /** The pieces that remember the way that they came. */
  memories?: Memory[];
  /** The same in words, for a screen reader. */
  description: string;
  /** The last move's places, from first to last. */
  trail?: { team: Team; places: Place[] };
  /** How many moves led here. The board animates only when this goes up by one. */
  step: number;
}

export function placesOf({ origin, route }: Travel): Place[] {
  return [origin, ...route];
}

export function teamsIn(teams: Teams): Team[] {
  return TEAMS.filter((team) => teams[sideOf(team)]);
}

export function countAt(teams: Teams, team: Team, place: Place): number {
  return teams[sideOf(team)]?.filter((other) => other === place).length ?? 0;
}

function teamTokens(teams: Teams, team: Team, label: string): Token[] {
  const all = teamsIn(teams);
  return [...new Set(teams[sideOf(team)])].flatMap((place) => {
    const count = countAt(teams, team, place);
    const stacked = count > 1 && (squareAt(YUT, place) ?? isPiled(all.length));
    const shared = all.some((other) => other !== team && countAt(teams, other, place));
    return range(count).map((index) => {
      const stackOf = stacked && index === count - 1 ? count : undefined;
      return { team, place, index, shared, label, stackOf };
    });
  });
}

/** A square's traditional name, if the reader goes by those. */
export function squareName(place: Place): string | undefined {
  const square =
    typeof place === "number" && setting("squares") === "names" && BOARD.squares[place];
  return square ? say(square.name) : undefined;
}

export function placeName(place: Place): string {
  if (place === YUT.start) return t("board.waiting");
  return place === YUT.end ? t("board.finished") : (squareName(place) ?? String(place));
}

/** A square as a sentence has it, which in Korean needs a word after the number or the name. */
export function squareInWords(place: Place): string {
  return t(squareName(place) ? "board.named" : "board.numbered", placeName(place));
}

/** A board as the puzzle gives it, which says nothing of the pieces that are off it. */
export function boardScene(teams: Teams = { a: [], b: [] }, names?: Names): Scene {
  const all = teamsIn(teams);
  const listed = all.map((team) => {
    const places = teams[sideOf(team)]?.map(placeName).join(", ") ?? "";
    return `${titleOf(names, team)}: ${places || t("board.none")}.`;
  });
  return {
    layout: YUT,
    teams: all.length,
    tokens: all.flatMap((team) => teamTokens(teams, team, initialOf(names, team))),
    description: [t("board.yut"), ...listed].join(" "),
    step: -1,
  };
}

function markArrivals(tokens: Token[], move: Move): void {
  const last = (count: number, team: Team | null, place: Place) => {
    const there = tokens.filter((token) => token.team === team && token.place === place);
    return there.slice(there.length - count);
  };
  const leftBehind = tokens.filter(
    ({ team, place }) => team === move.team && place === move.origin,
  );
  const via = move.route.slice(0, -1);
  last(move.carried, move.team, move.destination).forEach((token, i) => {
    token.came = { from: { place: move.origin, index: leftBehind.length + i }, via, wait: 0 };
  });
  last(move.captured, move.victim, YUT.start).forEach((token, index) => {
    token.came = { from: { place: move.destination, index }, via: [], wait: move.route.length };
  });
}

/** A position, which `move` led to as the game's `step`th. */
export function gameScene(
  position: Position,
  { move, step = -1, names }: { move?: Move | null; step?: number; names?: Names } = {},
): Scene {
  const scene = boardScene(position, names);
  if (move) markArrivals(scene.tokens, move);
  const memories = position.rules.memories.filter(
    ({ square, cameFrom }) => position.memories[square] === cameFrom,
  );
  const remembered = memories.map(({ square, cameFrom }) => t("board.memory", square, cameFrom));
  return {
    ...scene,
    trays: [t("board.waiting"), t("board.finished")],
    memories,
    description: [scene.description, ...remembered].join(" "),
    trail: move ? { team: move.team, places: placesOf(move) } : undefined,
    step,
  };
}

export function diceSquareName(place: Place): string {
  const square = squareAt(DICE, place);
  if (square) return String(square.label);
  return t(place === DICE.start ? "dice.start" : "dice.goal");
}

/** The dice board after these moves. Each piece has its own slot in the trays. */
export function diceScene(pieces: number, moves: readonly DiceMove[]): Scene {
  const last = moves.at(-1);
  const tokens = range(pieces, 1).map((piece): Token => {
    const spot = (place: Place) => ({ place, index: squareAt(DICE, place) ? 0 : piece - 1 });
    const came =
      last?.piece === piece
        ? { from: spot(last.origin), via: last.route.slice(0, -1), wait: 0 }
        : undefined;
    const place = moves.findLast((move) => move.piece === piece)?.destination ?? DICE.start;
    return { ...spot(place), team: "A", label: String(piece), came };
  });
  const where = tokens.map(({ label, place }) => t("dice.at", label, diceSquareName(place)));
  return {
    layout: DICE,
    teams: 1,
    trays: [t("dice.start"), t("dice.goal")],
    tokens,
    description: t("dice.board", where.join(", ")),
    trail: last && { team: "A", places: placesOf(last) },
    step: moves.length,
  };
}
