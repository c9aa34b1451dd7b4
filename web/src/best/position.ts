/** Changes to the position in the link. Each tries what was meant, and the rules decide. */
import {
  IllegalError,
  InputError,
  type Place,
  Position,
  type Setup,
  type Team,
  type Throw,
} from "yutnori/core";
import { SIDE } from "../board/scene";

/** The first of these changes that gives a game in progress, or else the position as it is. */
export function changed(position: Position, ...attempts: Partial<Setup>[]): Position {
  const { rules, a, b, bank, owed } = position;
  for (const attempt of attempts) {
    try {
      const next = Position.from({ rules, a, b, bank, owed, ...attempt });
      if (!next.winner) return next;
    } catch (error) {
      if (!(error instanceof IllegalError || error instanceof InputError)) throw error;
    }
  }
  return position;
}

export const NO_BANK = { bank: [], owed: 1 };

export function withPieceMoved(position: Position, team: Team, from: Place, to: Place): Position {
  const places = position[SIDE[team]];
  const index = places.indexOf(from);
  const side = { [SIDE[team]]: places.map((place, i) => (i === index ? to : place)) };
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
