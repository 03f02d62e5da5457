import { api, messageOf } from '../api/client';
import { keep, recall } from '../api/kept';
import type { UmpireAnswer, UmpireExchange, UmpireLine, UmpireReply, UmpireSheet } from '../api/types';

/** All that the umpire knows at one moment. */
interface Leaf {
  sheet: UmpireSheet;
  log: UmpireLine[];
  /** The shot or fight that is being settled, with the dice and choices so far. */
  open?: { exchange: UmpireExchange; answers: UmpireAnswer[] };
}

/** How many steps can be taken back. */
const DEPTH = 60;

/** The umpire's book. It is kept in this browser, and the server settles each exchange by the engine's rules. */
export class Book {
  #leaves = $state.raw(recall<Leaf[]>('umpire', []));
  /** The server's account of the open exchange. */
  reply = $state.raw<UmpireReply>();
  fault = $state('');
  isBusy = $state(false);

  constructor() {
    void this.#turnTo(this.#leaves);
  }

  get leaf(): Leaf | undefined {
    return this.#leaves.at(-1);
  }

  get canTakeBack(): boolean {
    return this.#leaves.length > 1;
  }

  start(sheet: UmpireSheet): void {
    void this.#turnTo([{ sheet, log: [] }]);
  }

  clear(): void {
    void this.#turnTo([]);
  }

  takeBack(): void {
    void this.#turnTo(this.#leaves.slice(0, -1));
  }

  /** Changes the sheet by hand, for what needs no dice. */
  amend(change: (sheet: UmpireSheet) => void): void {
    if (!this.leaf) return;
    const sheet = structuredClone(this.leaf.sheet);
    change(sheet);
    void this.#add({ sheet });
  }

  begin(exchange: UmpireExchange): Promise<boolean> {
    return this.#add({ open: { exchange, answers: [] } });
  }

  async answer(answer: UmpireAnswer): Promise<boolean> {
    const open = this.leaf?.open;
    return !!open && this.#add({ open: { ...open, answers: [...open.answers, answer] } });
  }

  /** Writes a settled exchange into the sheet, or drops one that is not. */
  close(): void {
    const settled = this.reply?.awaiting ? undefined : this.reply;
    const entry = settled && { sheet: settled.sheet, log: [...(this.leaf?.log ?? []), ...settled.log].slice(-200) };
    void this.#add({ ...entry, open: undefined });
  }

  async #add(change: Partial<Leaf>): Promise<boolean> {
    return !!this.leaf && this.#turnTo([...this.#leaves.slice(-DEPTH), { ...this.leaf, ...change }]);
  }

  /** A refusal leaves the book as it was. */
  async #turnTo(leaves: Leaf[]): Promise<boolean> {
    if (this.isBusy) return false;
    const { sheet, open } = leaves.at(-1) ?? {};
    this.isBusy = true;
    try {
      this.reply = sheet && open && (await api.post('/umpire', { body: { sheet, ...open } }));
      [this.#leaves, this.fault] = [leaves, ''];
      keep('umpire', leaves);
      return true;
    } catch (error) {
      this.fault = messageOf(error);
      return false;
    } finally {
      this.isBusy = false;
    }
  }
}
