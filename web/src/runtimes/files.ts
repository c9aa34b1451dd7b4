/** The sandbox can make no request, so a runtime's `fetch` is answered from the files that it was
 * handed. This must be imported before the runtime, which may keep the `fetch` that it finds. */
import type { Files } from "./guest";

let served: Files = {};

globalThis.fetch = (address) => {
  const name = (address as URL | string).toString().replace(/.*\//, "");
  const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
  const file = served[name];
  if (!file) return Promise.reject(new TypeError("The sandbox makes no requests"));
  return Promise.resolve(new Response(file, { headers }));
};

/** Returns the folder that they seem to be in. */
export function serveFiles(files: Files): string {
  served = files;
  return import.meta.url;
}
