import { flatChance, options, refuse, text, throwCode } from "./codes.js";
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
    if (typeof rules !== "string")
      refuse("rules", rules, 'a name, such as "family,backdo=off", or a Rules', true);
    const known = Rules.all.find(({ name }) => name === rules);
    return known ?? Rules.parse(valueOf("read_rules", rules) as string);
  }

  /** @internal Also reads the plain copy of a rule set that `postMessage` makes. */
  static restore(copy: RulesName | { name: string } | undefined): Rules {
    if (typeof copy !== "object" || copy instanceof Rules || !("name" in Object(copy)))
      return Rules.parse(copy as RulesName | undefined);
    const rules = Rules.parse(text("the rules' name", copy.name));
    for (const [key, value] of Object.entries(copy))
      if (JSON.stringify(value) !== JSON.stringify(Reflect.get(rules, key)))
        refuse(`rules.${key}`, value, `what "${rules.name}" has; change rules with with()`, true);
    return rules;
  }

  /** @internal */
  get code(): number {
    return this.#code;
  }

  /** The rule set that differs in these choices. */
  with(changes: Partial<Record<RuleChoice, boolean>>): Rules {
    options(changes, ...CHOICES);
    const fits = (other: Rules) =>
      CHOICES.every(
        (key) => other[key] === (changes[key] === undefined ? this[key] : changes[key]),
      );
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
