import { XzReadableStream } from 'xz-decompress';
import packed from '#engine/engine.wasm.xz?url';

/** The engine comes packed, since many static hosts would not compress it at all, and none as well as xz does. */
export async function compile(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(packed);
  if (!ok || !body) throw new Error(`the engine was answered with ${status}`);
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}
