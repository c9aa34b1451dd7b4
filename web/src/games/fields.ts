/** A game as a link holds it: its settings, every throw, and every move made so far. */
import { Game, IllegalError, LIMITS, Position, readThrows, TEAMS, type Throw } from "yutnori/core";
import {
  cutShort,
  firstProblem,
  type Input,
  oneOf,
  pieceCount,
  reading,
  readRules,
  wholeNumber,
} from "../input";
import type { Fields } from "../link";
import { t } from "../words";
import { hasRealSticks, movesOf, playerOf, sideOf, teamsOf } from "./seats";

const LARGEST_SEED = 2n ** 64n - 1n;
const LEVELS = ["best", "hard", "medium", "easy", "capture", "random"] as const;
const USUAL_FLAT = new Game().flat;

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function readFlat(text: string | undefined): Input<number | undefined> {
  const value = Number(text);
  if (value > 0 && value < 1) return { value };
  return { value: undefined, problem: text && t("play.bad-flat", cutShort(text)) };
}

export function flatField(flat: number): string | undefined {
  return flat === USUAL_FLAT ? undefined : String(flat);
}

/** A position's text lists the mover first, and `first` says which team that is. */
function seated(given: Position, first: string | undefined): Input<Position> {
  const teams = teamsOf(given);
  const { value: team, problem } = oneOf("first", first, ["A", ...teams.slice(1)]);
  const seatOf = (listed: number) => teams[(listed + teams.indexOf(team)) % teams.length] ?? team;
  const sides = Object.fromEntries(teams.map((each, i) => [sideOf(seatOf(i)), given.places(each)]));
  const { rules, a, b, memories, bank, owed } = given;
  const turn = seatOf(TEAMS.indexOf(given.turn));
  return { value: Position.from({ rules, a, b, ...sides, memories, bank, owed, turn }), problem };
}

/** Reads `rules`, `pieces`, `teams`, `position` and `first`. */
export function readPosition(fields: Fields): Input<Position> {
  const rules = readRules(fields.rules);
  const pieces = pieceCount(fields.pieces, LIMITS.pieces, LIMITS.pieces);
  const teams = wholeNumber("teams", fields.teams ?? "2", 2n, BigInt(LIMITS.teams));
  const how = { rules: rules.value, pieces: pieces.value, teams: Number(teams.value) };
  const usual = Position.start(how);
  const line = fields.position?.replace(/[\s#]/g, " ").trim();
  const parse = () => (line ? Position.parse(line, { rules: rules.value }) : usual);
  const given = reading("position", parse, usual);
  const start = seated(given.value, fields.first);
  return { value: start.value, problem: firstProblem(rules, pieces, teams, given, start) };
}

export function positionFields(position: Position): Fields {
  const first = position.turn === "A" ? undefined : position.turn;
  return { rules: position.rules.name, position: position.toString(), first };
}

/** Makes the next throw whenever one is due, and otherwise the next move. Returns what is wrong. */
function replay(game: Game, throws: Throw[], moves: string[]): string | undefined {
  if (throws.length + moves.length > LIMITS.events) return t("play.too-long", LIMITS.events);
  let [thrown, moved] = [0, 0];
  while (thrown < throws.length || moved < moves.length) {
    const { winner, throwDue } = game.position;
    const next = throwDue ? throws[thrown++] : moves[moved++];
    if (winner) return t("play.after-end", moved - 1);
    if (next === undefined) return t("play.unequal", throws.length, moves.length);
    try {
      if (throwDue) game.throw(next);
      else game.play(next);
    } catch (error) {
      if (!(error instanceof IllegalError)) throw error;
      return t("play.illegal", moved, cutShort(next), game.position.moves().join(" "));
    }
  }
  return undefined;
}

/** A team that is given no name goes by its letter. */
function readNames(text: string | undefined, position: Position): Input<string[] | undefined> {
  if (!text?.replaceAll(",", "").trim()) return { value: undefined };
  const given = text.split(",").map((name) => name.trim());
  if (given.length > position.teams || /[#\r\n]/.test(text))
    return { value: undefined, problem: t("play.bad-names") };
  const names = teamsOf(position).map((team, i) => (given[i] ?? "") || team);
  const checked = () => {
    new Game({ position, names }); // It refuses names that a record could not hold.
    return names;
  };
  return reading(t("play.names"), checked, undefined);
}

/** With a problem, the game is as much of it as could be read. */
export function readGame(fields: Fields): Input<Game> {
  const start = readPosition(fields);
  const seed = wholeNumber("seed", fields.seed ?? randomSeed(), 0n, LARGEST_SEED);
  const players = teamsOf(start.value).map((team) =>
    oneOf(
      sideOf(team),
      fields[sideOf(team)],
      team === "A" ? ["human", ...LEVELS] : [...LEVELS, "human"],
    ),
  );
  const names = readNames(fields.names, start.value);
  const flat = readFlat(fields.flat);
  const { rules } = start.value;
  const throws = reading("throws", () => readThrows(fields.throws ?? "", { rules }), []);
  const game = new Game({
    position: start.value,
    seed: fields.sticks === "real" ? undefined : seed.value,
    flat: flat.value,
    players: players.map(({ value }) => value),
    names: names.value,
  });
  const problem =
    firstProblem(start, seed, ...players, names, flat, throws) ??
    replay(game, throws.value, fields.moves?.match(/[^\s,]+/g) ?? []);
  return { value: game, problem };
}

/** What another game between the same teams would share with this one. */
export function settingsFields(game: Game): Fields {
  const { rules, pieces, teams } = game.start;
  const players = teamsOf(game.start).map((team) => [sideOf(team), playerOf(game, team)] as const);
  return {
    rules: rules.name,
    pieces: String(pieces),
    teams: teams > 2 ? String(teams) : undefined,
    ...Object.fromEntries(players),
    names: game.names?.join(),
    sticks: hasRealSticks(game) ? "real" : undefined,
    flat: flatField(game.flat),
  };
}

export function gameFields(game: Game): Fields {
  const { start, events } = game;
  const usual = Position.start({ rules: start.rules, pieces: start.pieces, teams: start.teams });
  const throws = events.flatMap((event) => (event.move ? [] : event.throw));
  const moves = movesOf(events).map(({ move }) => move.notation);
  return {
    ...settingsFields(game),
    ...(start.equals(usual) ? {} : positionFields(start)),
    seed: game.seed?.toString(),
    throws: throws.join(" ") || undefined,
    moves: moves.join() || undefined,
  };
}
