/** Workers that can reach neither the page's storage nor the network. public/sandbox.html is the
 * other side. */
import type { Reply } from "../runtimes/guest";

/** The frame has stopped answering, as it does when a browser ends it for taking too much memory. */
export class Died extends Error {}

const MS_BETWEEN_PINGS = 1000;
const MOST_UNANSWERED = 6;

type Call = (...values: never[]) => unknown;

/** One worker, which takes one call at a time. */
export interface Guest<Calls extends Record<keyof Calls, Call>> {
  call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>>;
  end(): void;
}

export class Sandbox {
  isClosed = false;
  private readonly frame = document.createElement("iframe");
  private readonly orders: Promise<MessagePort>;
  private readonly closing = new AbortController();
  private readonly pinging = setInterval(() => void this.ping(), MS_BETWEEN_PINGS);
  private unanswered = 0;
  private hired = 0;

  constructor() {
    const { frame } = this;
    this.orders = new Promise((settle) => {
      const hear = ({ source, ports: [port] }: MessageEvent) => {
        if (!port || source !== frame.contentWindow?.[0]) return;
        port.onmessage = ({ data }) => {
          this.unanswered = 0;
          if (data === "broken") this.close(new Error("A worker could not start"));
        };
        settle(port);
      };
      addEventListener("message", hear, { signal: this.closing.signal });
    });
    frame.hidden = true;
    frame.src = "sandbox.html";
    frame.onload = () => frame.contentWindow?.length || this.close(new Error("No sandbox"));
    document.body.append(frame);
  }

  hire<Calls extends Record<keyof Calls, Call>>(script?: Blob): Guest<Calls> {
    const { port1: port, port2 } = new MessageChannel();
    const { signal } = this.closing;
    const id = ++this.hired;
    void this.orders.then((orders) => orders.postMessage({ id, script }, [port2]));
    return {
      call: (name, ...values) =>
        new Promise((settle, fail) => {
          signal.throwIfAborted();
          const abort = () => fail(signal.reason as Error);
          signal.addEventListener("abort", abort);
          port.onmessage = ({ data }: MessageEvent<Reply>) => {
            signal.removeEventListener("abort", abort);
            if ("failure" in data) fail(new Error(data.failure));
            else settle(data.result as never);
          };
          port.postMessage([name, values]);
        }),
      end: () => {
        port.close();
        void this.orders.then((orders) => orders.postMessage({ id }));
      },
    };
  }

  /** Ends every worker. Their calls fail, for this reason. */
  close(reason?: unknown): void {
    this.isClosed = true;
    clearInterval(this.pinging);
    this.frame.remove();
    this.closing.abort(reason);
  }

  private async ping(): Promise<void> {
    (await this.orders).postMessage({});
    if (++this.unanswered > MOST_UNANSWERED) this.close(new Died());
  }
}
