/** The judging of a source, from download to report. It goes on while another view is shown. */
import { useEffect, useState } from "preact/hooks";
import { loadOwn, saveOwn } from "../store";
import type { Examination, Notice, Report } from "../work/examine.worker";
import { type Key, say, t } from "../words";
import { DownloadFailed, loadRuntime } from "./downloads";
import type { SetName } from "./judge";
import { type Language, LANGUAGES, type Source, timeLimit } from "./languages";
import { NeedsExceptions, Program } from "./program";

export interface Task {
  set: SetName;
  seed: bigint;
  source: Source;
  language: Language;
}

export interface Judging {
  task: Task;
  /** While it runs. The stage is worded when shown, since the language may change. */
  progress?: { stage: () => string; done?: number };
  /** Until the end, it is only what is known so far. */
  report?: Report;
  /** Why it ended early. */
  setback?: Key;
}

/** Set while a program runs. A page that finds it set was ended by the browser, which some do to the
 * whole tab when a program takes too much memory. */
const RUNNING = "test.running";
const markRunning = (isRunning: boolean) => saveOwn(RUNNING, String(isRunning));
const wasEndedByBrowser = loadOwn<boolean>(RUNNING, false);
markRunning(false);
addEventListener("pagehide", () => markRunning(false));

let current: Judging | undefined;
let stopper = new AbortController();
let redraw: (() => void) | undefined;

function update(changes: Partial<Judging>): void {
  current &&= { ...current, ...changes };
  redraw?.();
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function examine(
  asked: Examination,
  run: (input: string, patience: number) => Promise<unknown>,
  show: typeof update,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("../work/examine.worker.ts", import.meta.url), {
    type: "module",
  });
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage(asked);
  return new Promise((settle, fail) => {
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Notice>) => {
      if (data.kind === "end") settle();
      else if (data.kind === "report") show({ report: data.report });
      else if (data.kind === "progress")
        show({ progress: { stage: () => say(data.stage), done: data.done } });
      else run(data.input, data.patience).then((ending) => worker.postMessage(ending), fail);
    };
  });
}

async function judge(task: Task, show: typeof update, signal: AbortSignal): Promise<void> {
  const { set, seed, source, language } = task;
  const showStage = (key: Key) => show({ progress: { stage: () => t(key) } });
  showStage("code.starting");
  const files = await loadRuntime(LANGUAGES[language].runtime, signal, (bytes, total) => {
    const stage = () => t("code.downloading", sizeText(total));
    show({ progress: { stage, done: bytes / total } });
  });
  signal.throwIfAborted();
  showStage(LANGUAGES[language].runtime === "clang" ? "code.compiling" : "code.starting");
  const program = new Program(source, language, files, signal);
  const complaint = await program.build((errors) => {
    const nothing = { input: "", expected: "", output: "", sentences: [], move: [], trials: [] };
    show({ report: { verdict: "CE", errors, ...nothing } });
    showStage("code.other-dialects");
  });
  if (!complaint) show({ report: undefined });
  showStage("code.running");
  const run = (input: string, patience: number) =>
    program.run(input, patience * timeLimit(set, language));
  await examine({ set, seed, source: source.text, complaint }, run, show, signal);
}

function setbackOf(error: unknown): Key {
  if (error instanceof DownloadFailed) return "code.no-download";
  if (error instanceof NeedsExceptions) return "code.exceptions";
  console.error(error);
  return "code.broke";
}

function end(setback?: Key): void {
  markRunning(false);
  stopper.abort();
  update({ progress: undefined, setback });
}

export function startJudging(task: Task): void {
  stopper.abort();
  const { signal } = (stopper = new AbortController());
  current = { task };
  markRunning(true);
  judge(task, (changes) => signal.aborted || update(changes), signal).then(
    () => signal.aborted || end(),
    (error: unknown) => signal.aborted || end(setbackOf(error)),
  );
}

export function cancelJudging(): void {
  end(current?.report ? "code.stopped" : "work.cancelled");
}

export function lastEndedTheTab(): boolean {
  return wasEndedByBrowser && !current;
}

export function useJudging(): Judging | undefined {
  const [, setState] = useState({});
  useEffect(() => {
    redraw = () => setState({});
    redraw();
    return () => (redraw = undefined);
  }, []);
  return current;
}
