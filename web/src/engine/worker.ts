/** Makes one slow call at a time, away from the page's thread. */
import { type Argument, Instance, OutOfMemory, type Progress } from "./instance";

export interface Request {
  module: WebAssembly.Module;
  name: string;
  values: Argument[];
}

export type Failure = "memory" | "crashed" | "cancelled";

export interface Reply {
  progress?: Progress;
  result?: unknown;
  failure?: Failure;
  /** The bytes that the worker holds after a result. */
  held?: number;
}

const MS_BETWEEN_REPORTS = 80;
let instance: Instance | undefined;
let lastReport = 0;

function send(reply: Reply): void {
  postMessage(reply);
}

function report(progress: Progress): void {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  send({ progress });
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    instance ??= await Instance.start(data.module, report);
    lastReport = performance.now();
    send({ result: instance.call(data.name, data.values), held: instance.memory.length });
  } catch (error) {
    if (!(error instanceof OutOfMemory)) console.error(error);
    send({ failure: error instanceof OutOfMemory ? "memory" : "crashed" });
  }
};
