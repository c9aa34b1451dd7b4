/** A file of the package, in a browser or a worker. */
export async function bytesAt(address: URL): Promise<BufferSource> {
  // Not compileStreaming, which fails on a host that serves .wasm with the wrong type.
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href}: status ${response.status}`);
  return response.arrayBuffer();
}
