/** Slow calls, made by workers, as state that a view can draw. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Progress } from "yutnori/core";
import type { Failure, Reply, Request } from "./serve";

interface Task extends Request {
  onReply?: (reply: Reply) => void;
}

/** One worker and its queue. `Calls` are the functions that it serves. */
export class Desk<Calls> {
  declare readonly calls: Calls;
  private worker?: Worker;
  private ready = false;
  private queue: Task[] = [];
  private running?: Task;

  /** A call that nobody waits for may run on for `patience` ms, before its worker is ended. */
  constructor(
    private readonly hire: () => Worker,
    private readonly patience = 0,
  ) {}

  /** Returns a function that withdraws the task. */
  add(task: Task): () => void {
    this.queue.push(task);
    this.next();
    return () => {
      task.onReply = undefined;
      this.queue = this.queue.filter((other) => other !== task);
      if (this.running === task)
        setTimeout(() => this.running === task && this.end(), this.patience);
    };
  }

  private next(): void {
    if (this.running || !this.queue.length) return;
    if (!this.worker) {
      this.worker = this.hire();
      this.worker.onmessage = ({ data }: MessageEvent<Reply | "ready">) => this.receive(data);
      this.worker.onerror = () => this.crash();
    }
    if (!this.ready) return;
    this.running = this.queue.shift();
    this.worker.postMessage({ name: this.running?.name, values: this.running?.values });
  }

  private receive(reply: Reply | "ready"): void {
    const task = this.running;
    if (reply === "ready") this.ready = true;
    else if (!reply.progress) this.running = undefined;
    if (reply !== "ready") task?.onReply?.(reply);
    this.next();
  }

  private crash(): void {
    const failed = this.running ? [this.running] : this.queue.splice(0);
    this.end();
    for (const task of failed) task.onReply?.({ failure: "crashed" });
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.ready = false;
    this.next();
  }
}

export interface Job<Result> {
  running: boolean;
  progress?: Progress;
  failure?: Failure;
  result?: Result;
  cancel: () => void;
  retry: () => void;
}

type Call = (...values: never[]) => unknown;

/** Makes the call whenever its arguments change, and none while there are none. */
export function useJob<Calls extends Record<Name, Call>, Name extends keyof Calls & string>(
  desk: Desk<Calls>,
  name: Name,
  values: Parameters<Calls[Name]> | undefined,
): Job<ReturnType<Calls[Name]>> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Reply & { key?: string }>({});
  const key = useMemo(() => JSON.stringify([values, attempt]), [attempt, ...(values ?? [])]);
  const reply: Reply = state.key === key ? state : {};
  const result = reply.result as ReturnType<Calls[Name]> | undefined;
  const running = values !== undefined && result === undefined && !reply.failure;

  // useEffect would stop the call a frame late, and a report in between would undo a cancel.
  useLayoutEffect(() => {
    if (running) return desk.add({ name, values, onReply: (next) => setState({ ...next, key }) });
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
