import { untrack } from 'svelte';
import type { BattleScene } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';
import { opensFlank } from '../dangers';
import type { Place } from '../geometry';
import { isUnit, type Action, type Answer, type Consult, type Leader, type Pace, type Unit } from '../types';
import { OrderQueue, type Intent } from './queue.svelte';
import { FightSettler } from './fights.svelte';
import { Latest } from './latest';
import { advance, paceOf } from './line';
import { Mover, UNCHECKED, type Ghost } from './mover.svelte';
import { Ruler } from './ruler.svelte';

/** What the player has in hand: the pieces selected, what they could do, and the order being thought out. */
export class Command {
  selected = $state.raw<string[]>([]);
  hovered = $state<string | undefined>();
  /** The enemy whose odds the panel has open. */
  target = $state<string | undefined>();
  /** The action under the pointer. */
  considered = $state.raw<Action | undefined>();
  reach = $state.raw<Answer<'reach'> | null>(null);
  /** What the selected piece could do, and what keeps it from doing anything. */
  options = $state.raw<Answer<'actions'> | null>(null);
  /** The game's hint, in words and as data. */
  hint = $state.raw<Answer<'describe'> | null>(null);
  /** An advance of several units. Unless it `isLaid`, it is only a preview. */
  march = $state.raw<{ distance: number; moves: Answer<'advance'>['moves']; isLaid: boolean } | null>(null);
  readonly mover: Mover;
  readonly queue: OrderQueue;
  readonly settler: FightSettler;
  readonly ruler: Ruler;
  #asking = {
    reach: new Latest(),
    actions: new Latest(),
    march: new Latest(),
    advance: new Latest(),
    hint: new Latest(),
  };
  /** The move was confirmed before the server's verdict on it came. */
  #isConfirmed = false;

  /** Must be made while a component is set up, for it runs effects. */
  constructor(
    readonly game: LiveGame,
    private readonly sceneNow: () => BattleScene,
    readonly consult: Consult,
  ) {
    this.mover = new Mover(consult);
    this.queue = new OrderQueue(game);
    this.settler = new FightSettler(game, sceneNow);
    this.ruler = new Ruler(consult);
    const position = $derived(`${game.reply.step} ${game.reply.side} ${game.isPresent}`);
    const turn = $derived(`${this.scene.round} ${this.scene.active} ${this.scene.phase}`);
    const undos = $derived(game.reply.undos);
    const acting = $derived(this.queue.isRunning ? undefined : this.acting?.id);
    const inspected = $derived(game.isPresent && !this.queue.isRunning ? this.piece?.id : undefined);

    $effect(() => void (undos >= 0 && this.queue.stop()));
    $effect(() => void (undos >= 0 && this.settler.stop()));
    $effect(() => this.settler.step());
    $effect(() => void (turn && untrack(() => this.select([]))));
    $effect(() => this.queue.step(this.scene));
    $effect(() => void (position && untrack(() => this.cancel())));
    // A unit is in hand from its roll until it has acted, or the roll is taken back.
    $effect(() => {
      if (!acting) return;
      untrack(() => this.select([acting]));
      return () => this.select([]);
    });
    $effect(() => void (position && this.#inspect(inspected)));
    $effect(() => this.#describe(game.hint));
  }

  get scene(): BattleScene {
    return this.sceneNow();
  }

  get actions(): Action[] {
    return this.options?.actions ?? [];
  }

  find(id: string | null | undefined): Unit | Leader | undefined {
    return this.scene.units.find((it) => it.id === id) ?? this.scene.leaders.find((it) => it.id === id && it.at);
  }

  /** The one unit or leader that is selected. */
  get piece(): Unit | Leader | undefined {
    return this.selected.length === 1 ? this.find(this.selected[0]) : undefined;
  }

  /** Our unit that has rolled and waits for its action. */
  get acting(): Unit | undefined {
    const { acting, units } = this.scene;
    return this.game.asked === 'order' && acting?.allows ? units.find(({ id }) => id === acting.unit) : undefined;
  }

  /** Our units that have yet to roll. */
  get waiting(): Unit[] {
    return this.scene.units.filter((unit) => unit.must_roll && unit.side === this.game.reply.side);
  }

  /** Those whom an order to the line concerns: the several that are selected, or else all who have yet to roll. */
  get line(): Unit[] {
    return this.selected.length > 1 ? this.waiting.filter(({ id }) => this.selected.includes(id)) : this.waiting;
  }

  /** Whether a piece can be given an order now. */
  isReady(piece: Unit | Leader | undefined): boolean {
    const { asked, reply } = this.game;
    if (!piece || piece.side !== reply.side || this.queue.isRunning) return false;
    if (asked !== 'order') return asked === 'deploy';
    return this.acting ? this.acting.id === piece.id : isUnit(piece) ? piece.must_roll : piece.may_move;
  }

  canMove(piece: Unit | Leader | undefined): boolean {
    return this.isReady(piece) && !(piece && isUnit(piece) && piece.fleeing);
  }

  /** The actions to light on the table: from the ghost's place if there is one. */
  get offered(): Action[] {
    if (this.mover.isHeld) return [];
    const open = (this.mover.ghost ? this.mover.shots : this.actions).filter((it) => it.target && !it.refusal);
    return open.sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0));
  }

  /** The action that the player is looking at. */
  get eyed(): Action | undefined {
    return this.considered ?? this.offered.find(({ target }) => target === (this.target ?? this.hovered));
  }

  select(ids: string[]): void {
    if (ids.join() === this.selected.join()) return;
    this.cancel();
    [this.selected, this.mover.pace] = [ids, 'move'];
  }

  /** Drops whatever was being thought out. */
  cancel(): void {
    this.mover.clear();
    this.#asking.march.forget();
    this.#asking.advance.forget();
    [this.march, this.target, this.considered] = [null, undefined, undefined];
  }

  /** The ghost of the selected piece, or where that piece stands. */
  get ghost(): Ghost | undefined {
    const { piece } = this;
    if (this.mover.ghost || !piece) return this.mover.ghost ?? undefined;
    if (isUnit(piece)) return { id: piece.id, place: { at: piece.centre, facing: piece.facing }, width: piece.width };
    return piece.at ? { id: piece.id, place: { at: piece.at, facing: 0 } } : undefined;
  }

  setPace(pace: Pace): void {
    this.cancel();
    this.mover.pace = pace;
  }

  /** Stands the ghost somewhere. With `atOnce`, a safe move that needs no die is made unasked, for it can be undone. */
  async put(change: Partial<Place> & { width?: number }, atOnce = false): Promise<void> {
    const { ghost, piece, mover } = this;
    if (!ghost || !piece || !this.canMove(piece)) return;
    const { at = ghost.place.at, facing = ghost.place.facing, width = ghost.width } = change;
    const wanted = { id: ghost.id, place: { at, facing }, width };
    [this.target, this.#isConfirmed] = [undefined, false];
    if (await mover.settle(wanted, !!this.reach?.half && this.game.asked === 'order')) {
      const isSafe = !mover.choice?.dangers;
      if (this.#isConfirmed || (atOnce && isSafe && !this.#needsRoll(piece))) this.confirm();
    } else if (mover.ghost === wanted) {
      this.game.refuse(mover.objection ?? UNCHECKED);
      mover.clear();
    }
  }

  planMarch(distance: number, isLaid: boolean): void {
    const units = this.line.filter((unit) => !unit.fleeing).map(({ id }) => id);
    if (!units.length) return;
    void this.#asking.march.ask(
      () => this.consult({ type: 'advance', units, distance }) as Promise<Answer<'advance'>>,
      (answer) => (this.march = answer && { distance, moves: answer.moves, isLaid }),
    );
  }

  endPreview(): void {
    if (this.march?.isLaid) return;
    this.#asking.march.forget();
    this.march = null;
  }

  /** An advance that would open a flank is first laid on the table with its warning, and made when asked for again. */
  advanceLine(): void {
    const { line, march } = this;
    const distance = march?.distance ?? paceOf(line);
    const go = () => this.run(advance(line, distance, this.consult));
    if (march?.isLaid || !this.scene.full) return go();
    const units = line.filter((unit) => !unit.fleeing).map(({ id }) => id);
    const wasSafe = (id: string) => line.some((unit) => unit.id === id && !opensFlank(unit));
    void this.#asking.advance.ask(
      () => this.consult({ type: 'advance', units, distance }) as Promise<Answer<'advance'>>,
      (answer) => {
        if (!answer?.moves.some((move) => opensFlank(move) && wasSafe(move.unit))) return go();
        this.#asking.march.forget();
        this.march = { distance, moves: answer.moves, isLaid: true };
      },
    );
  }

  /** Carries out what has been thought out. False if nothing has. */
  confirm(): boolean {
    const { choice, ghost, isHeld, isSettled } = this.mover;
    if (this.march?.isLaid) this.advanceLine();
    else if (choice && isSettled) this.give(choice.order);
    else if (ghost && !isHeld) this.#isConfirmed = true;
    else return false;
    return true;
  }

  /** An order for the selected piece. A unit that has yet to roll does that first. */
  give(order: string): void {
    const { piece } = this;
    if (!piece) return;
    if (!this.isReady(piece)) {
      const refusal = this.options?.refusal;
      if (refusal) this.game.refuse(refusal.message, refusal.rule);
    } else if (this.#needsRoll(piece)) this.run([{ unit: piece.id, decide: () => order }]);
    else void this.game.send(order).then((isTaken) => isTaken && this.game.asked !== 'deploy' && this.select([]));
  }

  roll(): void {
    const { piece } = this;
    if (piece && isUnit(piece) && piece.must_roll && this.isReady(piece)) this.run([{ unit: piece.id }]);
  }

  run(intents: Intent[]): void {
    this.select([]);
    this.cancel();
    this.queue.start(intents);
  }

  #needsRoll(piece: Unit | Leader): boolean {
    return isUnit(piece) && this.game.asked !== 'deploy';
  }

  #describe(order: string | null): void {
    this.#asking.hint.forget();
    this.hint = null;
    if (!order) return;
    const ask = () => this.consult({ type: 'describe', order }) as Promise<Answer<'describe'>>;
    untrack(() => void this.#asking.hint.ask(ask, (answer) => (this.hint = answer)));
  }

  #inspect(id: string | undefined): void {
    const { reach, actions } = this.#asking;
    reach.forget();
    actions.forget();
    this.reach = this.options = null;
    if (!id) return;
    untrack(() => {
      void reach.ask(
        () => this.consult({ type: 'reach', id }) as Promise<Answer<'reach'>>,
        (answer) => (this.reach = answer),
      );
      void actions.ask(
        () => this.consult({ type: 'actions', id }) as Promise<Answer<'actions'>>,
        (answer) => (this.options = answer),
      );
    });
  }
}
