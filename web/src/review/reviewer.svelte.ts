import { messageOf } from '../api/client';
import type { Review, ReviewedOrder } from '../api/types';
import type { LiveGame } from '../game/live.svelte';

/** The colours of the order that was given and of the better one, in the panel and on the board. */
export const INKS = { given: '#9c1c1c', better: '#14306b' };

/** A finished game's review. It outlasts the screens, which a campaign's replay changes at every battle. */
export class Reviewer {
  isOpen = $state(false);
  side = $state('');
  fault = $state('');

  #game: LiveGame;
  /** By the step that the game ended at, and the side. Null while one is being worked out. */
  #reviews = $state.raw<Record<string, Review | null | undefined>>({});

  constructor(game: LiveGame) {
    this.#game = game;
  }

  get #key(): string {
    return `${this.#game.reply.step} ${this.side}`;
  }

  get found(): Review | undefined {
    return this.#reviews[this.#key] ?? undefined;
  }

  /** The costly order before which the board now stands. */
  get shown(): ReviewedOrder | undefined {
    const { isReplay, isSeeking, at } = this.#game.playback;
    return this.isOpen && isReplay && !isSeeking ? this.found?.mistakes.find(({ after }) => after === at) : undefined;
  }

  async open(side?: string): Promise<void> {
    const { reply, api } = this.#game;
    this.side = side ?? (this.side || (reply.side ?? reply.seats[0]?.side ?? ''));
    [this.isOpen, this.fault, this.#game.isResultPutAway] = [true, '', true];
    const key = this.#key;
    if (this.#reviews[key] !== undefined) return;
    this.#reviews = { ...this.#reviews, [key]: null };
    let review;
    try {
      [review] = await Promise.all([api.get('/review', { query: { of: this.side } }), this.#game.fetchWholeLog()]);
    } catch (error) {
      if (key === this.#key) this.fault = messageOf(error);
    }
    this.#reviews = { ...this.#reviews, [key]: review };
  }
}
