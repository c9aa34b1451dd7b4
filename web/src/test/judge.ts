/** The judge's own code, as WebAssembly: the other side of web/judge/exports.c. */
import address from "@built/judge.wasm?url";

export interface Judge {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(at: number): void;
  mark(isDice: boolean, output: number, size: number, count: number): void;
  add_case(pieces: number, answer: number): void;
  add_steps(steps: number): void;
  add_square(team: number, square: number): void;
  explain(set: number, unprompted: number): number;
}

/** The calls by which the judge hands back its results. */
export type Callbacks = Partial<
  Record<"marked" | "tell" | "step_on" | "ask", (...values: number[]) => unknown>
>;

const UNUSED = { marked: Number, tell: Number, step_on: Number, ask: Number };
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 }); // ENOSYS

export async function compileJudge(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(address)).arrayBuffer());
}

export function importsFor(callbacks: Callbacks): WebAssembly.Imports {
  return { page: { ...UNUSED, ...callbacks }, wasi_snapshot_preview1: NO_SYSTEM };
}

export function started(instance: WebAssembly.Instance): Judge {
  const judge = instance.exports as unknown as Judge;
  judge._initialize();
  return judge;
}

export function numbersAt({ memory }: Judge, at: number, count: number): number[] {
  return [...new Int32Array(memory.buffer, at, count)];
}
