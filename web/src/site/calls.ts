/** What passes between the page and an engine's worker. */
import type { ErrorReason, ErrorReply } from '../api/types';

export interface Call {
  method: string;
  /** What follows `/api/`. */
  path: string;
  query: string;
  bytes: Uint8Array;
  /** Why the bots of its game cannot go on. */
  trouble?: string;
}

export interface Answer {
  status: number;
  mediaType: string;
  /** The name to save it under, if it is a file. */
  name?: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What came of a call, besides its answer. */
export interface Outcome {
  /** The game that it was about or that it made, and when its bots must next be moved, in seconds since 1970. */
  game?: { id: string; isChanged: boolean; wake?: number };
  /** Why the database could not be used. */
  storageFault?: string;
}

export const gameOf = (path: string) => /^games\/(?!import$|briefs$)([^/]+)/.exec(path)?.[1];

export function refusal(status: number, reason: ErrorReason, message: string): Answer {
  const reply: ErrorReply = { error: { rule: null, message }, reason };
  return { status, mediaType: 'application/json', bytes: new TextEncoder().encode(JSON.stringify(reply)) };
}
