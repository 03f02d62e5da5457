import type { GameReply, Remark } from '../api/types';
import { keep, recall } from '../api/kept';
import type { LiveGame } from '../game/live.svelte';
import { doubt, newRandomness, witness } from './dice';

/** What the page knows of the people at one game. It outlives the frame, which a campaign's battle replaces. */
export class Company {
  remarks = $state.raw<Remark[]>([]);
  isPanelOpen = $state(false);
  doubt = $state<string | null>(null);
  /** A remark being typed, which must not be lost when another's move changes the panel. */
  draft = $state({ text: '', to: '' });

  #game: LiveGame;
  #read = $state(0);
  /** How much talk has been asked for, and through whose ears. */
  #heard = { length: 0, side: null as string | null };
  #stirring: string[] = [];

  constructor(game: LiveGame) {
    const { is_host, players } = game.reply;
    this.#game = game;
    this.#read = recall(`read.${game.id}`, 0);
    this.isPanelOpen =
      is_host && players.some((it) => it.invited && !it.joined) && !recall(`invited.${game.id}`, false);
    if (this.isPanelOpen) keep(`invited.${game.id}`, true);
  }

  get unread(): Remark[] {
    const { side } = this.#game.reply;
    return this.remarks.filter((remark) => remark.number >= this.#read && (side === null || remark.side !== side));
  }

  markRead(): void {
    keep(`read.${this.#game.id}`, (this.#read = (this.remarks.at(-1)?.number ?? -1) + 1));
  }

  /** Does whatever a new reply calls for. What fails is tried again with the next. */
  async attend(reply: GameReply): Promise<void> {
    if (!reply.online) return;
    await Promise.allSettled([this.#listen(reply), this.#stir(reply)]);
    if (reply === this.#game.reply && !this.#stirring.length) this.doubt = await doubt(reply);
  }

  async #listen({ talk_length: length, side }: GameReply): Promise<void> {
    const since = side === this.#heard.side ? (this.remarks.at(-1)?.number ?? -1) + 1 : 0;
    if (side === this.#heard.side && length === this.#heard.length) return;
    if (since === 0) this.remarks = [];
    const asked = (this.#heard = { length, side });
    const talk = await this.#game.api.get('/talk', { query: { since } }).catch(() => null);
    if (asked !== this.#heard) return;
    if (talk) this.remarks = this.remarks.concat(talk.remarks);
    else asked.length = -1;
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

const companies = new WeakMap<LiveGame, Company>();

export function companyOf(game: LiveGame): Company {
  const company = companies.get(game) ?? new Company(game);
  companies.set(game, company);
  return company;
}
