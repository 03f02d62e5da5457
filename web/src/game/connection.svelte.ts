import { ApiError, type GameApi } from '../api/client';
import { listen } from '../api/stream';
import type { ErrorReply, GameReply } from '../api/types';
import { shareStreams } from '../api/windows';
import { TAIL } from './merge';

const POLL_MS = 2000;
const LONGEST_RETRY_MS = 3000;

/** What follows a game. */
export interface Follower {
  readonly api: GameApi;
  readonly reply: GameReply;
  take(reply: GameReply): unknown;
}

/** The query that asks for only as much of the log as has come since `reply`, or for its tail after a restart. */
export const since = (reply: GameReply) => ({
  since: reply.log_length,
  undos: reply.undos,
  started: reply.started,
  last: TAIL,
});

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Brings every change in a game to the page, and comes back by itself whenever the line drops. */
export class Connection {
  isUp = $state(true);
  /** Why the game can no longer be followed: it was deleted, or the link was withdrawn. */
  closed = $state<string | null>(null);

  #following: AbortController | null = null;
  #mayStream = true;
  #stopSharing?: () => void;

  constructor(private readonly game: Follower) {}

  open(): void {
    this.#stopSharing ??= shareStreams((mayStream) => {
      this.#mayStream = mayStream;
      this.#follow();
    });
  }

  close(): void {
    this.#following?.abort();
    this.#stopSharing?.();
    this.#following = null;
    this.#stopSharing = undefined;
  }

  /** A stream is for one side's eyes, so it is begun anew when the screen changes hands. */
  restart(): void {
    if (this.#following) this.#follow();
  }

  #follow(): void {
    this.#following?.abort();
    this.#following = new AbortController();
    void this.#keepUp(this.#following.signal);
  }

  async #keepUp(signal: AbortSignal): Promise<void> {
    let wait = 0;
    while (!signal.aborted && !this.closed) {
      try {
        await this.#hear(signal, () => (wait = 0));
      } catch (error) {
        if (error instanceof ApiError && [401, 403, 404].includes(error.status)) this.closed = error.message;
      }
      if (signal.aborted || this.closed) return;
      this.isUp = false;
      wait = Math.min(wait * 2 + 250, LONGEST_RETRY_MS);
      await pause(wait);
    }
  }

  /** Hands on replies until the line drops. */
  async #hear(signal: AbortSignal, onheard: () => void): Promise<void> {
    const { game } = this;
    const call = () => ({ query: since(game.reply), signal });
    const hand = (reply: GameReply) => {
      if (signal.aborted) return;
      game.take(reply);
      this.isUp = true;
      onheard();
    };

    if (this.#mayStream) {
      return listen(await game.api.raw.get('/live', call()), (event, data) => {
        if (event === 'message') hand(JSON.parse(data));
        else if (event === 'closed' && !signal.aborted) this.closed = (JSON.parse(data) as ErrorReply).error.message;
      });
    }
    while (!signal.aborted) {
      hand(await game.api.get('', call()));
      await pause(POLL_MS);
    }
  }
}
