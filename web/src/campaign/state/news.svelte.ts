/** What has happened since each house at this screen last looked. */
import { untrack } from 'svelte';
import type { Nearness } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';
import { happening, type Happening } from '../news';

/** For each house, the number of the first event that it has yet to see. */
type Bookmarks = Record<string, number>;

/** They outlast the screen, which is cleared away whenever it is covered. */
const bookmarks = new WeakMap<object, Bookmarks>();

const NEAREST_FIRST: Nearness[] = ['grave', 'near', 'distant'];

export class News {
  #read: Bookmarks;

  constructor(private readonly game: LiveGame) {
    this.#read = $state(bookmarks.get(game) ?? {});
    bookmarks.set(game, this.#read);
    $effect(() => {
      const { side, last_move, log_length } = game.reply;
      // A house starts from its last move, and an undo takes its mark back too.
      this.#read[side ?? ''] = Math.min(this.#read[side ?? ''] ?? (side ? last_move : log_length), log_length);
    });
    // A game opens with only the end of its log, and one battle between others can fill that.
    const isShort = $derived(this.#from < game.logStart);
    $effect(() => {
      if (isShort) untrack(() => game.fetchWholeLog()).catch(() => undefined);
    });
  }

  get #from(): number {
    return this.#read[this.game.reply.side ?? ''] ?? Infinity;
  }

  get unread(): Happening[] {
    const from = this.#from;
    return this.game.log.filter(({ number }) => number >= from).map(happening);
  }

  /** All that the engine counts as news to the viewer. */
  get items(): Happening[] {
    const { unread } = this;
    return NEAREST_FIRST.flatMap((nearness) => unread.filter(({ news }) => news === nearness));
  }

  markRead(until = this.game.reply.log_length, side = this.game.reply.side): void {
    this.#read[side ?? ''] = until;
  }
}
