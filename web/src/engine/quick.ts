/** The page's own copy of the engine, for messages and for reading what is typed. */
import address from "@built/engine.wasm?url";
import type { QuickCalls } from "./calls";
import { Instance } from "./instance";

// Not compileStreaming, which fails on a host that serves .wasm with the wrong type.
export const compiled = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
const instance = await Instance.start(compiled);

export function ask<Name extends keyof QuickCalls>(
  name: Name,
  ...values: Parameters<QuickCalls[Name]>
): ReturnType<QuickCalls[Name]> {
  return instance.call(name, values) as ReturnType<QuickCalls[Name]>;
}

export const facts = ask("facts");
