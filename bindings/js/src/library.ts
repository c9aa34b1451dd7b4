/** The copy of core.wasm that all but games and engines share. It holds no value between calls. */
import { InputError, type InputFault } from "./errors.js";
import { type Argument, type Callback, Instance } from "./instance.js";
import { loadModule } from "./load.js";
import type { LoggedThrow, Player, RuleKey, Words, WorkOptions } from "./types.js";

const module = await loadModule(new URL("./core.wasm", import.meta.url));

/** Another copy, with memory of its own. */
export function newInstance(): Instance {
  return new Instance(module);
}

let instance = newInstance();

/** WebAssembly never gives memory back, so a copy that has grown past this is dropped. */
const MOST_KEPT = 128 * 2 ** 20;

export function call(name: string, values: Argument[], callback?: Callback): unknown {
  try {
    return instance.call(name, values, callback);
  } finally {
    if (instance.memory.length > MOST_KEPT) instance = newInstance();
  }
}

export interface Result<Value> {
  value: Value;
  error?: InputFault;
}

/** The "value" of a call's result, unless it has met bad input. */
export function unwrap(result: unknown): unknown {
  const { value, error } = result as Result<unknown>;
  if (error) throw new InputError(error);
  return value;
}

export function valueOf(name: string, ...values: Argument[]): unknown {
  return unwrap(call(name, values));
}

/** Passes the library's reports of progress to the caller's function, if there is one. */
export function reporter({ progress }: WorkOptions): Callback {
  return (request) => {
    const { stage, done } = request as { stage: string; done: number };
    progress?.({ stage: valueOf("message", stage) as Words, done });
    return 0;
  };
}

/** Freezes a value and all that it holds. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (typeof part === "object") frozen(part);
  return Object.freeze(value);
}

interface Facts {
  version: string;
  flat: number;
  limits: Readonly<
    Record<
      "pieces" | "teams" | "throws" | "events" | "dicePieces" | "diceRolls" | "diceFaces",
      number
    >
  >;
  board: unknown;
  diceBoard: unknown;
  /** These three are in the order of their numbers in C. */
  ruleKeys: RuleKey[];
  throws: { en: LoggedThrow; ko: string }[];
  players: Player[];
}

export const facts = frozen(call("facts", []) as Facts);
