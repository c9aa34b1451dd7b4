/** One running copy of a module: the other side of native/host.h. */
import { IllegalError, MemoryError, TableError, YutError } from "./errors.js";

/** Lists and text are copied in for the call. Bytes are copied in and stay. */
export type Argument = number | bigint | boolean | string | readonly number[] | Uint8Array;

/** Answers what C asks in the middle of a call. To stop the work, it throws. */
export type Callback = (request: unknown) => number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(pointer: number): void;
}

interface Call {
  open: (Record<string, unknown> | unknown[])[];
  callback?: Callback;
  /** What `callback` threw, which is thrown again once C has tidied up. */
  thrown?: { error: unknown };
}

/** By yut_status. */
const FAILURES: Partial<Record<number, () => Error>> = {
  2: () => new RangeError("an argument is out of range"),
  4: () => new IllegalError("the rules do not allow that"),
  5: () => new MemoryError("the work needs more memory than it may use"),
  8: () => new TableError("this is not a table, or it is cut or altered"),
  9: () => new TableError("this table is from a later release"),
};

const WORD = 4;
const MOST_BYTES = 2 ** 31 - 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The library makes no system call, but libc may link some in. Each answers ENOSYS. */
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 });

/** The library's keys that the package has other words for. The rest only change their case. */
const OWN_KEYS: Partial<Record<string, string>> = { from: "origin", to: "destination" };

function ownKey(key: string): string {
  return OWN_KEYS[key] ?? key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

export class Instance {
  readonly #exports: Exports;
  readonly #names = new Map<number, string>();
  readonly #keys = new Map<number, string>();
  #bytes = new Uint8Array();
  #call: Call = { open: [] };

  constructor(module: WebAssembly.Module) {
    const imports = { host: this.#host(), wasi_snapshot_preview1: NO_SYSTEM };
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#exports._initialize();
  }

  /** Growing the memory empties the older view of it. */
  get memory(): Uint8Array {
    if (!this.#bytes.length) this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    return this.#bytes;
  }

  call(name: string, values: Argument[], callback?: Callback): unknown {
    const [outer, result] = [this.#call, {}];
    const call: Call = (this.#call = { open: [result], callback });
    const copies: number[] = [];
    try {
      const run = Reflect.get(this.#exports, name) as (...values: unknown[]) => number;
      const status = run(...values.map((value) => this.#pass(value, copies)));
      if (call.thrown) throw call.thrown.error;
      if (status) throw FAILURES[status]?.() ?? new YutError(`${name} gave status ${status}`);
      return result;
    } finally {
      this.#call = outer;
      for (const pointer of copies) this.#exports.free(pointer);
    }
  }

  #pass(value: Argument, copies: number[]): unknown {
    if (value instanceof Uint8Array) return this.#storeBytes(value);
    if (typeof value !== "string" && typeof value !== "object") return value;
    const pointer =
      typeof value === "string" ? this.#storeBytes(encoder.encode(value)) : this.#storeList(value);
    copies.push(pointer);
    return pointer;
  }

  #allocate(size: number): number {
    const pointer = size <= MOST_BYTES && this.#exports.malloc(size);
    if (!pointer) throw new MemoryError("the input does not fit in WebAssembly's memory");
    return pointer;
  }

  #storeBytes(bytes: Uint8Array): number {
    const pointer = this.#allocate(WORD + bytes.length + 1);
    new Int32Array(this.memory.buffer, pointer).set([bytes.length]);
    this.memory.set(bytes, pointer + WORD);
    this.memory[pointer + WORD + bytes.length] = 0;
    return pointer;
  }

  #storeList(list: readonly number[]): number {
    const pointer = this.#allocate(WORD * (2 + list.length));
    const words = new Int32Array(this.memory.buffer, pointer);
    words[0] = list.length;
    words[1] = 0; // None has been taken yet.
    words.set(list, 2);
    return pointer;
  }

  #text(pointer: number): string {
    return decoder.decode(this.memory.subarray(pointer, this.memory.indexOf(0, pointer)));
  }

  #name(pointer: number): string {
    let name = this.#names.get(pointer);
    if (name === undefined) this.#names.set(pointer, (name = this.#text(pointer)));
    return name;
  }

  #key(pointer: number): string {
    let key = this.#keys.get(pointer);
    if (key === undefined) this.#keys.set(pointer, (key = ownKey(this.#text(pointer))));
    return key;
  }

  #put<Value>(key: number, value: Value): Value {
    const parent = this.#call.open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent) parent[this.#key(key)] = value;
    return value;
  }

  #callBack(): number {
    const call = this.#call;
    const { request } = call.open.at(-1) as { request: unknown };
    try {
      if (!call.thrown) return call.callback?.(request) ?? 0;
    } catch (error) {
      call.thrown = { error };
    }
    return -1;
  }

  #host(): WebAssembly.ModuleImports {
    return {
      put_number: (key: number, value: number) => this.#put(key, value),
      put_seed: (key: number, value: bigint) => this.#put(key, BigInt.asUintN(64, value)),
      put_flag: (key: number, value: number) => this.#put(key, value !== 0),
      put_name: (key: number, name: number) => this.#put(key, this.#name(name)),
      put_text: (key: number, text: number) => this.#put(key, this.#text(text)),
      open_object: (key: number) => this.#call.open.push(this.#put(key, {})),
      open_list: (key: number) => this.#call.open.push(this.#put(key, [])),
      close_value: () => this.#call.open.pop(),
      call_back: () => this.#callBack(),
    };
  }
}
