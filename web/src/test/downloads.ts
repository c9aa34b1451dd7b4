/** The languages' runtimes: fetched from the site when first needed, and then kept in the browser. */
import listed from "@built/runtimes.json?raw";
import type { Files } from "../runtimes/guest";

export type Runtime = "javascript" | "python" | "clang";

/** `file` is gzipped, and its name has a hash of its contents. */
interface Part {
  name: string;
  file: string;
  size: number;
}

const PARTS = JSON.parse(listed) as Partial<Record<Runtime, Part[]>>;
const FOLDER = new URL("runtimes/", location.href).href;

export class DownloadFailed extends Error {}

/** Where a browser refuses storage, a runtime is fetched each time. */
async function inCache<Result>(
  use: (cache: Cache) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(await caches.open(`runtimes ${FOLDER}`));
  } catch {
    return undefined;
  }
}

const kept = ({ file }: Part) => inCache((cache) => cache.match(FOLDER + file));

export function isOnSite(runtime: Runtime): boolean {
  return runtime in PARTS;
}

export async function bytesToFetch(runtime: Runtime): Promise<number> {
  let bytes = 0;
  for (const part of PARTS[runtime] ?? []) if (!(await kept(part))) bytes += part.size;
  return bytes;
}

function unpack(packed: Blob): Promise<Blob> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function download({ file }: Part, signal: AbortSignal, count: (bytes: number) => void) {
  const { ok, body } = await fetch(FOLDER + file, { signal, cache: "no-store" });
  if (!ok || !body) throw new DownloadFailed();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const packed = await new Response(body.pipeThrough(counter)).blob();
  const unpacked = await unpack(packed); // which fails, before it is kept, if it is damaged
  await inCache((cache) => cache.put(FOLDER + file, new Response(packed)));
  return unpacked;
}

async function dropOlderVersions(cache: Cache): Promise<void> {
  const current = Object.values(PARTS).flatMap((parts) => parts.map(({ file }) => FOLDER + file));
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

export async function loadRuntime(
  runtime: Runtime,
  signal: AbortSignal,
  progress: (bytes: number, total: number) => void,
): Promise<Files> {
  const total = await bytesToFetch(runtime);
  let arrived = 0;
  const load = async (part: Part): Promise<[string, Blob]> => {
    const found = await kept(part);
    if (found) return [part.name, await unpack(await found.blob())];
    return [
      part.name,
      await download(part, signal, (bytes) => progress((arrived += bytes), total)),
    ];
  };
  if (total) progress(0, total);
  if (total) await inCache(dropOlderVersions);
  try {
    return Object.fromEntries(await Promise.all((PARTS[runtime] ?? []).map(load)));
  } catch (cause) {
    throw new DownloadFailed(runtime, { cause });
  }
}
