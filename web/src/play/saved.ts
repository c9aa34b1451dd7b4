/** A game as its link holds it: its settings, every throw, and every move made so far. */
import {
  Game,
  IllegalError,
  LIMITS,
  type Player,
  Position,
  readThrows,
  Sticks,
  type Throw,
} from "yutnori/core";
import {
  cutShort,
  firstProblem,
  type Input,
  oneOf,
  pieceCount,
  reading,
  readRules,
  twoTeams,
  wholeNumber,
} from "../input";
import { type Fields, linkTo } from "../link";
import { stepsOf } from "../parts/game-moves";
import { rulesName } from "../parts/rules";
import { t } from "../words";

const LARGEST_SEED = 2n ** 64n - 1n;
const OPPONENTS = ["best", "hard", "medium", "easy", "capture", "random", "human"] as const;

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function readFlat(text: string | undefined): Input<number | undefined> {
  const value = Number(text);
  if (value > 0 && value < 1) return { value };
  return { value: undefined, problem: text && t("play.bad-flat", cutShort(text)) };
}

function readTeams({ teams = "2", c, d }: Fields): Input<bigint> {
  const count = wholeNumber("teams", teams, 2n, BigInt(LIMITS.teams));
  if (count.problem) return count;
  return twoTeams(count, (c ?? d) === undefined ? Number(count.value) : LIMITS.teams, 2n);
}

function readStart(fields: Fields): Input<Position> {
  const rules = readRules(fields.rules);
  const pieces = pieceCount(fields.pieces, LIMITS.pieces, LIMITS.pieces);
  const first = oneOf("first", fields.first, ["A", "B"]);
  const usual = Position.start({ rules: rules.value, pieces: pieces.value });
  const given = readPosition(fields.position, usual);
  const { a, b, memories, bank, owed } = given.value;
  const [mine, theirs] = first.value === "A" ? [a, b] : [b, a];
  const value = Position.from({
    rules: rules.value,
    a: mine,
    b: theirs,
    memories,
    bank,
    owed,
    turn: first.value,
  });
  return { value, problem: firstProblem(readTeams(fields), rules, pieces, first, given) };
}

export function readPosition(text: string | undefined, usual: Position): Input<Position> {
  const line = text?.replace(/[\s#]/g, " ").trim();
  if (!line) return { value: usual };
  const given = reading("position", () => Position.parse(line, { rules: usual.rules }), usual);
  return twoTeams(given, given.value.teams, usual);
}

/** Makes the next throw whenever one is due, and otherwise the next move. Returns what is wrong. */
function replay(game: Game, throws: Throw[], moves: string[]): string | undefined {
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

/** With a problem, the game is as much of it as could be read. */
export function readGame(fields: Fields, spareSeed = "0"): Input<Game> {
  const start = readStart(fields);
  const seed = wholeNumber("seed", fields.seed ?? spareSeed, 0n, LARGEST_SEED);
  const opponent = oneOf("b", fields.b, OPPONENTS);
  const flat = readFlat(fields.flat);
  const { rules } = start.value;
  const throws = reading("throws", () => readThrows(fields.throws ?? "", { rules }), []);
  const players = ["human", opponent.value] as const;
  const game = new Game({ position: start.value, seed: seed.value, flat: flat.value, players });
  const problem =
    firstProblem(start, seed, opponent, flat, throws) ??
    replay(game, throws.value, fields.moves?.match(/[^\s,]+/g) ?? []);
  return { value: game, problem };
}

export function opponentOf(game: Game): Player {
  return game.players?.[1] ?? "best";
}

/** The fields that change as a game is played, as they stood after `count` of its events. */
export function playFields(game: Game, count = Infinity): Fields {
  const events = game.events.slice(0, count);
  return {
    pieces: String(game.start.pieces),
    seed: game.seed?.toString(),
    throws: events.flatMap((event) => (event.move ? [] : event.throw)).join(" "),
    moves: events.flatMap(({ move }) => move?.notation ?? []).join(),
  };
}

/** Those, and its settings. */
export function gameFields(game: Game, count = Infinity): Fields {
  const { start, flat } = game;
  const usual = Position.start({ rules: start.rules, pieces: start.pieces }).toString();
  return {
    rules: start.rules.name,
    b: opponentOf(game),
    flat: flat === new Sticks().flat ? undefined : String(flat),
    position: start.toString() === usual ? undefined : start.toString(),
    first: start.turn === "B" ? "B" : undefined,
    ...playFields(game, count),
  };
}

export function reviewLink(game: Game): string {
  return linkTo("review", { record: game.toString() });
}

export function describeGame(game: Game): string {
  const { winner, rules, pieces } = game.position;
  const state = winner ? t("play.wins", winner) : t("play.unfinished");
  const settings = t("rules.summary", rulesName(rules), pieces);
  return t(
    "play.summary",
    settings,
    t(`player.${opponentOf(game)}`),
    stepsOf(game.events).length,
    state,
  );
}
