import { distance, turnBetween, type Place } from '../geometry';
import type { Action, Answer, Consult, Pace } from '../types';
import { Latest } from './latest';

export const UNCHECKED = 'That move could not be checked.';

/** Where a unit or a leader would stand. */
export interface Ghost {
  id: string;
  place: Place;
  width?: number;
}

/** A move that is being thought out. The ghost follows the hand at once, and the server's verdict follows the ghost. */
export class Mover {
  ghost = $state.raw<Ghost | null>(null);
  pace = $state<Pace>('move');
  /** The legal move nearest to the ghost. */
  choice = $state.raw<Answer<'move'>['nearest']>(null);
  /** Why the ghost's own place will not do. */
  objection = $state<string | null>(null);
  /** The shots that could follow this move. */
  shots = $state.raw<Action[]>([]);
  isHeld = $state(false);
  /** `choice` is the answer for the ghost where it now stands. */
  isSettled = $state(false);
  #latest = new Latest(70);

  constructor(private readonly consult: Consult) {}

  aim(ghost: Ghost): Promise<void> {
    [this.ghost, this.isSettled] = [ghost, false];
    if (this.shots.length) this.shots = [];
    const { id, place, width } = ghost;
    const to = place.at.map((it) => Math.round(it * 100) / 100) as Place['at'];
    return this.#latest.ask(
      () =>
        this.consult({ type: 'move', id, to, facing: place.facing, pace: this.pace, width }) as Promise<Answer<'move'>>,
      (answer) => {
        const found = answer?.nearest?.place;
        const isClose =
          found && distance(found.at, to) < 0.25 && (!width || Math.abs(turnBetween(found.facing, place.facing)) < 2);
        this.choice = answer?.nearest ?? null;
        this.objection = isClose ? null : (answer?.refusal?.message ?? UNCHECKED);
      },
    );
  }

  /** Lets go: the ghost comes to rest on the nearest legal place. False if there is none, or it has been picked up again. */
  async settle(ghost: Ghost, canShoot: boolean): Promise<boolean> {
    this.isHeld = false;
    await this.aim(ghost);
    if (this.ghost !== ghost || !this.choice) return false;
    const { place } = this.choice;
    const resting = (this.ghost = { ...ghost, place });
    this.isSettled = true;
    if (canShoot && this.pace === 'move') {
      void this.#latest.ask(
        () => this.consult({ type: 'actions', id: ghost.id, from: place }) as Promise<Answer<'actions'>>,
        (answer) => this.ghost === resting && (this.shots = answer?.actions ?? []),
      );
    }
    return true;
  }

  clear(): void {
    this.#latest.forget();
    [this.ghost, this.choice, this.objection, this.shots, this.isHeld, this.isSettled] = [
      null,
      null,
      null,
      [],
      false,
      false,
    ];
  }
}
