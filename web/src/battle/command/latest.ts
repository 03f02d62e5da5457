/** Keeps one question at a time on the wire, however fast a drag asks them, and hears only the newest. */
export class Latest {
  #waiting: (() => Promise<void>) | null = null;
  #running: Promise<void> | null = null;
  #era = 0;

  /** `pause` is the rest between questions that come thick and fast, in milliseconds. */
  constructor(private readonly pause = 0) {}

  /** Settles once everything asked so far is answered. A question that fails is heard as null. */
  ask<Answer>(question: () => Promise<Answer>, hear: (answer: Answer | null) => void): Promise<void> {
    const era = this.#era;
    this.#waiting = async () => {
      const answer = await question().catch(() => null);
      if (era === this.#era) hear(answer);
    };
    return (this.#running ??= this.#drain());
  }

  forget(): void {
    this.#era++;
    this.#waiting = null;
  }

  async #drain(): Promise<void> {
    for (let next = this.#waiting; next; next = this.#waiting) {
      this.#waiting = null;
      await next();
      if (this.pause) await new Promise((done) => setTimeout(done, this.pause));
    }
    this.#running = null;
  }
}
