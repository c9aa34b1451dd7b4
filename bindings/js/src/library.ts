/** The copy of core.wasm that all but the engine shares. It holds no value between calls. */
import { InputError, type InputFault } from "./errors.js";
import { type Argument, type Callback, Instance } from "./instance.js";
import { loadModule } from "./load.js";
import type { LoggedThrow, Player, Throw, Words, WorkOptions } from "./types.js";

const module = await loadModule(new URL("./core.wasm", import.meta.url));
let instance = new Instance(module);

/** WebAssembly never gives memory back, so a copy that has grown past this is dropped. */
const MOST_KEPT = 128 * 2 ** 20;

export function call(name: string, values: Argument[], callback?: Callback): unknown {
  try {
    return instance.call(name, values, callback);
  } finally {
    if (instance.memory.length > MOST_KEPT) instance = new Instance(module);
  }
}

export interface Result<Value> {
  value: Value;
  error?: InputFault;
}

/** The "value" of a call, unless it has met bad input. */
export function valueOf(name: string, ...values: Argument[]): unknown {
  const { value, error } = call(name, values) as Result<unknown>;
  if (error) throw new InputError(error);
  return value;
}

/** Passes the library's reports of progress to the caller's function, if there is one. */
export function reporter({ progress }: WorkOptions): Callback {
  return (request) => {
    const { stage, done } = request as { stage: string; done: number };
    progress?.({ stage: valueOf("message", stage) as Words, done });
    return 0;
  };
}

export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export interface RulesData {
  name: string;
  backdo: boolean;
  bank: boolean;
  freeShortcuts: boolean;
  bonusTwice: boolean;
  nak: boolean;
  throws: Throw[];
}

interface Facts {
  version: string;
  flat: number;
  limits: Readonly<
    Record<"pieces" | "throws" | "events" | "dicePieces" | "diceRolls" | "diceFaces", number>
  >;
  board: unknown;
  diceBoard: unknown;
  /** These three are in the order of their numbers in C. */
  rules: RulesData[];
  throws: { en: LoggedThrow; ko: string }[];
  players: Player[];
}

export const facts = frozen(call("facts", []) as Facts);
