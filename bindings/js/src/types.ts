/** The small types that every part shares. */

/** In the order of play. */
export type Team = "A" | "B" | "C" | "D";

/** A value for each team that plays. */
export interface ByTeam<Value> {
  readonly A: Value;
  readonly B: Value;
  readonly C?: Value;
  readonly D?: Value;
}

/** A square from 0 to 28, waiting or finished. */
export type Place = number | "w" | "f";

export type Throw = "Do" | "Gae" | "Gul" | "Yut" | "Mo" | "Backdo" | "Nak";

/** A throw in the log of a board check, where `?` is one that someone forgot. */
export type LoggedThrow = Throw | "?";

/** A throw's name, or any other spelling that the program reads, such as "geol" or "걸". */
export type ThrowSpelling = Throw | (string & {});

export type Level = "random" | "capture" | "easy" | "medium" | "hard" | "best";
export type Player = Level | "human";

/** A whole number from 0 to 2⁶⁴ − 1. */
export type Seed = number | bigint;

/** The same text in English and Korean. */
export interface Words {
  readonly en: string;
  readonly ko: string;
}

export type Language = keyof Words;

/** One value of a key, such as "remembered". */
export interface RuleValue {
  readonly name: string;
  readonly description: Words;
}

/** One point on which house rules differ, such as "way". */
export interface RuleKey {
  readonly name: string;
  readonly question: Words;
  readonly values: readonly RuleValue[];
}

export interface Progress {
  readonly stage: Words;
  /** From 0 to 1 within the stage. */
  readonly done: number;
}

export interface WorkOptions {
  /** Called now and then. To cancel, throw from it: the call then throws the same. */
  progress?: (progress: Progress) => void;
  /** In bytes. WebAssembly allows 2 GB at most. */
  maxMemory?: number;
}
