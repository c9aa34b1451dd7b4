/** Loads the package's WebAssembly, in Node.js, a browser or a worker. */

/** Held in a variable, so that a bundler does not look for it. */
const NODE_FILES = "node:fs/promises";

async function bytesAt(address: URL): Promise<BufferSource> {
  if (address.protocol === "file:") {
    const files = (await import(
      /* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES
    )) as typeof import("node:fs/promises");
    return new Uint8Array(await files.readFile(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href}: status ${response.status}`);
  return response.arrayBuffer();
}

/** Not compileStreaming, which fails on a host that serves .wasm with the wrong type. */
export async function loadModule(address: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await bytesAt(address));
}
