import { api, messageOf } from '../api/client';
import { keep, onKeptElsewhere, recall } from '../api/kept';
import type { UmpireAnswer, UmpireArmy, UmpireExchange, UmpireLine, UmpireReply, UmpireSheet } from '../api/types';
import { keptDraft } from '../ui/draft.svelte';
import { spendGesture } from '../ui/gesture';
import { noPicks, type Picks } from './picks';

/** A shot or a fight that is being settled, with the dice and choices so far. */
interface Open {
  exchange: UmpireExchange;
  answers: UmpireAnswer[];
  /** Kept with the answers, since an exchange that was begun without it is asked other questions. */
  follow_through?: boolean;
  /** What it was made from, to go back to if it is called off. */
  picks?: Picks;
}

/** All that the umpire knows at one moment. */
interface Leaf {
  sheet: UmpireSheet;
  log: UmpireLine[];
  open?: Open;
}

const KEY = 'umpire';
/** How many steps can be taken back. */
const DEPTH = 60;
const LONGEST_LOG = 200;

const stored = () => recall<Leaf[]>(KEY, []);
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The umpire's book. It is kept in this browser, the same in every tab, and the server settles each exchange by the
 * engine's rules. Make it while a component starts.
 */
export class Book {
  #leaves = $state.raw(stored());
  #picks = keptDraft('umpire.picks', noPicks);
  /** The odds of the last exchange, which no answer changes and which take a while for a large fight. */
  #odds?: { of: unknown; figures: Pick<UmpireReply, 'fight' | 'shot'> };
  /** The server's account of the open exchange. */
  reply = $state.raw<UmpireReply>();
  /** B30: how near each army is to breaking, as of the server's last account. */
  armies = $state.raw<(UmpireArmy & { isBroken: boolean })[]>([]);
  fault = $state('');
  /** Counts the steps that were not taken, so that a control which ran ahead of the book can be drawn afresh. */
  refusals = $state(0);
  isBusy = $state(false);

  constructor() {
    void this.refresh();
    $effect(() => onKeptElsewhere(KEY, () => this.#catchUp()));
  }

  get leaf(): Leaf | undefined {
    return this.#leaves.at(-1);
  }

  get picks(): Picks {
    return this.#picks.value;
  }

  get canTakeBack(): boolean {
    return this.#leaves.length > 1;
  }

  /** Wipes the book, and begins it again with `sheet` if there is one. */
  start(sheet?: UmpireSheet): void {
    this.#picks.discard();
    this.#turnTo(sheet ? [{ sheet, log: [] }] : []);
  }

  takeBack(): void {
    spendGesture();
    if (!this.#isCurrent()) return;
    const picks = this.leaf?.open?.picks;
    this.#turnTo(this.#leaves.slice(0, -1));
    if (picks && !this.leaf?.open) this.#picks.value = structuredClone(picks);
  }

  /** Changes the sheet by hand, for what no rule bears on. */
  amend(change: (sheet: UmpireSheet) => void): void {
    if (!this.leaf || !this.#isCurrent()) return;
    const sheet = structuredClone(this.leaf.sheet);
    change(sheet);
    this.#turnTo(this.#with({ sheet }));
  }

  /** Writes in what needs no dice. If something follows from it that does, that opens as an exchange. */
  enter(exchange: UmpireExchange): Promise<boolean> {
    return this.#propose({ exchange, answers: [], follow_through: true }, true);
  }

  begin(exchange: UmpireExchange): Promise<boolean> {
    const [told, picks] = [$state.snapshot(exchange), $state.snapshot(this.picks)];
    return this.#propose({ exchange: told, answers: [], follow_through: true, picks });
  }

  async answer(answer: UmpireAnswer): Promise<boolean> {
    const open = this.leaf?.open;
    return !!open && this.#propose({ ...open, answers: [...open.answers, answer] });
  }

  /** Writes a settled exchange into the sheet, or calls off one that is not. */
  close(): void {
    spendGesture();
    if (this.isBusy || !this.#isCurrent()) return;
    const settled = this.reply?.awaiting ? undefined : this.reply;
    this.#picks.value = structuredClone((settled ? undefined : this.leaf?.open?.picks) ?? noPicks());
    this.#turnTo(this.#with(settled ? this.#outcomeOf(settled) : { open: undefined }));
  }

  /** Fetches the server's account of the last leaf. */
  async refresh(): Promise<void> {
    const { leaf } = this;
    if (!leaf?.open) this.reply = undefined;
    if (!leaf) this.armies = [];
    else await this.#ask(leaf.open ?? { exchange: { type: 'tally' }, answers: [] }, (reply) => this.#show(reply));
  }

  #outcomeOf({ sheet, log }: UmpireReply): Partial<Leaf> {
    return { sheet, log: [...(this.leaf?.log ?? []), ...log].slice(-LONGEST_LOG), open: undefined };
  }

  /** The leaves with one more. */
  #with(change: Partial<Leaf>): Leaf[] {
    return this.leaf ? [...this.#leaves.slice(-DEPTH), { ...this.leaf, ...change }] : [];
  }

  #turnTo(leaves: Leaf[], reply?: UmpireReply): void {
    keep(KEY, (this.#leaves = leaves));
    [this.fault, this.isBusy] = ['', false];
    if (reply) this.#show(reply);
    else void this.refresh();
  }

  #show(reply: UmpireReply): void {
    this.reply = this.leaf?.open && reply;
    this.armies = reply.armies.map((army, side) => ({ ...army, isBroken: !!reply.broken[side] }));
  }

  #refuse(cause: string): void {
    this.fault = cause;
    this.refusals++;
  }

  #catchUp(): void {
    [this.#leaves, this.fault, this.isBusy] = [stored(), '', false];
    void this.refresh();
  }

  /** A tab that was asleep, or a moment slower, catches up instead of writing over what another has done. */
  #isCurrent(): boolean {
    if (isSame(stored(), this.#leaves)) return true;
    this.#catchUp();
    this.#refuse('The battle had moved on in another tab, so that was not done. This is how it stands now.');
    return false;
  }

  /** Takes a step if the server does. A refusal leaves the book as it was. */
  async #propose(open: Open, mayBeWhole = false): Promise<boolean> {
    spendGesture();
    // What is on the screen is not yet the open exchange's question.
    if ((this.isBusy && this.leaf?.open) || !this.#isCurrent()) return false;
    const before = this.#leaves;
    await this.#ask(open, (reply) => {
      const change = mayBeWhole && !reply.awaiting ? this.#outcomeOf(reply) : { open };
      if (this.#isCurrent()) this.#turnTo(this.#with(change), reply);
    });
    return this.#leaves !== before;
  }

  /** An account that arrives after the book has turned to another leaf is dropped. */
  async #ask({ exchange, answers, follow_through }: Open, take: (reply: UmpireReply) => void): Promise<void> {
    const { leaf } = this;
    if (!leaf) return;
    const of = [leaf.sheet, exchange];
    const figures = isSame(this.#odds?.of, of) ? this.#odds?.figures : undefined;
    this.isBusy = true;
    try {
      const body = { sheet: leaf.sheet, exchange, answers, follow_through, skip_odds: !!figures };
      const reply = { ...(await api.post('/umpire', { body })), ...figures };
      if (reply.fight || reply.shot) this.#odds = { of, figures: { fight: reply.fight, shot: reply.shot } };
      if (leaf !== this.leaf) return;
      this.isBusy = false;
      take(reply);
    } catch (error) {
      if (leaf !== this.leaf) return;
      this.isBusy = false;
      this.#refuse(messageOf(error));
    }
  }
}
