import type { BattleScene } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';

/** What a unit is to do if its roll lets it. With no `decide`, it only rolls. */
export interface Intent {
  unit: string;
  decide?: () => string | Promise<string>;
}

/**
 * The orders of one gesture. It takes units through their rolls and actions one after another, and waits wherever the
 * game asks something else. Each order follows on from the first, so that one undo takes them all back.
 */
export class OrderQueue {
  #intents = $state.raw<Intent[]>([]);
  #isBusy = $state(false);
  #hasBegun = false;

  constructor(private readonly game: LiveGame) {}

  /** The units that have yet to act. */
  get length(): number {
    return this.#intents.length;
  }

  get isRunning(): boolean {
    return this.length > 0;
  }

  start(intents: Intent[]): void {
    this.#intents = intents;
    this.#hasBegun = false;
  }

  stop(): void {
    this.#intents = [];
  }

  /** Gives the next order that is due. It is called from an effect, and so again whenever the game moves on. */
  step(scene: BattleScene): void {
    const [next] = this.#intents;
    if (!next || this.#isBusy || this.game.isSending || !this.game.isPresent) return;
    const unit = scene.units.find(({ id }) => id === next.unit);
    if (scene.phase !== 'action' || (unit && unit.side !== scene.active)) return this.stop();
    if (this.game.asked !== 'order') return;

    const isActing = scene.acting?.unit === next.unit;
    if (isActing && next.decide) void this.#give(next.decide, next);
    else if (!isActing && unit?.must_roll) void this.#give(() => `activate ${next.unit}`);
    else this.#intents = this.#intents.slice(1);
  }

  async #give(decide: NonNullable<Intent['decide']>, finished?: Intent): Promise<void> {
    const follows = this.#hasBegun;
    this.#hasBegun = this.#isBusy = true;
    const isTaken = await Promise.resolve()
      .then(decide)
      .then(
        (order) => this.isRunning && this.game.send(order, { follows }),
        (error: Error) => this.game.refuse(error.message),
      );
    this.#intents = isTaken ? this.#intents.filter((intent) => intent !== finished) : [];
    this.#isBusy = false;
  }
}
