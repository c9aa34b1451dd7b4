/** Runs a Python program in Pyodide. Starting that takes seconds, so each run instead begins from a
 * copy of the interpreter's memory. */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serveFiles } from "./files";
import { type Ending, MEMORY_LIMIT, type RunnerCalls, serve, Streams } from "./guest";
import harness from "./harness.py";

/** What is used of Emscripten's module. */
interface Interpreter {
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(text: number): number;
  FS: {
    streams: unknown[];
    closeStream(descriptor: number): void;
    open(path: string, mode: string): void;
    read(stream: { path: string }, ...rest: unknown[]): number;
    readFile(path: string, options: { encoding: "utf8" }): string;
    writeFile(path: string, text: string): void;
    unlink(path: string): void;
  };
}

/** A real file, since some programs ask for its size. */
const INPUT = "/dev/stdin";
const ENDING = "/tmp/ending";

/** Memory never shrinks, so a worker that has taken this much is replaced. */
const MOST_KEPT = 2 ** 28;

let streams = new Streams();
let loaded: { python: Interpreter; command: number; memory: Uint8Array } | undefined;

/** Python raises MemoryError when its memory cannot grow. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, "grow");
  prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MEMORY_LIMIT) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

function watchInput({ FS }: Interpreter): void {
  const read = FS.read.bind(FS);
  FS.unlink(INPUT);
  FS.read = (stream, ...rest) => {
    streams.leftInput &&= stream.path !== INPUT;
    return read(stream, ...rest);
  };
}

function openStreams({ FS }: Interpreter, input: string): void {
  for (const descriptor of FS.streams.keys()) FS.closeStream(descriptor);
  FS.writeFile(INPUT, input);
  FS.writeFile(ENDING, "RE 1");
  FS.open(INPUT, "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}

/** For what Python cannot catch: `os._exit`, and the end of the browser's own stack. */
function abruptEnding(error: unknown): Ending {
  const { status } = error as { status?: number };
  if (status === undefined) streams.write(2, String(error));
  return { ...streams.ending(status === 0 ? "AC" : "RE", status), isSpent: true };
}

const calls: RunnerCalls<string> = {
  async load(source, files) {
    const indexURL = serveFiles(files);
    limitMemory();
    Reflect.set(self, "importScripts", undefined); // Pyodide refuses a worker that has it.
    const options = { indexURL, createPyodideModule, jsglobals: {} };
    const pyodide = await loadPyodide(options as Parameters<typeof loadPyodide>[0]);
    const writer = (descriptor: 1 | 2) => ({
      write: (bytes: Uint8Array) => (streams.write(descriptor, bytes), bytes.length),
    });
    pyodide.setStdout(writer(1));
    pyodide.setStderr(writer(2));
    pyodide.runPython(harness);
    const complaint = (pyodide.runPython("prepare") as (source: string) => string)(source);
    const python = Reflect.get(pyodide, "_module") as Interpreter;
    watchInput(python);
    const command = python.stringToNewUTF8("run()");
    loaded = { python, command, memory: python.HEAPU8.slice() };
    return complaint || undefined;
  },

  // Pyodide's own calls keep references outside the memory, so the run goes through Python's C API.
  run(input) {
    if (!loaded) throw new Error("nothing is loaded");
    const { python, command, memory } = loaded;
    streams = new Streams();
    python.HEAPU8.set(memory);
    openStreams(python, input);
    try {
      python._PyRun_SimpleString(command);
    } catch (error) {
      return abruptEnding(error);
    }
    const [verdict, status] = python.FS.readFile(ENDING, { encoding: "utf8" }).split(" ");
    const ending = streams.ending(verdict as Ending["verdict"], Number(status));
    return { ...ending, isSpent: python.HEAPU8.length > MOST_KEPT };
  },
};

serve(calls);
