/** The judge's own code, as WebAssembly: the other side of web/judge/. */
import address from "@built/judge.wasm?url";
import type { Case, LoggedThrow, Words } from "yutnori/core";

/** These four lists are in the order of their C enums. */
export const SETS = ["small", "large", "dice"] as const;
export const VERDICTS = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"] as const;
const KINDS = ["stage", "remark", "cause", "sign", "move"] as const;
const FORMS = ["complete", "short", "misshapen", "too long"] as const;

const BY_STEPS: LoggedThrow[] = ["Do", "Gae", "Gul", "Yut", "Mo"];
const OFF_THE_BOARD: Record<number, string> = { 29: "w", 30: "f" };
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 }); // ENOSYS

export type SetName = (typeof SETS)[number];

/** A board check, or the rolls of a dice case. */
export type Question = Case | number[];

export interface Trial {
  question: Question;
  answer: string;
}

export interface Answer extends Trial {
  given: string;
}

/** What the module has handed over. */
export interface Told {
  sentences: { kind: (typeof KINDS)[number]; words: Words }[];
  /** The places of the move on which the program goes wrong, from first to last; or none. */
  move: (number | string)[];
  trials: Trial[];
}

export interface Reading {
  form?: (typeof FORMS)[number];
  values: number[];
  /** In bytes: where the first word at fault starts. */
  faultAt: number;
}

type Native = (...values: (number | boolean | bigint)[]) => number;
type Exports = { memory: WebAssembly.Memory } & Record<
  | "_initialize"
  | "malloc"
  | "tell_suite"
  | "mark"
  | "clear_cases"
  | "add_case"
  | "add_steps"
  | "add_square"
  | "simplest_case"
  | "explain"
  | "judge_program"
  | "judge_complaint"
  | "end_run"
  | `asyncify_${"start" | "stop"}_${"unwind" | "rewind"}`,
  Native
>;

/** What only a judging that runs the program calls. */
export type RunningCalls = Record<
  "run" | "take_progress" | "take_failure" | "take_success",
  (...values: number[]) => unknown
>;
const NOT_RUNNING = {
  run: Number,
  take_progress: Number,
  take_failure: Number,
  take_success: Number,
};

export class Judge {
  native!: Exports;
  private told: Told = { sentences: [], move: [], trials: [] };
  private reading: Reading = { values: [], faultAt: 0 };

  static async start(running: RunningCalls = NOT_RUNNING): Promise<Judge> {
    const judge = new Judge();
    const imports = { page: { ...running, ...judge.takers() }, wasi_snapshot_preview1: NO_SYSTEM };
    const bytes = await (await fetch(address)).arrayBuffer();
    judge.native = (await WebAssembly.instantiate(bytes, imports)).instance.exports as Exports;
    judge.native._initialize();
    return judge;
  }

  text(at: number): string {
    const bytes = new Uint8Array(this.native.memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Copies a text in, for a call that will free it. Returns its address and size. */
  put(text: string): [number, number] {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const at = this.native.malloc(bytes.length);
    new Uint8Array(this.native.memory.buffer).set(bytes, at);
    return [at, bytes.length - 1];
  }

  /** All that has been told since this was last called. */
  collect(): Told {
    const { told } = this;
    this.told = { sentences: [], move: [], trials: [] };
    return told;
  }

  suite(set: SetName): Trial[] {
    this.native.tell_suite(SETS.indexOf(set));
    return this.collect().trials;
  }

  read(isDice: boolean, output: string, count: number): Reading {
    this.native.mark(isDice, ...this.put(output), count);
    return this.reading;
  }

  simplest(answers: Answer[]): Answer | undefined {
    this.add(answers);
    return answers[this.native.simplest_case()];
  }

  /** The first `unprompted` answers are to the suite. The trials told are those to ask next. */
  explain(set: SetName, answers: Answer[], unprompted: number): Told {
    this.add(answers);
    this.native.explain(SETS.indexOf(set), unprompted);
    return this.collect();
  }

  private add(answers: Answer[]): void {
    const { clear_cases, add_case, add_steps, add_square } = this.native;
    clear_cases();
    for (const { question, given } of answers) {
      if (Array.isArray(question)) {
        add_case(0, Number(given));
        for (const roll of question) add_steps(roll);
        continue;
      }
      add_case(question.pieces, given === "YES");
      for (const thrown of question.throws) add_steps(BY_STEPS.indexOf(thrown) + 1);
      for (const square of question.a) add_square(0, square);
      for (const square of question.b) add_square(1, square);
    }
  }

  private numbers(at = 0, count = 0): number[] {
    return [...new Int32Array(this.native.memory.buffer, at, count)];
  }

  private trial([log = 0, pieces = 0, aAt, aCount, bAt, bCount, right]: number[]): Trial {
    const steps = Array.from(this.text(log), Number);
    if (!pieces) return { question: steps, answer: String(right) };
    const throws = steps.flatMap((count) => BY_STEPS[count - 1] ?? []);
    const [a, b] = [this.numbers(aAt, aCount), this.numbers(bAt, bCount)];
    return { question: { rules: "contest", pieces, throws, a, b }, answer: right ? "YES" : "NO" };
  }

  private takers() {
    return {
      take_sentence: (kind: number, en: number, ko: number) => {
        const words = { en: this.text(en), ko: this.text(ko) };
        this.told.sentences.push({ kind: KINDS[kind] ?? "remark", words });
      },
      take_place: (name: number, place: number) =>
        this.told.move.push(name ? this.text(name) : (OFF_THE_BOARD[place] ?? place)),
      take_case: (...values: number[]) => this.told.trials.push(this.trial(values)),
      take_marking: (form: number, answers: number, count: number, faultAt: number) => {
        this.reading = { form: FORMS[form], values: this.numbers(answers, count), faultAt };
      },
    };
  }
}
