/** Rule sets, which the library's one table of keys describes. */
import * as codes from "./codes.js";
import { facts, frozen, valueOf } from "./library.js";
import type { MoveKey } from "./move.js";
import type { Place, RuleKey, Throw } from "./types.js";

/** A rule set, or any spelling of its name, such as "common,shortcuts=forced". */
export type RulesName = Rules | string;

/** The keys that a Rules also has as true or false, and the value that is true. */
const FLAGS = {
  backdo: ["backdo", "on"],
  bank: ["bank", "on"],
  freeShortcuts: ["shortcuts", "free"],
  bonusTwice: ["bonus", "twice"],
} as const;
export type RuleChoice = keyof typeof FLAGS;

/** New values for some keys, such as `{ way: "fixed" }`, or for the flags: `{ bank: false }`. */
export type RuleChanges = Readonly<Partial<Record<string, string | boolean>>>;

/** A piece on `square` that Backdo takes back to `cameFrom`. */
export interface Memory {
  readonly square: number;
  readonly cameFrom: number;
}

const KEY_NAMES = facts.ruleKeys.map(({ name }) => name);
const byCode = new Map<number, Rules>();
const byName = new Map<string, Rules>();
let everyOne: readonly Rules[] | undefined;

/** The numbers of a key and of its new value. */
function changeCodes(given: string, value: string | boolean): [number, number] {
  const isFlag = given in FLAGS && (typeof value === "boolean" || !KEY_NAMES.includes(given));
  const [name, whenTrue] = isFlag ? FLAGS[given as RuleChoice] : [given];
  const key = KEY_NAMES.indexOf(name);
  const values = facts.ruleKeys[key]?.values.map((each) => each.name) ?? [];
  const choices = isFlag ? values.map((each) => each === whenTrue) : values;
  return [key, codes.oneOf(given, value, choices)];
}

/** A rule set: one value for each key. Equal ones are the same object. */
export class Rules {
  /** Each key, as a question for a family, with the values that it can take. */
  static readonly keys: readonly RuleKey[] = facts.ruleKeys;

  /** "common", "contest", or "family" and the keys that differ. */
  declare readonly name: string;
  /** The value of each key. Those about Backdo are left out if there is none. */
  declare readonly choices: Readonly<Partial<Record<string, string>>>;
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
  /** Each memory that a piece can have. */
  declare readonly memories: readonly Memory[];
  readonly #code: number;

  private constructor(code: number) {
    this.#code = code;
    Object.assign(this, valueOf("rules_describe", code));
    for (const [flag, [key, whenTrue]] of Object.entries(FLAGS))
      Object.assign(this, { [flag]: this.choices[key] === whenTrue });
    frozen(this);
    byCode.set(code, this);
    byName.set(this.name, this);
  }

  static #of(code: unknown): Rules {
    return byCode.get(code as number) ?? new Rules(code as number);
  }

  /** Every rule set. */
  static get all(): readonly Rules[] {
    everyOne ??= Object.freeze((valueOf("rules_all") as number[]).map((code) => Rules.#of(code)));
    return everyOne;
  }

  /** The rule set with this name. */
  static parse(rules: RulesName = "family"): Rules {
    if (rules instanceof Rules) return rules;
    if (typeof rules !== "string")
      codes.refuse("rules", rules, 'a name, such as "family,backdo=off", or a Rules', true);
    return byName.get(rules) ?? Rules.#of(valueOf("read_rules", rules));
  }

  /** @internal Also reads the plain copy of a rule set that `postMessage` makes. */
  static restore(copy: RulesName | { name: string } | undefined): Rules {
    if (typeof copy !== "object" || copy instanceof Rules || !("name" in Object(copy)))
      return Rules.parse(copy as RulesName | undefined);
    const rules = Rules.parse(codes.text("the rules' name", copy.name));
    for (const [key, value] of Object.entries(copy))
      if (JSON.stringify(value) !== JSON.stringify(Reflect.get(rules, key)))
        codes.refuse(`rules.${key}`, value, `what "${rules.name}" has; see with()`, true);
    return rules;
  }

  /** @internal */
  get code(): number {
    return this.#code;
  }

  /** The rule set that differs in these keys. */
  with(changes: RuleChanges): Rules {
    codes.options(changes, ...new Set([...KEY_NAMES, ...Object.keys(FLAGS)]));
    // In the keys' order, since those about Backdo hold a value only once there is one.
    const wanted = Object.entries(changes)
      .flatMap(([key, value]) => (value === undefined ? [] : [changeCodes(key, value)]))
      .sort(([first], [second]) => first - second);
    const code = wanted.reduce(
      (sofar, change) => valueOf("rules_with", sofar, ...change) as number,
      this.#code,
    );
    const rules = Rules.#of(code);
    for (const [key, value] of wanted) {
      const { name = "", values = [] } = facts.ruleKeys[key] ?? {};
      if (rules.choices[name] !== values[value]?.name)
        throw new RangeError(`${name}=${values[value]?.name ?? ""} cannot hold in ${rules.name}`);
    }
    return rules;
  }

  /** The chance of a throw, when each stick lands flat side up with chance `flat`. */
  chance(thrown: Throw, flat?: number): number {
    const values = [codes.throwCode(thrown), codes.flatChance(flat)];
    return valueOf("throw_chance", this.#code, ...values) as number;
  }

  /** Where a throw can take a piece that has no memory, the shortcut first. */
  destinations(origin: Place, thrown: Throw): Place[] {
    const values = [codes.placeCode(origin), codes.throwCode(thrown)];
    return valueOf("rules_destinations", this.#code, ...values) as Place[];
  }

  /** The places that a move steps on, its destination last. */
  route(move: MoveKey): Place[] {
    return valueOf("rules_route", this.#code, codes.moveCodes(move)) as Place[];
  }

  toString(): string {
    return this.name;
  }

  toJSON(): string {
    return this.name;
  }
}
