/** The worker's side of job.ts: it makes one call at a time, away from the page's thread. */
import type { Progress } from "yutnori/core";

export interface Request {
  name: string;
  values: unknown[];
}

export type Failure = "memory" | "crashed" | "cancelled";

export interface Reply {
  progress?: Progress;
  result?: unknown;
  failure?: Failure;
}

const MS_BETWEEN_REPORTS = 80;
let lastReport = 0;

function send(reply: Reply | "ready"): void {
  postMessage(reply);
}

export function progress(now: Progress): void {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  send({ progress: now });
}

export function serve(calls: object): void {
  onmessage = ({ data }: MessageEvent<Request>) => {
    lastReport = performance.now();
    try {
      const call = Reflect.get(calls, data.name) as (...values: unknown[]) => unknown;
      send({ result: call(...data.values) });
    } catch (error) {
      const memory = (error as Error).name === "MemoryError";
      if (!memory) console.error(error);
      send({ failure: memory ? "memory" : "crashed" });
    }
  };
  // A request that came while the worker's imports were loading would have been lost.
  send("ready");
}
