/** Why the best move is better than another. */
import type { MoveKey } from "./move.js";
import { type Plan, type PlanData, planFrom, type Position } from "./position.js";
import type { Team, Throw, Words } from "./types.js";

/** One first throw of the next team, after a move. */
export interface Reply {
  readonly throw: Throw;
  /** Of that throw. */
  readonly chance: number;
  /** For the team that moved, once it is thrown. */
  readonly win: number;
  /** The most of that team's pieces that the throw could take, if it were played alone. */
  readonly captures: number;
}

/** What a move leads to, with the best use of the rest of the bank. */
export interface Outlook extends Plan {
  /** The steps that the mover's pieces have left, and those that the captured ones lose. */
  readonly stepsLeft: number;
  readonly stepsTaken: number;
  /** None unless the turn then passes. */
  readonly replies: readonly Reply[];
}

export interface Why {
  /** What stands out: a sure win, the next team's captures, one's own, the steps left, or a throw
   * that a capture earns. */
  readonly kind: "nothing" | "wins" | "danger" | "capture" | "steps" | "throw";
  /** A sentence or two. If nothing stands out it is empty, and the rest are null. */
  readonly description: Words;
  /** The team that replies. */
  readonly next: Team | null;
  readonly best: Outlook | null;
  readonly other: Outlook | null;
}

export interface WhyOptions {
  /** The move to compare the best with. By default, the next best. */
  move?: MoveKey | string;
  /** One for each team, from A on. */
  names?: readonly string[];
}

/** @internal */
export type OutlookData = PlanData & Omit<Outlook, keyof Plan>;

/** @internal */
export interface WhyData extends Pick<Why, "kind" | "description"> {
  next?: Team;
  best?: OutlookData;
  other?: OutlookData;
}

/** @internal */
export function whyFrom(data: WhyData, position: Position): Why {
  const outlook = (found?: OutlookData) => (found ? planFrom(found, position) : null);
  return { next: null, ...data, best: outlook(data.best), other: outlook(data.other) };
}
