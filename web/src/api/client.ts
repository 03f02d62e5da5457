import { askForKey } from '../online/key.svelte';
import { keepToken, recall, tokens } from './kept';

/** A request that was refused, or with `status` 0, one that got no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly rule: string | null = null,
    readonly faults: { file: string; line?: number | null; cause: string }[] = [],
  ) {
    super(message);
  }
}

export interface Call {
  /** GET, or POST if there is a body. */
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** A `Blob` is sent as it is, anything else as JSON. */
  body?: unknown;
  query?: Record<string, string | number | null | undefined>;
  /** A game's token. Without one the operator's key is sent, if this browser keeps it. */
  token?: string;
  signal?: AbortSignal;
}

/** `path` follows `/api/`. Throws an `ApiError` unless the answer is a success. */
export async function request(path: string, call: Call = {}): Promise<Response> {
  const { method, body, query = {}, token, signal } = call;
  const headers = new Headers();
  const bearer = token ?? recall('operator-key', '');
  if (bearer) headers.set('Authorization', `Bearer ${bearer}`);
  if (body !== undefined)
    headers.set('Content-Type', body instanceof Blob ? 'application/octet-stream' : 'application/json');
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([key, it]) => (it == null ? [] : [[key, String(it)]])),
  ).toString();
  const response = await fetch(`/api/${path}${search && '?'}${search}`, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    headers,
    signal,
  }).catch(() => {
    throw new ApiError('The server does not answer.', 0);
  });
  if (response.ok) return response;
  // Only what the player did asks for the key, not a list that the page fetches by itself.
  const wantsKey = response.status === 401 && token === undefined && (method ?? body) !== undefined;
  if (wantsKey && (await askForKey())) return request(path, call);
  const said = await response.json().catch(() => ({}));
  const message = said.error?.message ?? `The server could not answer (${response.status}).`;
  throw new ApiError(message, response.status, said.error?.rule, said.faults);
}

export async function api<T>(path: string, call?: Call): Promise<T> {
  const response = await request(path, call);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

/** The token kept for a game, or else a new one, as the server gives for a game that is played at its own screen. */
export async function tokenFor(id: string): Promise<string> {
  const token = tokens()[id] ?? (await api<{ token: string }>(`games/${id}/take-up`, { method: 'POST' })).token;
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
export async function download(path: string, name: string, call?: Call): Promise<void> {
  const response = await request(path, call);
  const given = /filename="([^"]+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(await response.blob(), given ?? name);
}
