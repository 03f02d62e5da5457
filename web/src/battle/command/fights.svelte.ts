import type { BattleScene } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';

/**
 * One press for a turn's fights. It takes them as they are listed, with the engine's best split and re-rolls, for the
 * side that pressed. Whatever else the game asks is left to the player.
 */
export class FightSettler {
  /** The side and the turn for which it was started. */
  #begunFor = $state<string>();
  #isBusy = $state(false);
  #hasBegun = false;

  constructor(
    private readonly game: LiveGame,
    private readonly sceneNow: () => BattleScene,
  ) {}

  get #occasion(): string {
    const { round, active } = this.sceneNow();
    return `${this.game.reply.side} ${round} ${active}`;
  }

  /** The order that it would give now, if the question is one that it answers. */
  get order(): string | undefined {
    const { fight, fights } = this.sceneNow();
    if (this.game.asked === 'split') return fight?.splits.find(({ best }) => best)?.order;
    if (this.game.asked === 'reroll' && fight?.reroll) return rerollOrder(fight.reroll.best);
    return this.game.asked === 'fight' ? `fight ${fights[0]?.[0]}` : undefined;
  }

  get isOn(): boolean {
    return this.#begunFor === this.#occasion;
  }

  start(): void {
    [this.#begunFor, this.#hasBegun] = [this.#occasion, false];
  }

  stop(): void {
    this.#begunFor = undefined;
  }

  /** It is called from an effect, and so again whenever the game moves on. */
  step(): void {
    const { order } = this;
    if (order && this.isOn && !this.#isBusy && !this.game.isSending) void this.#give(order);
  }

  async #give(order: string): Promise<void> {
    const follows = this.#hasBegun;
    this.#hasBegun = this.#isBusy = true;
    if (!(await this.game.send(order, { follows }))) this.stop();
    this.#isBusy = false;
  }
}

/** With no scores, all the dice are kept. */
export const rerollOrder = (scores: number[]): string => (scores.length ? `reroll ${scores.join(' ')}` : 'pass');
