import { keep, recall } from '../api/kept';
import type { GameReply, Remark } from '../api/types';
import type { LiveGame } from '../game/live.svelte';

/** What has been said at one game, and how much of it has been read. */
export class Conversation {
  remarks = $state.raw<Remark[]>([]);

  #game: LiveGame;
  #read = $state(0);
  /** How much talk has been asked for, through whose ears, and of which run of the server. */
  #heard = { length: 0, side: null as string | null, started: 0 };

  constructor(game: LiveGame) {
    this.#game = game;
    this.#read = recall(`read.${game.id}`, 0);
  }

  get unread(): Remark[] {
    const { side } = this.#game.reply;
    return this.remarks.filter((remark) => remark.number >= this.#read && (side === null || remark.side !== side));
  }

  markRead(): void {
    const last = this.remarks.at(-1);
    if (last) this.#readTo(last.number + 1);
  }

  #readTo(length: number): void {
    keep(`read.${this.#game.id}`, (this.#read = length));
  }

  /** Fetches what a reply says is new. A server that has started again may have been restored, and is asked for all. */
  async listen({ talk_length: length, side, started }: GameReply): Promise<void> {
    const goesOn = side === this.#heard.side && started === this.#heard.started;
    if (goesOn && length === this.#heard.length) return;
    if (!goesOn) this.remarks = [];
    if (length < this.#read) this.#readTo(length);
    const since = (this.remarks.at(-1)?.number ?? -1) + 1;
    const asked = (this.#heard = { length, side, started });
    const talk = await this.#game.api.get('/talk', { query: { since } }).catch(() => null);
    if (asked !== this.#heard) return;
    if (talk) this.remarks = this.remarks.concat(talk.remarks);
    else asked.length = -1;
  }
}
