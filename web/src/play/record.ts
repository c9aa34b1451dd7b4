/** A game as its link holds it: every throw, and every move made so far. */
import type { Game, Move, Toss } from "../engine/calls";
import { ask, facts } from "../engine/quick";
import { cutShort, type Input, located, pieceCount, wholeNumber } from "../input";
import type { Fields } from "../link";
import { sticksFor } from "../parts/sticks";
import { t, throwsText } from "../words";

export const YOU = 0;
const LARGEST_SEED = 2n ** 64n - 1n;

type Step = Pick<Move, "from" | "to">;

export interface GameRecord {
  pieces: Input<number>;
  seed: bigint;
  /** One for each move, and one more while a move is due. */
  throws: number[];
  moves: Step[];
  problem?: string;
}

const OFF_BOARD = new Map([
  [facts.yut.start, "w"],
  [facts.yut.end, "f"],
]);
const placeWord = (place: number) => OFF_BOARD.get(place) ?? String(place);
const PLACES = new Map(
  [...OFF_BOARD.keys(), ...facts.yut.squares.map(({ place }) => place)].map((place) => [
    placeWord(place),
    place,
  ]),
);

function moveWord({ from, to }: Step): string {
  return `${placeWord(from)}-${placeWord(to)}`;
}

function readMoves(text: string): Input<Step[]> {
  const value: Step[] = [];
  for (const word of text.match(/[^\s,]+/g) ?? []) {
    const [from, to, ...rest] = word
      .toLowerCase()
      .split("-")
      .map((name) => PLACES.get(name));
    if (from === undefined || to === undefined || rest.length)
      return { value, problem: t("page.play.bad-move", value.length + 1, cutShort(word)) };
    value.push({ from, to });
  }
  return { value };
}

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function readRecord(fields: Fields, spareSeed: string): GameRecord {
  const pieces = pieceCount(fields.pieces, facts.yut.mostPieces, facts.yut.mostPieces);
  const seed = wholeNumber("seed", fields.seed ?? spareSeed, 0n, LARGEST_SEED);
  const throws = located("throws", ask("read_throws", fields.throws ?? ""));
  const moves = readMoves(fields.moves ?? "");
  const due = throws.value.length - moves.value.length;
  const unequal =
    due === 0 || due === 1
      ? undefined
      : t("page.play.unequal", throws.value.length, moves.value.length);
  const problem = seed.problem ?? throws.problem ?? moves.problem ?? unequal;
  return { pieces, seed: seed.value, throws: throws.value, moves: moves.value, problem };
}

/** The engine stops at whatever the rules do not allow, so its game is then the shorter. */
export function illegality({ throws, moves }: GameRecord, game: Game): string | undefined {
  const played = game.turns.length;
  const refused = moves[played];
  if (game.winner !== undefined && throws.length > played) return t("page.play.after-end", played);
  return refused && t("page.play.illegal", played + 1, moveWord(refused));
}

export function recordFields({ pieces, seed, throws, moves }: GameRecord): Fields {
  return {
    pieces: String(pieces.value),
    seed: String(seed),
    throws: throwsText(throws, "en"),
    moves: moves.map(moveWord).join(),
  };
}

/** The game as it stood with `throws` throws and `moves` moves made. */
export function cutTo(record: GameRecord, throws: number, moves: number): GameRecord {
  return { ...record, throws: record.throws.slice(0, throws), moves: record.moves.slice(0, moves) };
}

/** Takes back your last move or typed throw. A throw that the page made would only come again. */
export function undone(
  record: GameRecord,
  game: Game,
  realSticks: boolean,
): GameRecord | undefined {
  const made = record.moves.length;
  if (realSticks && record.throws.length > made) return cutTo(record, made, made);
  if (realSticks && made && game.turns.at(-1)?.move.team !== YOU)
    return cutTo(record, made - 1, made - 1);
  const last = game.turns.findLastIndex(({ move }) => move.team === YOU);
  return last < 0 ? undefined : cutTo(record, last + 1, last);
}

export function nextToss({ seed, throws }: GameRecord): Toss {
  return ask("toss", seed, throws.length);
}

/** How the sticks lie: as the seed tossed them, unless the throw was typed. */
export function lastToss({ seed, throws }: GameRecord): Toss | undefined {
  const thrown = throws.at(-1);
  if (thrown === undefined) return undefined;
  const tossed = ask("toss", seed, throws.length - 1);
  return tossed.thrown === thrown ? tossed : { thrown, sticks: sticksFor(thrown) };
}
