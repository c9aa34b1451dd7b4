/** Slow calls, as state that a view can draw. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { SlowCalls } from "./calls";
import type { Argument, Progress } from "./instance";
import { compiled } from "./quick";
import type { Failure, Reply, Request } from "./worker";

const GIGABYTE = 2 ** 30;
const { deviceMemory = 2 } = navigator as { deviceMemory?: number };

/** What a search may take. Phones end a greedy page without warning, so this is modest. */
export const memoryLimit = Math.min(deviceMemory / 4, 1.75) * GIGABYTE;

/** WebAssembly never gives memory back, so a worker that holds more than this is not kept. */
const MOST_HELD_IDLE = GIGABYTE / 8;
let idle: Worker | undefined;

/** Returns a function that stops the call, if it is still running. */
function start(name: string, values: Argument[], onReply: (reply: Reply) => void): () => void {
  const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  idle = undefined;
  let running = true;
  const stop = (keep = false) => {
    if (!running) return;
    running = false;
    worker.onmessage = worker.onerror = null;
    if (keep && !idle) idle = worker;
    else worker.terminate();
  };
  const receive = (reply: Reply) => {
    if (!reply.progress) stop((reply.held ?? Infinity) <= MOST_HELD_IDLE);
    onReply(reply);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = () => receive({ failure: "crashed" });
  worker.postMessage({ module: compiled, name, values } satisfies Request);
  return stop;
}

export interface Job<Result> {
  running: boolean;
  progress?: Progress;
  failure?: Failure;
  result?: Result;
  cancel: () => void;
  retry: () => void;
}

/** Makes the call whenever its arguments change, and none while there are none. */
export function useJob<Name extends keyof SlowCalls>(
  name: Name,
  values: Parameters<SlowCalls[Name]> | undefined,
): Job<ReturnType<SlowCalls[Name]>> {
  type Result = ReturnType<SlowCalls[Name]>;
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Reply & { key?: string }>({});
  const key = JSON.stringify([values, attempt]);
  const reply: Reply = state.key === key ? state : {};
  const result = reply.result as Result | undefined;
  const running = values !== undefined && !result && !reply.failure;

  // useEffect would stop the call a frame late, and a report in between would undo a cancel.
  useLayoutEffect(() => {
    if (running) return start(name, values, (next) => setState({ ...next, key }));
  }, [key, running]);

  return {
    running,
    progress: reply.progress,
    failure: reply.failure,
    result,
    cancel: () => setState({ failure: "cancelled", key }),
    retry: () => setAttempt(attempt + 1),
  };
}
