import { gameApi, messageOf, type GameApi } from '../api/client';
import type { GameQuery, GameReply, LogEntry } from '../api/types';
import { Reviewer } from '../review/reviewer.svelte';
import { armsOf, type Arms, type Livery } from '../ui/arms';
import { spendGesture } from '../ui/gesture';
import { Connection, since } from './connection.svelte';
import { knownFrom, TAIL, withReply, withWholeLog, type Known } from './merge';
import { Playback } from './playback.svelte';
import { PastScenes } from './scenes';
import { firstOpenEvent, nextAtScreen, showsSecrets } from './secrets';
import { Sender } from './sender.svelte';

type Undone = 'order' | 'turn';

/** A tutorial's say in a game. */
export interface Coaching {
  /** Words to refuse an order with, or nothing. */
  objection(order: string): string | null;
  /** The order that the lesson wants now, in place of a bot's advice. */
  hint(): string | undefined;
}

/** One open game, as its screens see it: what is known, what is asked, and the way to answer. `Scene` is its view. */
export class LiveGame<Scene = unknown> {
  /** This game's routes, with its token and its side. */
  readonly api: GameApi;
  readonly connection = new Connection(this);
  readonly playback: Playback<Scene> = new Playback(this);
  readonly reviewer: Reviewer = new Reviewer(this);

  /** Why the last order was not taken. The frame shows it beside the pointer. */
  refusal = $state.raw<{ message: string; rule?: string | null } | null>(null);
  /** The order that a bot would give now, once a hint has been asked for. */
  hint = $state<string | null>(null);
  /** Its reason, unless it is a tutorial's. */
  hintWhy = $state('');
  /** The side to whom a shared screen must be handed, while the board is covered. */
  coveredFor = $state<string | null>(null);
  /** The closing screen has been put away, to look at the board. */
  isResultPutAway = $state(false);
  coaching = $state.raw<Coaching | null>(null);
  /** The side that a tutorial plays. The screen is never handed to it. */
  rival: string | null = null;
  livery: Livery = (_, place) => armsOf(place);

  #known: Known;
  #undoneAt = $state(-1);
  #sender = new Sender(this);
  #scenes: PastScenes<Scene>;

  constructor(
    readonly id: string,
    readonly token: string,
    first: GameReply,
  ) {
    this.#known = $state.raw(knownFrom(first));
    this.api = gameApi(id, token, () => (this.reply.held.length > 1 ? this.reply.side : null));
    this.#scenes = new PastScenes(this.api);
    if (showsSecrets(first) && first.held.length > 1) this.coveredFor = first.side;
  }

  get reply(): GameReply {
    return this.#known.reply;
  }

  /** The number of the first event that may be shown, while earlier ones are closed to those at the screen. */
  readonly closedBefore: number | null = $derived.by(() => firstOpenEvent(this.reply, this.#known.log));

  readonly log: LogEntry[] = $derived.by(() => {
    const first = this.closedBefore;
    return first === null ? this.#known.log : this.#known.log.filter(({ number }) => number >= first);
  });

  /** The number of the first event that has been fetched. */
  get logStart(): number {
    return this.#known.logStart;
  }

  /** What the board should show: the present, or a moment of the past. */
  get view(): Scene {
    return this.playback.view ?? (this.reply.view as Scene);
  }

  /** Whether `view` is the present. Queries and orders concern only the present. */
  get isPresent(): boolean {
    return this.playback.view === null;
  }

  get isSending(): boolean {
    return this.#sender.isSending;
  }

  get isConnected(): boolean {
    return this.connection.isUp;
  }

  get isCoached(): boolean {
    return this.coaching !== null;
  }

  /** The kind of decision that this screen is asked for now, if any. The frame itself asks for table dice. */
  get asked(): string | null {
    const { awaiting, side, held } = this.reply;
    const isOurs = awaiting && awaiting.kind !== 'roll' && side !== null && held.includes(side);
    return isOurs && this.isPresent && this.reply.legal.length > 0 ? awaiting.kind : null;
  }

  get mustRoll(): boolean {
    return this.isPresent && this.reply.awaiting?.kind === 'roll' && this.reply.your_turn;
  }

  /** Whether this side has given up a game that the others play on. */
  get hasResigned(): boolean {
    const { players, side, result } = this.reply;
    return !result && players.some((player) => player.side === side && player.resigned);
  }

  /** A side's place in the order of seats, which picks its arms. */
  placeOf(side: string | null | undefined): number {
    return this.reply.seats.findIndex((seat) => seat.side === side);
  }

  armsOf(side: string): Arms {
    return this.livery(side, this.placeOf(side));
  }

  /** Puts one of the game's own queries. Throws an `ApiError` if it is refused. */
  ask<Answer>(query: GameQuery): Promise<Answer> {
    return this.api.post('/query', { body: query }) as Promise<Answer>;
  }

  /** The scene after the first `events` of the log. */
  sceneAfter(events: number): Promise<Scene> {
    const earliest = this.closedBefore === null ? 0 : Math.min(this.closedBefore + 1, this.reply.log_length);
    return this.#scenes.after(Math.max(events, earliest), this.reply);
  }

  /**
   * Gives an order line. False if it was not taken; the frame then says why. An order that `follows` is given by the
   * page as part of the player's last gesture, and one undo takes back the whole of that.
   */
  async send(order: string, { follows = false } = {}): Promise<boolean> {
    if (!follows) spendGesture();
    const objection = this.coaching?.objection(order);
    if (objection) return this.refuse(objection);
    this.refusal = null;
    return this.#sender.send(order, follows);
  }

  whyNoUndo(what: Undone): string | null {
    if (this.isCoached) return 'A tutorial goes only forward.';
    if (!this.reply.can_undo)
      return 'Nothing can be taken back: dice that the game has thrown, and secrets shown, are final.';
    return what === 'turn' && !this.reply.can_undo_turn ? 'No order has been given in this turn.' : null;
  }

  /** Takes back the last gesture, or as much of this turn as the dice allow. */
  async undo(what: Undone): Promise<void> {
    const why = this.whyNoUndo(what);
    if (why) this.refuse(why);
    else if (await this.send(what === 'turn' ? 'undo turn' : 'undo')) this.#undoneAt = this.reply.step;
  }

  get hasJustUndone(): boolean {
    return this.#undoneAt === this.reply.step;
  }

  /** Shows a reason where the player is looking. */
  refuse(message: string, rule?: string | null): false {
    this.refusal = { message, rule };
    return false;
  }

  async askForHint(): Promise<void> {
    if (this.coaching) return void ([this.hint, this.hintWhy] = [this.coaching.hint() ?? null, '']);
    try {
      const { order, why, step } = await this.api.get('/hint');
      if (step === this.reply.step) [this.hint, this.hintWhy] = [order, why];
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  async refresh(): Promise<void> {
    await this.take(await this.api.get('', { query: since(this.reply) }));
  }

  async fetchWholeLog(): Promise<void> {
    const asked = this.reply;
    // The end of a game opens its secrets, which lie all through the log.
    if (this.logStart === 0 && !asked.result) return;
    const { events } = await this.api.get('/log', { query: { from: 0, to: asked.log_length } });
    this.#known = withWholeLog(this.#known, asked, events);
  }

  /** On a shared screen, shows the game through another side's eyes. */
  async lookAs(side: string): Promise<void> {
    const reply = await this.api.get('', { query: { side, last: TAIL } });
    if (showsSecrets(this.reply)) this.playback.stop();
    [this.#known, this.coveredFor] = [knownFrom(reply), null];
    this.connection.restart();
  }

  async take(next: GameReply): Promise<void> {
    const known = withReply(this.#known, next);
    if (known === this.#known) return;
    const [before, { reply }] = [this.reply, known];
    this.#known = known;
    if (reply.step !== before.step) [this.hint, this.isResultPutAway] = [null, false];
    // Both players look up as their battle begins, so the map that led to it is not shown again.
    const hasOpened = this.closedBefore !== null && showsSecrets(before);
    if (reply.undos !== before.undos || reply.started !== before.started || hasOpened) this.playback.stop();
    else if (reply.log_length > before.log_length) this.playback.follow(before.view as Scene, before.log_length);
    await this.#handOver(before, reply);
  }

  async #handOver(before: GameReply, reply: GameReply): Promise<void> {
    // Both players are still looking when their battle gives way to the map.
    const hasClosed = !showsSecrets(before) && showsSecrets(reply);
    // And an undo from the cover may give the turn back to the side that has just had it.
    const isCovered =
      (hasClosed && reply.held.length > 1 && !this.rival) || (this.coveredFor && reply.undos !== before.undos);
    if (isCovered) this.coveredFor = reply.side;
    const next = nextAtScreen(reply);
    if (!next || next === this.rival) return;
    if (showsSecrets(reply)) this.coveredFor = next;
    else await this.lookAs(next).catch(() => (this.coveredFor = next));
  }
}
