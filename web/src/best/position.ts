/** Changes to the position in the link. Each tries what was meant, and the rules decide. */
import {
  IllegalError,
  InputError,
  type Memories,
  type Place,
  Position,
  type Rules,
  type Team,
  type Throw,
} from "yutnori/core";
import { sideOf } from "../board/scene";

type Parts = Pick<Position, "rules" | "a" | "b" | "memories" | "bank" | "owed">;

/** The memories that still hold: the piece is there, and the rules can give it that one. */
function keptMemories({ rules, a, b, memories }: Parts): Memories {
  const kept = rules.memories.filter(
    ({ square, cameFrom }) => memories[square] === cameFrom && [...a, ...b].includes(square),
  );
  return Object.fromEntries(kept.map(({ square, cameFrom }) => [square, cameFrom]));
}

/** The first of these changes that gives a game in progress, or else the position as it is. */
export function changed(position: Position, ...attempts: Partial<Parts>[]): Position {
  const { rules, a, b, memories, bank, owed } = position;
  for (const attempt of attempts) {
    const parts = { rules, a, b, memories, bank, owed, ...attempt };
    try {
      const next = Position.from({ ...parts, memories: keptMemories(parts) });
      if (!next.winner) return next;
    } catch (error) {
      if (!(error instanceof IllegalError || error instanceof InputError)) throw error;
    }
  }
  return position;
}

export const NO_BANK = { bank: [], owed: 1 };

/** Keeps as much as the new rules allow. Under some, a piece that is on 0 has finished. */
export function withRules(position: Position, rules: Rules): Position {
  const offZero = (places: Position["a"], to: Place) =>
    places.map((place) => (place === 0 ? to : place));
  const boards = [
    {},
    ...(["f", "w"] as const).map((to) => ({
      a: offZero(position.a, to),
      b: offZero(position.b, to),
    })),
  ];
  const attempts = boards.flatMap((board) =>
    [{}, NO_BANK].map((hand) => ({ rules, ...board, ...hand })),
  );
  return changed(position, ...attempts);
}

export function withPieceMoved(position: Position, team: Team, from: Place, to: Place): Position {
  const places = position[sideOf(team)];
  const index = places.indexOf(from);
  const side = { [sideOf(team)]: places.map((place, i) => (i === index ? to : place)) };
  return changed(position, side, { ...side, ...NO_BANK });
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
