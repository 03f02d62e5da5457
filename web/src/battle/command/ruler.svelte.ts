import { distance, type Point } from '../geometry';
import type { Answer, Consult } from '../types';

export interface End {
  at: Point;
  /** The unit or leader that it lies on. */
  id?: string;
}

/** Measures between two points, or between two pieces at their nearest, as the rules do. */
export class Ruler {
  isOut = $state(false);
  line = $state.raw<{ from: Point; to: Point; length: number } | null>(null);
  /** The first of two taps. */
  #first: End | null = null;

  constructor(private readonly consult: Consult) {}

  toggle(): void {
    [this.isOut, this.line, this.#first] = [!this.isOut, null, null];
  }

  stretch(from: Point, to: Point): void {
    this.#first = null;
    this.line = { from, to, length: distance(from, to) };
  }

  async lay(from: End, to: End): Promise<void> {
    this.stretch(from.at, to.at);
    const { line } = this;
    if (!from.id || !to.id || from.id === to.id) return;
    const answer = (await this.consult({ type: 'measure', from: from.id, to: to.id }).catch(
      () => null,
    )) as Answer<'measure'> | null;
    if (answer && this.line === line) this.line = { from: answer.from, to: answer.to, length: answer.distance };
  }

  tap(end: End): void {
    if (this.#first) return void this.lay(this.#first, end);
    this.stretch(end.at, end.at);
    this.#first = end;
  }
}
