import { keep, recall } from '../api/kept';
import type { GameReply } from '../api/types';
import type { LiveGame } from '../game/live.svelte';
import { Conversation } from './conversation.svelte';
import { doubt, newRandomness, witness } from './dice';

/** What playing with friends adds to one game. It outlives the frame, which a campaign's battle replaces. */
export class OnlinePlay {
  readonly conversation: Conversation;
  isPanelOpen = $state(false);
  doubt = $state<string | null>(null);
  /** When the turn's time runs out, by `performance.now()`, for the device's own clock may be wrong. */
  timeUp = $state<number | null>(null);

  #game: LiveGame;
  #attended?: GameReply;
  #stirring: string[] = [];

  constructor(game: LiveGame) {
    const { is_host, players } = game.reply;
    this.#game = game;
    this.conversation = new Conversation(game);
    this.isPanelOpen =
      is_host && players.some((it) => it.invited && !it.joined) && !recall(`invited.${game.id}`, false);
    if (this.isPanelOpen) keep(`invited.${game.id}`, true);
  }

  /** Does whatever a new reply calls for. What fails is tried again with the next. */
  async attend(reply: GameReply): Promise<void> {
    if (reply === this.#attended) return;
    this.#attended = reply;
    this.timeUp = reply.seconds_left === null ? null : performance.now() + reply.seconds_left * 1000;
    if (!reply.online) return;
    await Promise.allSettled([this.conversation.listen(reply), this.#stir(reply)]);
    if (reply === this.#game.reply && !this.#stirring.length) this.doubt = await doubt(reply);
  }

  /** Adds this browser's randomness for each seat that it plays, so that the server alone does not fix the dice. */
  async #stir(reply: GameReply): Promise<void> {
    for (const { side, randomness: given } of reply.seats) {
      if (given !== null || reply.result || !reply.held.includes(side) || this.#stirring.includes(side)) continue;
      this.#stirring.push(side);
      try {
        const randomness = newRandomness();
        const { seats } = await this.#game.api.post('/join', { body: { randomness }, query: { side, last: 0 } });
        await this.#game.refresh();
        // Another tab or device may have been first, and only the first counts.
        if (seats.some((seat) => seat.randomness === randomness)) witness(reply, { [side]: randomness });
      } finally {
        this.#stirring = this.#stirring.filter((it) => it !== side);
      }
    }
  }
}

const plays = new WeakMap<LiveGame, OnlinePlay>();

export function onlinePlay(game: LiveGame): OnlinePlay {
  const play = plays.get(game) ?? new OnlinePlay(game);
  plays.set(game, play);
  return play;
}
