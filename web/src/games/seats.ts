/** Who sits where in a game, and what the page calls them. */
import {
  type Game,
  type GameEvent,
  type Player,
  type Position,
  type Team,
  TEAMS,
} from "yutnori/core";
import { t } from "../words";

/** What each team is called, from A on, if the teams have names. */
export type Names = readonly string[] | null | undefined;

export function teamsOf({ teams }: Pick<Position, "teams">): Team[] {
  return TEAMS.slice(0, teams);
}

/** The field of a position, or of a link, that is about a team. */
export function sideOf(team: Team): Lowercase<Team> {
  return team.toLowerCase() as Lowercase<Team>;
}

export function nameOf(names: Names, team: Team): string {
  return names?.[TEAMS.indexOf(team)] ?? team;
}

/** What is written on a team's pieces. */
export function initialOf(names: Names, team: Team): string {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(nameOf(names, team))?.[0] ?? team;
}

/** A team's name, or "Team A" for one that has none. */
export function titleOf(names: Names, team: Team): string {
  const name = nameOf(names, team);
  return name === team ? t("team", team) : name;
}

/** A record that names no players was played by people. */
export function playerOf(game: Game, team: Team): Player {
  return game.players?.[TEAMS.indexOf(team)] ?? "human";
}

export function isHuman(game: Game, team: Team): boolean {
  return playerOf(game, team) === "human";
}

/** The team that the page may call "you": the only person's, among the engine's. */
export function loneHuman(game: Game): Team | undefined {
  const [only, another] = teamsOf(game.start).filter((team) => isHuman(game, team));
  return another ? undefined : only;
}

/** A team as a list of players has it: by its name, or else by who plays it. */
export function seatName(game: Game, team: Team): string {
  const player = playerOf(game, team);
  if (nameOf(game.names, team) !== team) return nameOf(game.names, team);
  if (player !== "human") return t(`player.${player}`);
  return team === loneHuman(game) ? t("player.you") : t("team", team);
}

/** As in a record, a game has a seed only if the page throws its sticks. */
export function hasRealSticks(game: Game): boolean {
  return game.seed === null;
}

export type MoveEvent = GameEvent & { move: NonNullable<GameEvent["move"]> };

/** The moves, which are numbered from 1 wherever they are shown. */
export function movesOf(events: readonly GameEvent[]): MoveEvent[] {
  return events.filter((event): event is MoveEvent => event.move !== null);
}
