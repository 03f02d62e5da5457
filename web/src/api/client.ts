import createClient from 'openapi-fetch';
import { askForKey } from '../online/key.svelte';
import { keepToken, recall, tokens } from './kept';
import type { Client, Method } from './routes';
import { silence, transport } from './transport';
import type { ErrorReason, ErrorReply, FileFault, paths } from './types';

/** A request that was refused, or with `status` 0, one that got no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly rule: string | null = null,
    readonly faults: FileFault[] = [],
    readonly reason: ErrorReason | null = null,
  ) {
    super(message);
  }
}

/** Any call, once `Client` has checked it against its route. */
interface Call {
  path?: object;
  query?: object;
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
}

const fetcher = createClient<paths>({
  fetch: transport,
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

/** Throws an `ApiError` unless the answer is a success. */
async function request(method: Method, route: string, call: Call): Promise<Response> {
  const { path, query, body, token, signal } = call;
  const bearer = token ?? recall('operator-key', '');
  const headers = {
    Authorization: bearer ? `Bearer ${bearer}` : undefined,
    'Content-Type': body instanceof Blob ? 'application/octet-stream' : undefined,
  };
  const options = { params: { path, query }, body, headers, signal, parseAs: 'stream' };
  const { response, error } = await fetcher.request(method, route as never, options as never).catch(() => {
    throw new ApiError(silence(), 0);
  });
  if (response.ok) return response;
  // Only what the player did asks for the key, not a list that the page fetches by itself.
  const wantsKey = response.status === 401 && token === undefined && method !== 'get';
  if (wantsKey && (await askForKey())) return request(method, route, call);
  const said = error as Partial<ErrorReply> | undefined;
  const message = said?.error?.message ?? `The server could not answer (${response.status}).`;
  throw new ApiError(message, response.status, said?.error?.rule, said?.faults, said?.reason);
}

function clientUnder(base: string, complete: (call: Call) => Call): unknown {
  const raw =
    (method: Method) =>
    (route: string, call: Call = {}) =>
      request(method, base + route, complete(call));
  const json = (method: Method) => async (route: string, call?: Call) => (await raw(method)(route, call)).json();
  return {
    get: json('get'),
    post: json('post'),
    put: json('put'),
    delete: json('delete'),
    raw: { get: raw('get'), post: raw('post') },
  };
}

/** `api.get('/docs/{id}', { path: { id } })`. The route, its parameters, its body and its answer are all typed. */
export const api = clientUnder('/api', (call) => call) as Client<'/api'>;

export type GameApi = Client<'/api/games/{id}', 'id'>;

/** The routes of one game, called with its token, and through the eyes of `side` unless a call names another. */
export function gameApi(id: string, token: string, side: () => string | null = () => null): GameApi {
  return clientUnder('/api/games/{id}', (call) => ({
    ...call,
    token,
    path: { ...call.path, id },
    query: { side: side(), ...call.query },
  })) as GameApi;
}

/** The token kept for a game, or else a new one, as the server gives for a game that is played at its own screen. */
export async function tokenFor(id: string, { asksForKey = true } = {}): Promise<string> {
  const key = asksForKey ? undefined : recall('operator-key', '');
  const token = tokens()[id] ?? (await api.post('/games/{id}/take-up', { path: { id }, token: key })).token;
  keepToken(id, token);
  return token;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function saveFile(contents: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves what a route answers, under the name that the server gives it or else `name`. */
export async function download(answer: Promise<Response>, name: string): Promise<void> {
  const response = await answer;
  const given = /filename="([^"]+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(await response.blob(), given ?? name);
}
