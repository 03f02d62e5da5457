import type { BattleScene } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';

/** What a unit is to do if its roll lets it. With no `decide`, it only rolls. */
export interface Intent {
  unit: string;
  decide?: () => string | Promise<string>;
}

/** Takes units through their rolls and actions one after another, and waits wherever the game asks something else. */
export class Drill {
  queue = $state.raw<Intent[]>([]);
  #isBusy = $state(false);

  constructor(private readonly game: LiveGame) {}

  get isRunning(): boolean {
    return this.queue.length > 0;
  }

  /** Gives the next order that is due. It is called from an effect, and so again whenever the game moves on. */
  step(scene: BattleScene): void {
    const [next] = this.queue;
    if (!next || this.#isBusy || this.game.isSending || !this.game.isPresent) return;
    const unit = scene.units.find(({ id }) => id === next.unit);
    if (scene.phase !== 'action' || (unit && unit.side !== scene.active)) return void (this.queue = []);
    if (this.game.asked !== 'order') return;

    const isActing = scene.acting?.unit === next.unit;
    if (isActing && next.decide) void this.#give(next.decide, next);
    else if (!isActing && unit?.must_roll) void this.#give(() => `activate ${next.unit}`);
    else this.queue = this.queue.slice(1);
  }

  async #give(decide: NonNullable<Intent['decide']>, finished?: Intent): Promise<void> {
    this.#isBusy = true;
    const isTaken = await Promise.resolve()
      .then(decide)
      .then(
        (order) => this.game.send(order),
        (error: Error) => this.game.refuse(error.message),
      );
    this.queue = isTaken ? this.queue.filter((intent) => intent !== finished) : [];
    this.#isBusy = false;
  }
}
