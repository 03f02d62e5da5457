import { ApiError, gameApi, messageOf, type GameApi } from '../api/client';
import { listen } from '../api/stream';
import type { CampaignScene, GameQuery, GameReply, LogEntry } from '../api/types';
import { isFighting } from '../campaign/fighting';
import { armsOf, type Arms, type Livery } from '../ui/arms';
import { spendGesture } from '../ui/gesture';
import { Playback } from './playback.svelte';

/** How much of the log a game opens with. The rest is fetched when it is asked for. */
export const TAIL = 400;

/** One open game: the latest reply, the log, and the way to give orders. `Scene` is the type of its view. */
export class LiveGame<Scene = unknown> {
  reply: GameReply;
  log: LogEntry[];
  /** The number of the first event that `log` covers. */
  logStart: number;
  /** Why the last order was not taken. The frame shows it beside the pointer. */
  refusal = $state.raw<{ message: string; rule?: string | null } | null>(null);
  /** The order that a bot would give now, once a hint has been asked for. */
  hint = $state<string | null>(null);
  isSending = $state(false);
  #lastOrder?: { step: number; answered: Promise<boolean> };
  isConnected = $state(true);
  /** Why the game can no longer be followed: it was deleted, or the link was withdrawn. */
  closed = $state<string | null>(null);
  /** The side to whom a shared screen must be handed, while the board is covered. */
  coveredFor = $state<string | null>(null);
  /** A tutorial is under way. */
  isCoached = $state(false);
  /** The side that a tutorial plays. The screen is never handed to it. */
  rival: string | null = null;
  /** The closing screen has been put away, to look at the board. */
  isResultPutAway = $state(false);
  /** This game's routes, with its token and its side. */
  readonly api: GameApi;
  readonly playback: Playback<Scene>;
  /** A tutorial's say on each order: words to refuse it with, or nothing. */
  guard: ((order: string) => string | null) | null = null;

  livery: Livery = (_, place) => armsOf(place);

  #stream: AbortController | null = null;
  #scenes: Record<string, Promise<Scene>> = {};

  constructor(
    readonly id: string,
    readonly token: string,
    first: GameReply,
  ) {
    this.reply = $state.raw(first);
    this.log = $state.raw(first.events);
    this.logStart = $state(first.since);
    this.api = gameApi(id, token, () => (this.reply.held.length > 1 ? this.reply.side : null));
    this.playback = new Playback(this);
    if (this.#hasSecrets() && first.held.length > 1) this.coveredFor = first.side;
  }

  /** What the board should show: the present, or a moment of the past. */
  get view(): Scene {
    return this.playback.view ?? (this.reply.view as Scene);
  }

  /** Whether `view` is the present. Queries and orders concern only the present. */
  get isPresent(): boolean {
    return this.playback.view === null;
  }

  /** The kind of decision that this screen is asked for now, if any. The frame itself asks for table dice. */
  get asked(): string | null {
    const { awaiting, side, held } = this.reply;
    const isOurs = awaiting && awaiting.kind !== 'roll' && awaiting.side === side && held.includes(side);
    return isOurs && this.isPresent && this.reply.legal.length > 0 ? awaiting.kind : null;
  }

  get mustRoll(): boolean {
    return this.isPresent && this.reply.awaiting?.kind === 'roll' && this.reply.held.length > 0;
  }

  /** A side's place in the order of seats, which picks its arms. */
  placeOf(side: string | null | undefined): number {
    return this.reply.seats.findIndex((seat) => seat.side === side);
  }

  armsOf(side: string): Arms {
    return this.livery(side, Math.max(0, this.placeOf(side)));
  }

  /** Puts one of the game's own queries. Throws an `ApiError` if it is refused. */
  ask<Answer>(query: GameQuery): Promise<Answer> {
    return this.api.post('/query', { body: query }) as Promise<Answer>;
  }

  /** The scene after the first `events` of the log. */
  sceneAfter(events: number): Promise<Scene> {
    const key = `${this.reply.side} ${this.reply.undos} ${events}`;
    if (Object.keys(this.#scenes).length > 200) this.#scenes = {};
    const scene = (this.#scenes[key] ??= this.api
      .get('/scene', { query: { after: events } })
      .then((it) => it.view as Scene));
    scene.catch(() => delete this.#scenes[key]);
    return scene;
  }

  /** Gives an order line. False if it was not taken; the frame then says why. */
  async send(order: string): Promise<boolean> {
    const { step } = this.reply;
    spendGesture();
    // The next question can be pushed to the page before the last order is answered. A quick reply to it must wait.
    if (this.isSending && this.#lastOrder?.step !== step) await this.#lastOrder?.answered;
    if (this.isSending || this.reply.step !== step) return false;
    const objection = this.guard?.(order);
    if (objection) return this.refuse(objection);
    this.#lastOrder = { step, answered: this.#post(order) };
    return this.#lastOrder.answered;
  }

  async #post(order: string): Promise<boolean> {
    this.isSending = true;
    this.refusal = null;
    try {
      await this.#take(
        await this.api.post('/orders', { body: { order, step: this.reply.step }, query: this.#known() }),
      );
      return true;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 0)
        return this.refuse('The server did not answer. The board will show whether the order arrived.');
      if (error.status === 409) await this.refresh().catch(() => undefined);
      return this.refuse(error.message, error.rule);
    } finally {
      this.isSending = false;
    }
  }

  /** Shows a reason where the player is looking. */
  refuse(message: string, rule?: string | null): false {
    this.refusal = { message, rule };
    return false;
  }

  async askForHint(): Promise<void> {
    try {
      const { order, step } = await this.api.get('/hint');
      if (step === this.reply.step) this.hint = order;
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  async refresh(): Promise<void> {
    await this.#take(await this.api.get('', { query: this.#known() }));
  }

  async fetchWholeLog(): Promise<void> {
    const { log_length: to, undos, side, result } = this.reply;
    // The end of a game opens its secrets, which lie all through the log.
    if (this.logStart === 0 && !result) return;
    const { events } = await this.api.get('/log', { query: { from: 0, to } });
    if (undos !== this.reply.undos || side !== this.reply.side) return;
    this.log = events.concat(this.log.filter((event) => event.number >= to));
    this.logStart = 0;
  }

  /** On a shared screen, shows the game through another side's eyes. */
  async lookAs(side: string): Promise<void> {
    const reply = await this.api.get('', { query: { side, last: TAIL } });
    this.#scenes = {};
    if (this.#hasSecrets()) this.playback.stop();
    [this.reply, this.log, this.logStart, this.coveredFor] = [reply, reply.events, reply.since, null];
    if (this.#stream) this.connect();
  }

  /** Follows the game until `disconnect`, coming back by itself whenever the line drops. */
  connect(): void {
    this.disconnect();
    const { signal } = (this.#stream = new AbortController());
    void (async () => {
      let wait = 0;
      while (!signal.aborted && !this.closed) {
        try {
          await listen(await this.api.raw.get('/live', { query: this.#known(), signal }), (event, data) => {
            if (signal.aborted) return;

            if (event === 'closed') this.closed = JSON.parse(data).error?.message ?? 'This game has been closed.';
            else if (event === 'message') void this.#take(JSON.parse(data));
            [this.isConnected, wait] = [true, 0];
          });
        } catch (error) {
          if (error instanceof ApiError && [401, 403, 404].includes(error.status)) this.closed = error.message;
        }
        if (signal.aborted || this.closed) return;
        this.isConnected = false;
        wait = Math.min(wait * 2 + 250, 3000);
        await new Promise((done) => setTimeout(done, wait));
      }
    })();
  }

  disconnect(): void {
    this.#stream?.abort();
    this.#stream = null;
  }

  #known() {
    return { since: this.reply.log_length, undos: this.reply.undos };
  }

  /** A battle has none, even inside a campaign, so its players need not look away at every roll. */
  #hasSecrets(): boolean {
    const { game, view, result } = this.reply;
    return game === 'campaign' && !result && !isFighting(view as CampaignScene);
  }

  async #take(reply: GameReply): Promise<void> {
    const [before, hadSecrets] = [this.reply, this.#hasSecrets()];
    // A server that has been away may count its versions afresh.
    const isOlder =
      reply.step < before.step || (reply.step === before.step && reply.version < before.version && this.isConnected);
    const isForAnother = reply.side !== before.side && reply.held.includes(before.side ?? '');
    if ((isOlder && reply.undos <= before.undos) || isForAnother) return;
    this.log = this.log.filter((event) => event.number < reply.since).concat(reply.events);
    this.logStart = Math.min(this.logStart, reply.since);
    this.reply = reply;
    if (reply.step !== before.step) [this.hint, this.isResultPutAway] = [null, false];
    if (reply.undos !== before.undos) this.playback.stop();
    else if (reply.log_length > before.log_length) this.playback.follow(before.view as Scene, before.log_length);

    const next = reply.awaiting?.side;
    // Both players are still looking when their battle gives way to the map.
    if (!hadSecrets && this.#hasSecrets() && reply.held.length > 1 && !this.rival) this.coveredFor = reply.side;
    if (!next || next === reply.side || next === this.rival || !reply.held.includes(next)) return;
    if (this.#hasSecrets()) this.coveredFor = next;
    else await this.lookAs(next).catch(() => (this.coveredFor = next));
  }
}
