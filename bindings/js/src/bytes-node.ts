import { readFile } from "node:fs/promises";

/** A file of the package, in Node. */
export async function bytesAt(address: URL): Promise<BufferSource> {
  return new Uint8Array(await readFile(address));
}
