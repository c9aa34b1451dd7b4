/** One whole judging, by the code of `yut judge`. It asks the page to run each input. */
import type { Words } from "yutnori/core";
import type { Ending } from "../runtimes/guest";
import { Judge, type RunningCalls, type SetName, SETS, type Told, VERDICTS } from "../test/judge";

/** With a complaint, the source did not compile. */
export interface Examination {
  set: SetName;
  seed: bigint;
  source: string;
  complaint?: string;
}

export interface TimedEnding extends Ending {
  seconds: number;
}

export interface Success {
  verdict: "AC";
  runs: number;
  cases: number;
  slowest: number;
}

/** Its one trial, if it has any, is the case that went wrong. */
export interface Failure extends Told {
  verdict: Exclude<(typeof VERDICTS)[number], "AC">;
  input: string;
  expected: string;
  output: string;
  errors: string;
  /** A second result on the same input. */
  otherOutput?: string;
}

export type Report = Success | Failure;

/** A run is answered with its ending. Each report replaces the one before. */
export type Notice =
  | { kind: "run"; input: string; patience: number }
  | { kind: "progress"; stage: Words; done: number }
  | { kind: "report"; report: Report }
  | { kind: "end" };

/** For the local variables of the suspended calls. */
const SUSPENDED_BYTES = 2 ** 20;

const send = (notice: Notice) => postMessage(notice);
const received = <Data>() =>
  new Promise<Data>((settle) => (onmessage = ({ data }: MessageEvent<Data>) => settle(data)));

let judge: Judge;
let suspended = 0;
let awaited: Promise<TimedEnding> | undefined;
let ending: TimedEnding | undefined;

/** Called twice for each run: to suspend the module, and again as it resumes. */
function run(input: number, patience: number): void {
  const { native } = judge;
  if (!ending) {
    awaited = received();
    send({ kind: "run", input: judge.text(input), patience });
    native.asyncify_start_unwind(suspended);
    return;
  }
  native.asyncify_stop_rewind();
  const { verdict, output, errors, status = 0, leftInput = false, seconds } = ending;
  const texts = [...judge.put(output), ...judge.put(errors)];
  native.end_run(VERDICTS.indexOf(verdict), ...texts, status, leftInput, seconds);
  awaited = ending = undefined;
}

function takeFailure(verdict: number, ...addresses: number[]): void {
  const texts = addresses.map((at) => (at ? judge.text(at) : undefined));
  const [input = "", expected = "", output = "", errors = "", otherOutput] = texts;
  const report = { verdict: VERDICTS[verdict], input, expected, output, errors, otherOutput };
  send({ kind: "report", report: { ...report, ...judge.collect() } as Failure });
}

async function untilDone(call: () => void): Promise<void> {
  call();
  while (awaited) {
    judge.native.asyncify_stop_unwind();
    ending = await awaited;
    judge.native.asyncify_start_rewind(suspended);
    call();
  }
}

const CALLS: RunningCalls = {
  run,
  take_progress(done) {
    for (const { words } of judge.collect().sentences)
      send({ kind: "progress", stage: words, done });
  },
  take_failure: takeFailure,
  take_success: (runs, cases, slowest) =>
    send({ kind: "report", report: { verdict: "AC", runs, cases, slowest } }),
};

async function examine({ set, seed, source, complaint }: Examination): Promise<void> {
  judge = await Judge.start(CALLS);
  const { native } = judge;
  suspended = native.malloc(SUSPENDED_BYTES);
  new Int32Array(native.memory.buffer, suspended).set([suspended + 8, suspended + SUSPENDED_BYTES]);
  const text = judge.put(complaint ?? source);
  if (complaint) native.judge_complaint(SETS.indexOf(set), ...text);
  else await untilDone(() => native.judge_program(SETS.indexOf(set), seed, ...text));
  send({ kind: "end" });
}

// The page hears of an error, but not of a rejection.
received<Examination>().then(examine).catch(reportError);
