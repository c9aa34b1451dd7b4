/** A learner's program, built and run in the sandbox. */
import type { CompilerCalls } from "../runtimes/clang";
import type { Ending, Files, RunnerCalls } from "../runtimes/guest";
import type { TimedEnding } from "../work/examine.worker";
import type { Language, Source } from "./languages";
import { Died, type Guest, Sandbox } from "./sandbox";

/** A thrown exception cannot be caught here, so a program that might catch it gets no verdict. */
export class NeedsExceptions extends Error {}

type Dialect = [language: "c" | "cpp", flags: string];

/** The first that takes a source is used. GCC lets C call a function that has no header. Without
 * transitive includes, C++ compiles faster and leaves names such as `map` free, as GCC does. */
const DIALECTS: Record<"c" | "cpp", Dialect[]> = {
  c: [
    ["c", "-std=gnu11"],
    ["c", "-std=gnu99 -include gets.h -include stdlib.h -include string.h -include math.h"],
    ["c", "-std=gnu89"],
  ],
  cpp: [
    ["cpp", "-std=gnu++17 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
    ["cpp", "-std=gnu++17"],
    ["cpp", "-std=gnu++20"],
    ["cpp", "-std=gnu++14 -include gets.h -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
    ["cpp", "-std=gnu++98"],
  ],
};

/** Much code with only C's headers is meant as C++. */
function dialectsFor(source: Source, language: "c" | "cpp"): Dialect[] {
  return language === "c" && !source.language
    ? [...DIALECTS.c, ...DIALECTS.cpp]
    : DIALECTS[language];
}

function errorsIn(complaint: string): number {
  return complaint.split("error:").length - 1;
}

export class Program {
  private sandbox = new Sandbox();
  private runner?: Guest<RunnerCalls>;
  private compiler?: Guest<CompilerCalls>;
  private module?: Uint8Array;
  private readonly crashLines = new Map<string, string[]>();

  constructor(
    private readonly source: Source,
    private readonly language: Language,
    private readonly files: Files,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.sandbox.close());
  }

  /** Returns the mildest complaint, if it does not compile. `early` gets the mildest so far. */
  async build(early: (complaint: string) => void): Promise<string | undefined> {
    const { language, source } = this;
    if (language === "python" || language === "javascript") return this.hireRunner();
    this.compiler = this.sandbox.hire(this.files["clang.js"]);
    await this.compiler.call("load", this.files);
    let complaint: string | undefined;
    for (const dialect of dialectsFor(source, language)) {
      const made = await this.compiler.call("compile", ...dialect, source.text);
      if (typeof made !== "string") {
        this.module = made;
        return this.hireRunner();
      }
      if (complaint === undefined || errorsIn(made) < errorsIn(complaint))
        early((complaint = made));
    }
    return complaint;
  }

  async run(input: string, seconds: number): Promise<TimedEnding> {
    if (!this.runner) await this.hireRunner();
    const began = performance.now();
    const ending = await this.runWithin(input, seconds);
    const took = (performance.now() - began) / 1000;
    if (ending.isSpent) {
      this.runner?.end();
      this.runner = undefined;
    }
    if (ending.threw && /\bcatch\s*\(/.test(this.source.text)) throw new NeedsExceptions();
    const errors = [ending.errors, ...(await this.locate(ending.trace))].join("\n    at ");
    return { ...ending, errors, seconds: took };
  }

  private async hireRunner(): Promise<string | undefined> {
    this.signal.throwIfAborted();
    if (this.sandbox.isClosed) [this.sandbox, this.compiler] = [new Sandbox(), undefined];
    this.runner = this.sandbox.hire(this.files[this.module ? "wasi.js" : `${this.language}.js`]);
    return this.runner.call("load", this.module ?? this.source.text, this.files);
  }

  private runWithin(input: string, seconds: number): Promise<Ending> {
    return new Promise((settle, fail) => {
      const cutOff = (verdict: Ending["verdict"]) =>
        settle({ verdict, output: "", errors: "", isSpent: true });
      const timer = setTimeout(() => cutOff("TLE"), 1000 * seconds);
      this.runner
        ?.call("run", input)
        .then(settle, (error: unknown) =>
          error instanceof Died ? cutOff("MLE") : fail(error as Error),
        )
        .finally(() => clearTimeout(timer));
    });
  }

  private async locate(trace?: number[]): Promise<string[]> {
    if (!trace?.length || !this.module || !this.compiler) return [];
    const key = trace.join();
    const lines =
      this.crashLines.get(key) ?? (await this.compiler.call("locate", this.module, trace));
    this.crashLines.set(key, lines);
    return [...new Set(lines)];
  }
}
