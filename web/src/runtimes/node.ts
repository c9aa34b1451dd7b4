/** The parts of Node.js that contest programs use to read and to print. */
import { RunEnded, type Streams } from "./guest";

type Listener = (...values: never[]) => unknown;

class Emitter {
  private listeners: { event: string; listener: Listener; once: boolean }[] = [];

  on(event: string, listener: Listener, once = false): this {
    this.listeners.push({ event, listener, once });
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter(
      (one) => one.event !== event || one.listener !== listener,
    );
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const one of this.listeners.filter((each) => each.event === event)) {
      if (one.once) this.off(event, one.listener);
      one.listener.apply(this, values as never[]);
    }
  }
}

class Buffer extends Uint8Array {
  static alloc = (size: number) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (parts: Buffer[]) => new Buffer(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

function bufferOf(data: string | ArrayLike<number>): Buffer {
  return new Buffer(typeof data === "string" ? new TextEncoder().encode(data) : data);
}
Object.defineProperty(Buffer, "from", { value: bufferOf });

class Input extends Emitter {
  readonly fd = 0;
  private readonly bytes: Buffer;
  private at = 0;
  private asText = false;
  private isFlowing = false;

  constructor(
    text: string,
    private readonly streams: Streams,
  ) {
    super();
    this.bytes = bufferOf(text);
  }

  take(most = Infinity): Buffer {
    this.streams.leftInput = false;
    const part = new Buffer(this.bytes.subarray(this.at, this.at + most));
    this.at += part.length;
    return part;
  }

  read(): Buffer | string | null {
    const rest = this.take();
    if (!rest.length) return null;
    return this.asText ? rest.toString() : rest;
  }

  setEncoding(): this {
    this.asText = true;
    return this;
  }

  override on(event: string, listener: Listener, once?: boolean): this {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, listener, once);
  }

  resume(): this {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    setTimeout(() => {
      this.emit("readable");
      const rest = this.read();
      if (rest) this.emit("data", rest);
      setTimeout(() => ["end", "close"].forEach((event) => this.emit(event)));
    });
    return this;
  }

  pause(): this {
    return this;
  }

  async *[Symbol.asyncIterator]() {
    yield await Promise.resolve(this.read() ?? "");
  }
}

/** As in Node.js, the lines of one chunk all arrive together, even after `close`. */
class LineReader extends Emitter {
  private isClosed = false;
  private answer?: (line: string) => void;

  constructor(
    input: Input,
    private readonly output?: { write(text: string): unknown },
  ) {
    super();
    input.on("data", (chunk: Buffer | string) => {
      for (const line of chunk.toString().replace(/\n$/, "").split("\n")) {
        const { answer } = this;
        this.answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  question(prompt: string, answer?: (line: string) => void): Promise<string> {
    this.output?.write(prompt);
    return new Promise((settle) => (this.answer = answer ?? settle));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    this.on("line", (line: string) => lines.push(line));
    const closed = new Promise((settle) => this.on("close", settle));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}

function inspect(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value)) return value.length ? `[ ${value.map(inspect).join(", ")} ]` : "[]";
  return String(value);
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || !rest.length) return values.map(inspect).join(" ");
  const filled = first.replace(/%[sdif%]/g, (slot) => {
    if (slot === "%%") return "%";
    return rest.length ? inspect(rest.shift()) : slot;
  });
  return [filled, ...rest.map(inspect)].join(" ");
}

function fileSystem(stdin: Input, streams: Streams) {
  const DESCRIPTORS: Partial<Record<string, number>> = { "/dev/stdin": 0, "/dev/stdout": 1 };
  const open = (file: string | number) => {
    const descriptor = typeof file === "number" ? file : DESCRIPTORS[file];
    if (descriptor !== undefined) return descriptor;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  };
  const write = (file: string | number, data: string | Uint8Array) => {
    streams.write(open(file) === 1 ? 1 : 2, data);
    return data.length;
  };
  return {
    openSync: open,
    existsSync: (file: string) => file in DESCRIPTORS,
    writeSync: write,
    writeFileSync: write,
    createReadStream: (file: string) => (open(file), stdin),
    readFileSync(file: string | number, options?: string | { encoding?: string }) {
      open(file);
      const rest = stdin.take();
      return (typeof options === "object" ? options.encoding : options) ? rest.toString() : rest;
    },
    readSync(_descriptor: number, into: Uint8Array, at = 0, most = into.length - at) {
      const part = stdin.take(most);
      into.set(part, at);
      return part.length;
    },
  };
}

function processFor(stdin: Input, streams: Streams) {
  const writer = (fd: 1 | 2) => ({
    fd,
    write(data: string | Uint8Array, done?: unknown) {
      streams.write(fd, data);
      if (typeof done === "function") setTimeout(done);
      return true;
    },
  });
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: writer(1),
    stderr: writer(2),
    platform: "linux",
    argv: ["node", "/solution.js"],
    env: {},
    exitCode: 0,
    cwd: () => "/",
    openStdin: () => stdin.resume(),
    nextTick: (call: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => call(...values)),
    /** As when nothing is left to do. */
    end(status?: number): void {
      const code = status ?? process.exitCode;
      process.emit("exit", code);
      streams.finish(code ? "RE" : "AC", code);
    },
    exit(status?: number): never {
      process.end(status);
      throw new RunEnded();
    },
  });
  return process;
}

export function nodeFor(
  input: string,
  streams: Streams,
): { require: (name: string) => unknown; globals: object; end: () => void } {
  const stdin = new Input(input, streams);
  const process = processFor(stdin, streams);
  const printer =
    (fd: 1 | 2) =>
    (...values: unknown[]) =>
      streams.write(fd, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const console = { ...globalThis.console, log, info: log, debug: log, error, warn: error };
  const readline = {
    createInterface: (options?: { output?: typeof process.stdout }) =>
      new LineReader(stdin, options?.output),
  };
  const join = (...parts: string[]) => parts.join("/").replace(/\/+/g, "/");
  const once = (from: Emitter, event: string) =>
    new Promise((settle) => from.once(event, (...values) => settle(values)));
  const modules = new Map<string, unknown>(
    Object.entries({
      fs: fileSystem(stdin, streams),
      readline,
      "readline/promises": readline,
      process,
      console,
      buffer: { Buffer },
      events: Object.assign(Emitter, { EventEmitter: Emitter, once }),
      os: { EOL: "\n", platform: () => "linux" },
      path: { join, resolve: join, sep: "/" },
      util: { format, inspect },
      assert: (holds: unknown) => {
        if (!holds) throw new Error("Assertion failed");
      },
    }),
  );
  // Editors add imports that a program never uses, so one that is missing fails only in use.
  const missing = (name: string) => {
    const refuse = () => {
      throw new Error(
        `The page has no module '${name}'. It has: ${[...modules.keys()].join(", ")}`,
      );
    };
    const stand: object = new Proxy(function () {}, {
      get: () => stand,
      apply: refuse,
      construct: refuse,
    });
    return stand;
  };
  return {
    require: (name) => modules.get(name.replace(/^node:/, "")) ?? missing(name),
    globals: { process, console, Buffer, global: globalThis },
    end: () => process.end(),
  };
}
