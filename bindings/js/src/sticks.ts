/** Seeded throws of the four sticks. */
import { flatChance, options, randomSeed, seedCode, whole } from "./codes.js";
import { valueOf } from "./library.js";
import { Rules, type RulesName } from "./rules.js";
import type { Seed, Throw } from "./types.js";

export interface Toss {
  readonly throw: Throw;
  /** Whether each stick lies flat side up. The first is the marked one. */
  readonly flatSides: readonly boolean[];
}

/** Four sticks. A seed gives the same throws everywhere, as in `yut play --seed`. */
export class Sticks {
  readonly rules: Rules;
  readonly seed: bigint;
  /** The chance that one stick lands flat side up. */
  readonly flat: number;
  #thrown = 0;

  constructor(how: { seed?: Seed; rules?: RulesName; flat?: number } = {}) {
    const { seed = randomSeed(), rules, flat } = options(how, "seed", "rules", "flat");
    this.rules = Rules.parse(rules);
    this.seed = seedCode(seed);
    this.flat = flatChance(flat);
    Object.freeze(this);
  }

  /** The next throw. */
  throw(): Throw {
    return this.at(this.#thrown++).throw;
  }

  /** Toss number `index`, from 0, whatever has been thrown. */
  at(index: number): Toss {
    whole("index", index, 0, Number.MAX_SAFE_INTEGER);
    return valueOf("toss", this.rules.code, this.flat, this.seed, index) as Toss;
  }
}
