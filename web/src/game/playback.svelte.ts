import { prefersReducedMotion } from 'svelte/motion';
import { keep, recall } from '../api/kept';
import type { LogEntry } from '../api/types';
import type { LiveGame } from './live.svelte';

/** How long the board rests on an event, in milliseconds. `isOwn` is an event that this seat's order caused. */
export type Beat = (event: LogEntry, isOwn: boolean) => number;

export const PACES = { slow: 1.8, brisk: 1, instant: 0 };
export type Pace = keyof typeof PACES;

/** However much has happened, catching up takes about this long at most. */
const LONGEST = 14_000;
const SHORTEST_BEAT = 140;

/** Shows the past on the board: by itself, to catch up with others' moves, or under the player's hand as a replay. */
export class Playback<Scene> {
  /** Null while the present is shown. */
  view = $state.raw<Scene | null>(null);
  /** The number of events that `view` comes after. */
  at = $state(0);
  isReplay = $state(false);
  isRunning = $state(false);
  /** The scene that was asked for is still on its way. */
  isSeeking = $state(false);
  /** Each game says which of its events are worth a pause. */
  beat: Beat = (_, isOwn) => (isOwn ? 0 : 600);

  #pace = $state(recall<Pace | null>('pace', null));
  #game: LiveGame<Scene>;
  /** The length of the log when the board last finished showing it. */
  #seen = $state(0);
  /** Grows to call off whatever was under way. */
  #run = 0;

  constructor(game: LiveGame<Scene>) {
    this.#game = game;
  }

  get pace(): Pace {
    return this.#pace ?? (prefersReducedMotion.current ? 'instant' : 'brisk');
  }

  set pace(pace: Pace) {
    keep('pace', (this.#pace = pace));
  }

  /** Whether others have done something since this seat's last move that the board has not shown. */
  get hasNews(): boolean {
    const { log, reply } = this.#game;
    const from = Math.max(this.#seen, reply.last_move);
    return reply.last_move > 0 && log.some((event) => event.number >= from && this.beat(event, false) > 0);
  }

  /** Opens the replay at this seat's last move. */
  async review(): Promise<void> {
    const { last_move, log_length, result } = this.#game.reply;
    await Promise.all([
      this.seek(result ? 0 : Math.min(last_move, log_length)),
      this.#game.fetchWholeLog().catch(() => undefined),
    ]);
  }

  /** The event that the board has just shown. */
  get event(): LogEntry | undefined {
    return this.view === null ? undefined : this.#game.log.findLast((event) => event.number < this.at);
  }

  /** New events have come after `from`, when the board showed `view`. */
  follow(view: Scene, from: number): void {
    if (this.view !== null || this.pace === 'instant' || document.hidden) return;
    this.at = from;
    if (!this.#ahead().length) return;
    this.view = view;
    void this.#roll();
  }

  /** Opens the replay after this many events. */
  async seek(events: number): Promise<void> {
    const run = ++this.#run;
    [this.isReplay, this.isRunning, this.at] = [true, false, events];
    this.view ??= this.#game.reply.view as Scene;
    this.isSeeking = true;
    const view = await this.#game.sceneAfter(events).catch(() => null);
    if (this.at === events || !this.isReplay || this.isRunning) this.isSeeking = false;
    if (run === this.#run && view) this.view = view;
  }

  play(): void {
    void this.#roll();
  }

  pause(): void {
    this.#run++;
    [this.isReplay, this.isRunning] = [true, false];
  }

  /** Back to the present. */
  stop(): void {
    this.#run++;
    if (this.view !== null) this.#seen = this.#game.reply.log_length;
    [this.view, this.isReplay, this.isRunning] = [null, false, false];
  }

  #ahead(): { after: number; rest: number }[] {
    const { log, reply } = this.#game;
    const rest = (event: LogEntry) => this.beat(event, !this.isReplay && event.number < reply.last_move);
    const beats = log
      .filter((event) => event.number >= this.at)
      .map((event) => ({ after: event.number + 1, rest: rest(event) }));
    // The last event needs no pause if the present, which it leaves on the board, waits for this screen.
    const isWaitedFor = !this.isReplay && reply.your_turn;
    return beats.filter(({ after, rest }) => rest > 0 && !(isWaitedFor && after === reply.log_length));
  }

  async #roll(): Promise<void> {
    const run = ++this.#run;
    this.isRunning = true;
    let haste = 1;
    for (let ahead = this.#ahead(); ahead.length; ahead = this.#ahead()) {
      if (!this.isReplay) haste = Math.min(haste, LONGEST / ahead.reduce((sum, beat) => sum + beat.rest, 0));
      let rest = 0;
      const next = ahead.find((beat) => (rest += beat.rest * haste) >= SHORTEST_BEAT) ?? ahead.at(-1);
      const view = next && (await this.#game.sceneAfter(next.after).catch(() => null));
      if (run !== this.#run) return;
      if (!next || !view) break;
      [this.view, this.at] = [view, next.after];
      await new Promise((done) => setTimeout(done, rest * (PACES[this.pace] || PACES.slow)));
      if (run !== this.#run) return;
    }
    // The replay of a finished game ends on its result.
    if (this.isReplay && !this.#game.reply.result) await this.seek(this.#game.reply.log_length);
    else this.stop();
  }
}
