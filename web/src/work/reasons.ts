/** The library's reason for a move, as plain data that the page can say and draw. */
import { type Move, type Outlook, Position, type Throw, type Why, type Words } from "yutnori";

type Arrow = Pick<Move, "origin" | "destination" | "route">;

export interface Reason {
  sentence: Words;
  /** Where the reason is danger: the worse moves, and the captures that could follow them. */
  risky: Arrow[];
  threats: (Arrow & { throw: Throw; chance: number })[];
}

function arrow({ origin, destination, route }: Move): Arrow {
  return { origin, destination, route };
}

/** The moves of one throw, played alone. With a bank, a Yut or a Mo would wait for another throw. */
function movesWith(position: Position, thrown: Throw): Move[] {
  const held = position.throw(thrown);
  if (!held.throwDue) return held.moves();
  const { rules, a, b, c, d, memories, turn, bank } = held;
  return Position.from({ rules, a, b, c, d, memories, turn, bank, owed: 0 }).moves();
}

function threatsAfter({ moves, after, replies }: Outlook): Reason["threats"] {
  return replies
    .filter(({ captures }) => captures)
    .flatMap(({ throw: thrown, chance }) =>
      movesWith(after, thrown)
        .filter(({ victim }) => victim === moves[0]?.team)
        .map((move) => ({ ...arrow(move), throw: thrown, chance })),
    );
}

export function reasonOf({ kind, description, other }: Why): Reason {
  const danger = kind === "danger" ? other : null;
  const threats = danger ? threatsAfter(danger) : [];
  return { sentence: description, risky: danger?.moves.map(arrow) ?? [], threats };
}
