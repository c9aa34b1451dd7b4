/** What every worker in the sandbox shares: its calls from the page, and the output of a run. */

/** A runtime's files, by name. */
export type Files = Record<string, Blob>;

/** How one run ended. AC stands for any clean exit. */
export interface Ending {
  verdict: "AC" | "RE" | "TLE" | "MLE" | "OLE";
  output: string;
  errors: string;
  status?: number;
  /** It read nothing of its standard input. */
  leftInput?: boolean;
  /** The worker cannot take another run. */
  isSpent?: boolean;
  /** For compiled code that crashed: the calls in progress, as offsets in its module. */
  trace?: number[];
  /** It threw a C++ exception. */
  threw?: boolean;
}

/** A worker that runs one program. `load` returns the complaint, if the program is not well formed. */
export interface RunnerCalls<Program = unknown> {
  load(program: Program, files: Files): Promise<string | undefined>;
  run(input: string): Ending | Promise<Ending>;
}

export type Reply = { result: unknown } | { failure: string };

export const MEMORY_LIMIT = 2 ** 30;
export const OUTPUT_LIMIT = 2 ** 20;
const ERRORS_KEPT = 4096;

/** Stops a program whose ending the page already has. Catching it changes nothing. */
export class RunEnded extends Error {
  override message = "The run has ended";
}

let port: MessagePort | undefined;

function send(reply: Reply): void {
  port?.postMessage(reply);
}

export function serve(calls: object): void {
  const answer = async (name: string, values: unknown[]) => {
    const call = Reflect.get(calls, name) as (...values: unknown[]) => unknown;
    try {
      send({ result: await call(...values) });
    } catch (error) {
      send({ failure: String(error) });
    }
  };
  onmessage = ({ ports }: MessageEvent) => {
    [port] = ports;
    if (port) port.onmessage = ({ data }: MessageEvent<[string, unknown[]]>) => answer(...data);
  };
}

/** The standard output and error of one run. */
export class Streams {
  leftInput = true;
  private output = "";
  private errors = "";
  private readonly decoders = { 1: new TextDecoder(), 2: new TextDecoder() };

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    const text =
      typeof data === "string" ? data : this.decoders[descriptor].decode(data, { stream: true });
    if (descriptor === 1) this.output += text;
    else this.errors += text;
    // Some languages name an error first and others last, so both ends are kept.
    if (this.errors.length > 4 * ERRORS_KEPT)
      this.errors = `${this.errors.slice(0, ERRORS_KEPT)}\n${this.errors.slice(-ERRORS_KEPT)}`;
    if (this.output.length <= OUTPUT_LIMIT) return;
    this.finish("OLE");
    throw new RunEnded();
  }

  ending(verdict: Ending["verdict"], status?: number): Ending {
    const { output, errors, leftInput } = this;
    return { verdict, output: output.slice(0, OUTPUT_LIMIT), errors, status, leftInput };
  }

  /** Gives the page the run's ending now. It hears nothing more from this worker. */
  finish(verdict: Ending["verdict"], status?: number): void {
    send({ result: { ...this.ending(verdict, status), isSpent: true } });
    port = undefined;
  }
}
