/** The functions that web/engine exports, and what they return. */

export type Language = "en" | "ko";
export type Words = Record<Language, string>;
export type Team = 0 | 1;

/** The places of A's pieces, then of B's. */
export type Places = [number[], number[]];

export interface Square {
  place: number;
  x: number;
  y: number;
  label: number;
  /** Where one step from here leads. */
  next: number;
  name?: Words;
}

export interface Layout {
  /** The two places off the board. */
  start: number;
  end: number;
  mostPieces: number;
  squares: Square[];
}

export interface Toss {
  thrown: number;
  /** A bit for each stick that lies flat side up. */
  sticks: number;
}

export interface Facts {
  yut: Layout;
  dice: Layout;
  throws: (Toss & { name: Words })[];
  diceFaces: number;
  contestPieces: number;
  contestRolls: number;
}

export interface Reading<Value> {
  values: Value[];
  error?: { line: number; column: number; cause: Words };
}

export interface Case {
  pieces: number;
  throws: number[];
  board: Places;
}

export interface Travel {
  from: number;
  to: number;
  /** The places stepped on, `to` last. */
  route: number[];
  sentence: Words;
}

export interface Move extends Travel {
  team: Team;
  thrown: number;
  carried: number;
  captured: number;
}

export interface History {
  start: Places;
  turns: { move: Move; after: Places }[];
}

export interface Verdict extends History {
  possible: boolean;
  reason: Words;
  nearest: { board: Places; sentence: Words }[];
  nearestExact: boolean;
}

export interface DiceMove extends Travel {
  piece: number;
  roll: number;
  points: number;
}

export interface DicePlay {
  score: number;
  complete: boolean;
  /** Why the move after `moves` is illegal. */
  fault?: Words;
  moves: DiceMove[];
}

export interface Choice {
  move: Move;
  /** The chance of the team that moves. */
  win: number;
}

export interface Game extends History {
  turns: (Choice & { best: Choice; after: Places })[];
  mover: Team;
  winner?: Team;
  exact: boolean;
  /** Best first; none while a throw is due. */
  choices: Choice[];
  /** Team A's view of the turns so far. */
  review: Record<"start" | "end" | "luck" | "givenAway" | "received", number> & {
    costly: number[];
  };
}

/** These take no noticeable time, so the page makes them itself. */
export interface QuickCalls {
  facts(): Facts;
  message(key: string): { text: Words };
  read_throws(text: string): Reading<number>;
  read_squares(text: string, pieces: number): Reading<number>;
  read_rolls(text: string): Reading<number>;
  read_plan(text: string, pieces: number, rolls: number): Reading<number>;
  read_cases(text: string): Reading<Case>;
  dice_follow(pieces: number, rolls: number[], plan: number[]): DicePlay;
  toss(seed: bigint, index: number): Toss;
}

/** These search, so a worker makes them. */
export interface SlowCalls {
  check(pieces: number, throws: number[], a: number[], b: number[], memory: number): Verdict;
  check_file(text: string, count: number, memory: number): { answers: boolean[] };
  dice_best(pieces: number, rolls: number[], memory: number): DicePlay;
  play(pieces: number, throws: number[], places: number[]): Game;
}
