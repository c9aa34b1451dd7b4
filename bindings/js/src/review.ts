/** What each throw and move of a game was worth. */
import type { Game, GameEvent } from "./game.js";
import type { Move } from "./move.js";
import type { ByTeam, Team } from "./types.js";

/** What one throw or move was worth, to the team that made it. */
export interface Assessment {
  /** In the game's events. */
  readonly index: number;
  readonly event: GameEvent;
  readonly team: Team;
  /** The team's chance afterwards, and every team's. */
  readonly win: number;
  readonly wins: ByTeam<number>;
  /** How much more the best move was worth. */
  readonly cost: number;
  /** It cost no more than the engine's own error, under 0.01, under 0.04, or more. */
  readonly grade: "best" | "slip" | "mistake" | "blunder";
  /** The legal moves, and the best of them: 0 and null for a throw. */
  readonly choices: number;
  readonly best: Move | null;
}

/** One team's view of a game: start + luck - givenAway + received = end. */
export interface Summary {
  readonly team: Team;
  /** What the game calls the team, or else its letter. */
  readonly name: string;
  readonly exact: boolean;
  readonly start: number;
  readonly end: number;
  /** What all the teams' throws did for it. */
  readonly luck: number;
  readonly givenAway: number;
  /** What the others' moves did for it. With three or more teams it may be negative. */
  readonly received: number;
  /** Moves chosen from two or more. */
  readonly decisions: number;
  readonly perDecision: number;
  /** Its moves that cost something, the worst first. */
  readonly costly: readonly Assessment[];
}

/** A summary for each team, under its letter and in `teams`, and an assessment of each event. */
export interface Review extends ByTeam<Summary> {
  readonly exact: boolean;
  readonly teams: ByTeam<Summary>;
  readonly events: readonly Assessment[];
}

/** @internal */
export interface ReviewData {
  exact: boolean;
  teams: Summary[];
  events: (Assessment & Partial<Record<"move" | "position" | "played", unknown>>)[];
}

/** @internal The game's own events already have each position and move. */
export function reviewFrom(data: ReviewData, { events: played }: Game): Review {
  const events = data.events.map((assessed) => {
    const event = played[assessed.index] as GameEvent;
    delete assessed.move;
    delete assessed.position;
    delete assessed.played;
    return { ...assessed, event, best: assessed.best ? event.before.move(assessed.best) : null };
  });
  const summaries = data.teams.map((summary) => {
    const costly = summary.costly.map(({ index }) => events[index]);
    return [summary.team, { ...summary, costly }];
  });
  const teams = Object.fromEntries(summaries) as ByTeam<Summary>;
  return { exact: data.exact, ...teams, teams, events };
}
