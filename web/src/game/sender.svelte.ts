import { site } from '#site';
import { ApiError } from '../api/client';
import type { NewOrder } from '../api/types';
import { since, type Follower } from './connection.svelte';

/** What gives orders. */
interface Giver extends Follower {
  refresh(): Promise<void>;
  refuse(message: string, rule?: string | null): false;
}

/** Sends orders one at a time, each for the question that the player saw. */
export class Sender {
  isSending = $state(false);
  #last?: { step: number; answered: Promise<boolean> };

  constructor(private readonly game: Giver) {}

  /** False if the order was not taken. */
  async send(order: string, follows: boolean): Promise<boolean> {
    const { step } = this.game.reply;
    // The next question can be pushed to the page before the last order is answered. A quick reply to it must wait.
    if (this.isSending && this.#last?.step !== step) await this.#last?.answered;
    if (this.isSending || this.game.reply.step !== step) return false;
    this.#last = { step, answered: this.#post({ order, step, follows }) };
    return this.#last.answered;
  }

  async #post(body: NewOrder): Promise<boolean> {
    const { game } = this;
    this.isSending = true;
    try {
      await game.take(await game.api.post('/orders', { body, query: since(game.reply) }));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 0)
        return game.refuse(
          `The ${site ? 'engine' : 'server'} did not answer. The board will show whether the order arrived.`,
        );
      if (error.status === 409) await game.refresh().catch(() => undefined);
      return game.refuse(error.message, error.rule);
    } finally {
      this.isSending = false;
    }
  }
}
