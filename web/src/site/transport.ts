/** Answers the page's requests from the engine, as the server would. */
import { followUp, troubles } from './bots';
import { gameOf, refusal, type Answer, type Call } from './calls';
import { follow } from './live';
import { askToPersist, status } from './status.svelte';
import { answering, EngineFault, withSpare, type EngineWorker } from './workers';

const LARGEST_MIB = 64;

export async function transport(request: Request): Promise<Response> {
  const { method, signal } = request;
  const { pathname, search } = new URL(request.url);
  const body = await request.blob();
  if (body.size > LARGEST_MIB << 20)
    return respond(refusal(413, 'too-large', `the file is larger than the limit of ${LARGEST_MIB} MiB`));
  const path = pathname.slice('/api/'.length);
  const call: Call = { method, path, query: search.slice(1), bytes: new Uint8Array(await body.arrayBuffer()) };
  const id = gameOf(path);

  if (id && path === `games/${id}/live`) {
    const look = (query: string) => ask(answering, { ...call, path: `games/${id}`, query }, signal);
    const live = await follow(id, call.query, look, signal);
    return live instanceof Response ? live : respond(live);
  }
  const isLong = ['simulations', `games/${id}/hint`, `games/${id}/review`].includes(path);
  const answer = await (isLong ? withSpare((spare) => ask(spare, call, signal)) : ask(answering, call, signal));
  signal.throwIfAborted();
  return respond(answer);
}

async function ask(worker: EngineWorker, call: Call, signal: AbortSignal): Promise<Answer> {
  const { method, path } = call;
  try {
    const answer = await worker.run(
      (engine) => engine.answer({ ...call, trouble: troubles.get(gameOf(path) ?? '') }),
      signal,
    );
    followUp(answer);
    const isKept = method === 'PUT' ? path.startsWith('content/') : answer.game?.isChanged && !gameOf(path);
    if (isKept && answer.status === 200) void askToPersist();
    if (answer.status === 507 && method !== 'GET') status.unstored = answer.storageFault ?? '';
    if (path === 'games' && method === 'GET') status.unreadable = answer.storageFault ?? '';
    return answer;
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    const message = `the engine met a fault (${error.message}), and has started again at the last stored order`;
    return refusal(500, 'fault', message);
  }
}

function respond({ status, mediaType, name, bytes }: Answer): Response {
  const headers = new Headers({ 'Content-Type': mediaType });
  if (name) headers.set('Content-Disposition', `attachment; filename="${name}"`);
  return new Response(bytes, { status, headers });
}
