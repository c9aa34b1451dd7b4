/** Dice Yut: the best score for rolls that are known in advance. */
import { list, memoryLimit, options, whole } from "./codes.js";
import { call, facts, reporter, type Result } from "./library.js";
import { readPlan, readRolls } from "./read.js";
import type { Words, WorkOptions } from "./types.js";

export interface DiceMove {
  /** From 1. */
  readonly piece: number;
  readonly roll: number;
  /** "start", "goal", or a name from DICE_BOARD. */
  readonly origin: string;
  readonly destination: string;
  readonly route: readonly string[];
  readonly points: number;
  readonly description: Words;
}

export interface DicePlay {
  readonly rolls: readonly number[];
  readonly score: number;
  /** Fewer than the rolls if every piece reaches the goal early. */
  readonly moves: readonly DiceMove[];
  /** False for a plan that is too short, or illegal. */
  readonly complete: boolean;
  /** Why the plan's move after `moves` is illegal. */
  readonly fault?: Words;
}

export interface DiceOptions extends WorkOptions {
  /** 4 by default. */
  pieces?: number;
  /** A piece for each roll, to be scored in place of the best plan. */
  plan?: string | Iterable<number>;
}

type PlayData = Pick<DicePlay, "rolls" | "score" | "moves"> & {
  fault?: string;
  description?: Words;
};

function playFrom(result: unknown): DicePlay {
  const { fault, description, ...play } = (result as Result<PlayData>).value;
  const isIllegal = fault && fault !== "incomplete";
  return { ...play, complete: !fault, ...(isIllegal && { fault: description }) };
}

/** The best play of these rolls, or the play of a plan. */
export function dice(rolls: string | Iterable<number>, how: DiceOptions = {}): DicePlay {
  const { pieces = 4, plan, maxMemory } = options(how, "pieces", "plan", "progress", "maxMemory");
  const { dicePieces, diceRolls, diceFaces } = facts.limits;
  whole("pieces", pieces, 1, dicePieces);
  const given = typeof rolls === "string" ? readRolls(rolls) : list("rolls", rolls, diceRolls);
  const rolled = given.map((roll) => whole("roll", roll, 1, diceFaces));
  whole("the number of rolls", rolled.length, 1, diceRolls);
  const limit = memoryLimit(maxMemory);
  if (plan === undefined)
    return playFrom(call("dice_best", [pieces, rolled, limit], reporter(how)));
  const listed = typeof plan === "string" ? readPlan(plan, { pieces, rolls: rolled.length }) : plan;
  const planned = list("plan", listed, rolled.length).map((one) => whole("piece", one, 1, pieces));
  return playFrom(call("dice_follow", [pieces, rolled, planned]));
}
