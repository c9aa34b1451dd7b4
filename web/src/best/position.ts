/** Changes to the position in the link. Each tries what was meant, and the rules decide. */
import {
  IllegalError,
  InputError,
  type Memories,
  type Place,
  Position,
  type Rules,
  type Team,
  TEAMS,
  type Throw,
} from "yutnori/core";
import { flatField, positionFields } from "../games/fields";
import { sideOf, teamsOf } from "../games/seats";
import { range } from "../hooks";
import { linkTo } from "../link";

type Sides = Pick<Position, "a" | "b" | "c" | "d">;
type Parts = Sides & Pick<Position, "rules" | "memories" | "turn" | "bank" | "owed">;

export const NO_BANK = { bank: [], owed: 1 };

export function bestLink(position: Position, flat?: number): string {
  return linkTo("best", { ...positionFields(position), flat: flat ? flatField(flat) : undefined });
}

/** The memories that still hold: the piece is there, and the rules can give it that one. */
function keptMemories({ rules, a, b, c, d, memories }: Parts): Memories {
  const taken = [a, b, c, d].flat();
  const kept = rules.memories.filter(
    ({ square, cameFrom }) => memories[square] === cameFrom && taken.includes(square),
  );
  return Object.fromEntries(kept.map(({ square, cameFrom }) => [square, cameFrom]));
}

/** The first of these changes that gives a game in progress, or else the position as it is. */
export function changed(position: Position, ...attempts: Partial<Parts>[]): Position {
  const { rules, a, b, c, d, memories, turn, bank, owed } = position;
  for (const attempt of attempts) {
    const parts = { rules, a, b, c, d, memories, turn, bank, owed, ...attempt };
    try {
      const next = Position.from({ ...parts, memories: keptMemories(parts) });
      if (!next.winner) return next;
    } catch (error) {
      if (!(error instanceof IllegalError || error instanceof InputError)) throw error;
    }
  }
  return position;
}

/** The throws in hand stay if they can. */
function withParts(position: Position, ...attempts: Partial<Parts>[]): Position {
  return changed(position, ...attempts.flatMap((parts) => [parts, { ...parts, ...NO_BANK }]));
}

function eachSide(
  position: Position,
  change: (places: readonly Place[]) => Place[],
): Partial<Sides> {
  return Object.fromEntries(
    teamsOf(position).map((team) => [sideOf(team), change(position.places(team))]),
  );
}

/** Keeps as much as the new rules allow. Under some, a piece that is on 0 has finished. */
export function withRules(position: Position, rules: Rules): Position {
  const offZero = (to: Place) =>
    eachSide(position, (places) => places.map((place) => (place === 0 ? to : place)));
  return withParts(
    position,
    ...[{}, offZero("f"), offZero("w")].map((sides) => ({ rules, ...sides })),
  );
}

/** New pieces wait. Those that go are waiting ones, then finished ones, and only then any on the
 * board; but a team keeps one that has not finished. */
export function withPieces(position: Position, pieces: number): Position {
  const resized = (places: readonly Place[]) => {
    const waiting = places.filter((place) => place === "w");
    const playing = places.filter((place) => typeof place === "number");
    const finished = places.filter((place) => place === "f");
    const first = playing.length ? playing : waiting.splice(0, 1);
    return [...first, ...finished, ...range(pieces).map((): Place => "w")].slice(0, pieces);
  };
  return withParts(position, eachSide(position, resized));
}

export function withTeams(position: Position, teams: number): Position {
  const side = (team: Team) => {
    if (TEAMS.indexOf(team) >= teams) return undefined;
    return position[sideOf(team)] ?? position.a.map((): Place => "w");
  };
  const sides = { c: side("C"), d: side("D") };
  return changed(position, sides, { ...sides, turn: "A", ...NO_BANK });
}

export function withPieceMoved(position: Position, team: Team, from: Place, to: Place): Position {
  const places = position.places(team);
  const index = places.indexOf(from);
  return withParts(position, {
    [sideOf(team)]: places.map((place, i) => (i === index ? to : place)),
  });
}

export function withTurn(position: Position, turn: Team): Position {
  return position.turn === turn ? position : changed(position, { turn, ...NO_BANK });
}

/** A throw that is not due joins the bank if it can, and otherwise takes another's place. */
export function withThrow(position: Position, thrown: Throw): Position {
  if (position.throwDue) return position.throw(thrown);
  const { bank } = position;
  const banks = [
    bank,
    ...bank.map((_, i) => bank.filter((__, other) => other !== i)).reverse(),
    [],
  ];
  const attempts = banks.flatMap((rest) =>
    [0, 1].map((owed) => ({ bank: [...rest, thrown], owed })),
  );
  return changed(position, ...attempts);
}
