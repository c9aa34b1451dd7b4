import { flatChance, options, text, throwCode } from "./codes.js";
import { facts, type RulesData, valueOf } from "./library.js";
import type { Throw } from "./types.js";

/** A rule set, or any spelling of its name, such as "family,shortcuts=forced". */
export type RulesName = Rules | string;

const CHOICES = ["backdo", "bank", "freeShortcuts", "bonusTwice"] as const;
export type RuleChoice = (typeof CHOICES)[number];

/** One of the sixteen rule sets. Equal ones are the same object. */
export class Rules {
  static readonly all: readonly Rules[] = Object.freeze(
    facts.rules.map((data, code) => new Rules(data, code)),
  );

  /** "contest", or "family" and the keys that differ. */
  declare readonly name: string;
  declare readonly backdo: boolean;
  /** Throw first, and then spend the throws in any order. */
  declare readonly bank: boolean;
  /** A piece that starts on a junction may also go straight on. */
  declare readonly freeShortcuts: boolean;
  /** A capture with Yut or Mo earns a throw of its own. */
  declare readonly bonusTwice: boolean;
  /** Whether Nak may be entered. */
  declare readonly nak: boolean;
  /** What the sticks can show. */
  declare readonly throws: readonly Throw[];
  readonly #code: number;

  private constructor(data: RulesData, code: number) {
    this.#code = code;
    Object.freeze(Object.assign(this, data));
  }

  static parse(rules: RulesName = "family"): Rules {
    if (rules instanceof Rules) return rules;
    const known = Rules.all.find(({ name }) => name === rules);
    return known ?? Rules.parse(valueOf("read_rules", text("rules", rules)) as string);
  }

  /** @internal */
  get code(): number {
    return this.#code;
  }

  /** The rule set that differs in these choices. */
  with(changes: Partial<Record<RuleChoice, boolean>>): Rules {
    options(changes, ...CHOICES);
    const fits = (other: Rules) =>
      CHOICES.every((key) => other[key] === (changes[key] ?? this[key]));
    const found = Rules.all.find(fits);
    if (!found) throw new TypeError("each choice must be true or false");
    return found;
  }

  /** The chance of a throw, when each stick lands flat side up with chance `flat`. */
  chance(thrown: Throw, flat?: number): number {
    return valueOf("throw_chance", this.#code, throwCode(thrown), flatChance(flat)) as number;
  }

  toString(): string {
    return this.name;
  }

  toJSON(): string {
    return this.name;
  }
}
