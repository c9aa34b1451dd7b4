/** Runs what clang.ts compiled, as a new instance each time. Its system has the three standard
 * streams and a clock, and no files. */
import { type Ending, MEMORY_LIMIT, type RunnerCalls, serve, Streams } from "./guest";

const ERRNO = { success: 0, badDescriptor: 8, notSupported: 52, cannotSeek: 70 };
const MOST_FRAMES = 12;

class Exit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

class Thrown extends Error {}

/** What the C library lacks here. As on a judge, `freopen` of a missing file closes the input, and
 * what is written to another file is never seen. */
function libraryFor(diverted: Set<number>, memory: () => ArrayBuffer) {
  const text = (at: number) => {
    const bytes = new Uint8Array(memory(), at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const freopen = (path: number, mode: number, stream: number) => {
    if (!path || text(path).startsWith("/dev/std")) return stream;
    const reads = text(mode).startsWith("r");
    diverted.add(reads ? 0 : 1);
    return reads ? 0 : stream;
  };
  const thrown = () => {
    throw new Thrown("terminate called after throwing an exception");
  };
  return {
    __wrap_freopen: freopen,
    __cxa_allocate_exception: thrown,
    __cxa_throw: thrown,
    system: () => -1,
  };
}

function systemFor(input: Uint8Array, streams: Streams, memory: () => ArrayBuffer) {
  const view = () => new DataView(memory());
  const diverted = new Set<number>();
  let unread = input;

  /** Moves bytes for each of a call's buffers, and stores how many were moved. */
  const transfer = (
    move: (buffer: Uint8Array) => number,
    [list = 0, count = 0, total = 0]: number[],
  ) => {
    let moved = 0;
    for (let at = list; at < list + 8 * count; at += 8)
      moved += move(
        new Uint8Array(memory(), view().getUint32(at, true), view().getUint32(at + 4, true)),
      );
    view().setUint32(total, moved, true);
    return ERRNO.success;
  };
  const read = (buffer: Uint8Array) => {
    const part = unread.subarray(0, buffer.length);
    streams.leftInput = false;
    buffer.set(part);
    unread = unread.subarray(part.length);
    return part.length;
  };
  const nothing = (count: number, size: number) => {
    for (const at of [count, size]) view().setUint32(at, 0, true);
    return ERRNO.success;
  };
  const calls = {
    args_sizes_get: nothing,
    args_get: () => ERRNO.success,
    environ_sizes_get: nothing,
    fd_prestat_get: () => ERRNO.badDescriptor,
    fd_seek: () => ERRNO.cannotSeek,
    fd_close: () => ERRNO.success,
    fd_read: (fd: number, ...rest: number[]) =>
      fd || diverted.has(0) ? ERRNO.badDescriptor : transfer(read, rest),
    fd_write(fd: number, ...rest: number[]) {
      if (fd !== 1 && fd !== 2) return ERRNO.badDescriptor;
      const write = (buffer: Uint8Array) => {
        if (!diverted.has(fd)) streams.write(fd, buffer);
        return buffer.length;
      };
      return transfer(write, rest);
    },
    clock_time_get(_clock: number, _precision: bigint, at: number) {
      view().setBigUint64(
        at,
        BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)),
        true,
      );
      return ERRNO.success;
    },
    random_get(at: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory(), at, size));
      return ERRNO.success;
    },
    proc_exit(status: number) {
      throw new Exit(status);
    },
  };
  return {
    wasi_snapshot_preview1: new Proxy(calls, {
      get: (known, name) => (Reflect.get(known, name) as unknown) ?? (() => ERRNO.notSupported),
    }),
    env: libraryFor(diverted, memory),
  };
}

/** A failed allocation ends in an abort or a null pointer, and only the memory's size shows why. */
function crash(error: Error, streams: Streams, grownBy: number): Ending {
  const { stack = "", message } = error;
  if (grownBy > MEMORY_LIMIT / 4 || /operator new|bad_alloc/.test(stack))
    return streams.ending("MLE");
  streams.write(2, message === "unreachable" ? "Aborted, or used a null pointer" : message);
  const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].slice(0, MOST_FRAMES);
  const trace = frames.map(([, offset]) => Number(offset));
  return { ...streams.ending("RE"), trace, threw: error instanceof Thrown };
}

let module: WebAssembly.Module | undefined;

const calls: RunnerCalls<Uint8Array<ArrayBuffer>> = {
  async load(program) {
    module = await WebAssembly.compile(program);
    return undefined;
  },

  run(input) {
    if (!module) throw new Error("nothing is loaded");
    const streams = new Streams();
    const memory = (): ArrayBuffer => (exports.memory as WebAssembly.Memory).buffer;
    const system = systemFor(new TextEncoder().encode(input), streams, memory);
    const { exports } = new WebAssembly.Instance(module, system);
    const before = memory().byteLength;
    try {
      (exports._start as () => void)();
      return streams.ending("AC");
    } catch (error) {
      if (error instanceof Exit) return streams.ending(error.status ? "RE" : "AC", error.status);
      return crash(error as Error, streams, memory().byteLength - before);
    }
  },
};

serve(calls);
