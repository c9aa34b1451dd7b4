/** Runs a Node.js program once. A new worker for each run is what makes its state clean. */
import { type Ending, type RunnerCalls, serve, Streams } from "./guest";
import { nodeFor } from "./node";

type Main = (...values: unknown[]) => unknown;

const FILE = "solution.js";
const MOST_FRAMES = 8;
const { setTimeout: wait, clearTimeout: stopWaiting, eval: evaluate } = globalThis;

/** A module's imports as calls of `require`, on the same lines. */
function withoutImports(source: string): string {
  const asRequire = (whole: string, names: string, name: string) => {
    const targets = names
      .replace(/\*\s*as\s/, "")
      .replace(/\sas\s/g, ": ")
      .split(/,(?![^{]*})/);
    const declared = targets.map((target) => `${target} = require(${name})`).join();
    const lost = whole.split("\n").length - declared.split("\n").length;
    return `const ${declared};${"\n".repeat(lost)}`;
  };
  return source.replace(/^[ \t]*import\b([^"'(;]+?)\bfrom\s*("[^"]+"|'[^']+')/gm, asRequire);
}

/** The source as a function: first as CommonJS, then as an ES module. */
function dialects(source: string): string[] {
  const body = source.replace(/^#!/, "//");
  return [
    `(function (require, module, exports, __filename, __dirname) {${body}\n})`,
    `((require) => (async () => {"use strict";{${withoutImports(body)}\n}})())`,
  ].map((text) => `${text}\n//# sourceURL=${FILE}`);
}

/** WebKit's stack leaves out evaluated code, but such an error has a line and no address. */
function describe(error: unknown, eventsLine?: number): string {
  const { stack, line = eventsLine, sourceURL } = Object(error) as Record<string, unknown>;
  const frames = String(stack).match(/solution\.js:\d+/g);
  const places = frames ?? (typeof line === "number" && !sourceURL ? [`${FILE}:${line}`] : []);
  return [String(error), ...places.slice(0, MOST_FRAMES)].join("\n    at ");
}

/** In Chromium, only the event of a syntax error that nothing catches has its line. */
function compile(text: string): Promise<Main | string> {
  return new Promise((settle) => {
    self.onerror = (message, _file, line, _column, error) => {
      settle(describe(error ?? message, line));
      return true;
    };
    wait(() => settle(evaluate(text) as Main));
  });
}

/** Timers that tell when none is left, which is when Node.js would end. */
function countedTimers(onIdle: () => void, onError: (error: unknown) => void) {
  const pending = new Set<number>();
  // The second wait lets a rejected promise be reported first.
  const look = () => wait(() => wait(() => pending.size || onIdle()));
  const clear = (id: number) => {
    stopWaiting(id);
    pending.delete(id);
    look();
  };
  const starter =
    (start: typeof setInterval, repeats: boolean) =>
    (call: Main, ms = 0, ...values: unknown[]) => {
      const id = start(() => {
        if (!repeats) clear(id);
        try {
          call(...values);
        } catch (error) {
          onError(error);
        }
      }, ms);
      pending.add(id);
      return id;
    };
  const once = starter(wait, false);
  return {
    setTimeout: once,
    setInterval: starter(setInterval, true),
    setImmediate: (call: Main, ...values: unknown[]) => once(call, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

let main: Main | undefined;

const calls: RunnerCalls<string> = {
  async load(source) {
    const complaints = [];
    for (const text of dialects(source)) {
      const made = await compile(text);
      if (typeof made === "string") complaints.push(made);
      else return void (main = made);
    }
    return complaints[/^\s*import\b/m.test(source) ? 1 : 0];
  },

  run(input) {
    const streams = new Streams();
    const { require, globals, end } = nodeFor(input, streams);
    const crash = (error: unknown) => {
      const text = describe(error);
      streams.write(2, text);
      streams.finish(/allocation failed|out of memory/i.test(text) ? "MLE" : "RE", 1);
    };
    self.onerror = (message, _file, _line, _column, error) => (crash(error ?? message), true);
    self.onunhandledrejection = ({ reason }) => (crash(reason), false);
    const timers = countedTimers(end, crash);
    // A worker has read-only names that a program may take for its own variables.
    const freed = { location: undefined, origin: undefined, name: undefined };
    for (const [name, value] of Object.entries({ ...freed, ...globals, ...timers }))
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    const module = { exports: {} };
    timers.setImmediate(() =>
      main?.(Object.assign(require, { main: module }), module, module.exports, `/${FILE}`, "/"),
    );
    return new Promise<Ending>(() => undefined); // `streams` gives the ending.
  },
};

serve(calls);
