/** One running copy of the engine: the other side of web/engine/host.h. */

export type Argument = number | bigint | string | number[];

export interface Progress {
  /** A message key. */
  stage: string;
  done: number;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(pointer: number): void;
}

type Container = Record<string, unknown> | unknown[];

const ERROR_MEMORY = 5; // YUT_ERROR_MEMORY
const SIZE_BYTES = 4;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The library makes no system call, but libc may link some in. Each answers ENOSYS. */
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 });

export class OutOfMemory extends Error {}

export class Instance {
  private exports!: Exports;
  private open: Container[] = [];

  static async start(
    module: WebAssembly.Module,
    onProgress?: (progress: Progress) => void,
  ): Promise<Instance> {
    const engine = new Instance();
    const { exports } = await WebAssembly.instantiate(module, {
      host: engine.host(onProgress),
      wasi_snapshot_preview1: NO_SYSTEM,
    });
    engine.exports = exports as unknown as Exports;
    engine.exports._initialize();
    return engine;
  }

  /** Growing the memory detaches older views of it, so none is kept. */
  get memory(): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer);
  }

  call(name: string, values: Argument[]): unknown {
    const result = {};
    const pointers: number[] = [];
    this.open = [result];
    try {
      const passed = values.map((value) =>
        typeof value === "number" || typeof value === "bigint"
          ? value
          : this.store(value, pointers),
      );
      const run = Reflect.get(this.exports, name) as (...values: (number | bigint)[]) => number;
      const status = run(...passed);
      if (status === ERROR_MEMORY) throw new OutOfMemory();
      if (status) throw new Error(`${name}: status ${status}`);
      return result;
    } finally {
      for (const pointer of pointers) this.exports.free(pointer);
    }
  }

  private store(value: string | number[], pointers: number[]): number {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const pointer = this.exports.malloc(SIZE_BYTES + bytes.length + 1);
    if (!pointer) throw new OutOfMemory();
    pointers.push(pointer);
    new DataView(this.memory.buffer).setUint32(pointer, bytes.length, true);
    this.memory.set(bytes, pointer + SIZE_BYTES);
    this.memory[pointer + SIZE_BYTES + bytes.length] = 0;
    return pointer;
  }

  private text(pointer: number): string {
    const memory = this.memory;
    return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
  }

  private put<Value>(key: number, value: Value): Value {
    const parent = this.open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent) parent[this.text(key)] = value;
    return value;
  }

  private host(onProgress?: (progress: Progress) => void): WebAssembly.ModuleImports {
    return {
      put_number: (key: number, value: number) => this.put(key, value),
      put_flag: (key: number, value: number) => this.put(key, value !== 0),
      put_text: (key: number, text: number) => this.put(key, this.text(text)),
      open_object: (key: number) => this.open.push(this.put(key, {})),
      open_list: (key: number) => this.open.push(this.put(key, [])),
      close_value: () => this.open.pop(),
      report_progress: (stage: number, done: number) =>
        onProgress?.({ stage: this.text(stage), done }),
    };
  }
}
