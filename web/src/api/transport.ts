import { site } from '#site';

/** Carries a request to whatever hosts the games. Nothing else in the page touches the network, live streams included. */
export function transport(request: Request): Promise<Response> {
  return site ? site.transport(request) : fetch(request);
}

/** What to say when a request gets no answer. */
export function silence(): string {
  return site ? 'The game’s engine could not be fetched.' : 'The server does not answer.';
}
