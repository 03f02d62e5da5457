/** What the player has before him: the realm, what he has chosen and points at, and what the engine says he can do. */
import { createContext } from 'svelte';
import { messageOf } from '../api/client';
import type { CampaignAnswer, CampaignAtlas, CampaignChoice, CampaignQuery, CampaignScene } from '../api/types';
import type { LiveGame } from '../game/live.svelte';
import { happening, type Happening } from './news';
import { type Place, Realm, samePlace } from './realm';
import { reason } from './words';

export type AnswerTo<Query extends CampaignQuery> = Extract<CampaignAnswer, { type: Query['type'] }>;

/** A form that lies over the map. */
export type Form =
  | { kind: 'muster'; army?: string; at?: string }
  | { kind: 'exchange'; army: string; other: string }
  | { kind: 'standing' };

export const [useDesk, setDesk] = createContext<Desk>();

/** How long a query waits for a slider or a pointer to come to rest, in milliseconds. */
const PATIENCE = 45;

/** For each house at this screen, the number of the first event that it has yet to see. */
type Bookmarks = Record<string, number>;

/** They outlast the desk, which is cleared away whenever a shared screen is covered. */
const bookmarks = new WeakMap<object, Bookmarks>();

export class Desk {
  readonly realm: Realm;
  /** The place whose card is open. */
  picked = $state.raw<Place>();
  pointed = $state.raw<Place>();
  form = $state.raw<Form>();
  tab = $state('orders');
  /** Set by the map: brings a place into sight. */
  reveal: (place: Place) => void = () => undefined;

  #read: Bookmarks;
  #wanted = $state<string>();
  /** By army, and the house's own under the empty name. They are true of one moment. */
  #choices = $state.raw<{ moment: string; lists: Record<string, CampaignChoice[]> }>({ moment: '', lists: {} });

  constructor(
    readonly game: LiveGame<CampaignScene>,
    atlas: CampaignAtlas,
  ) {
    this.#read = $state(bookmarks.get(game) ?? {});
    bookmarks.set(game, this.#read);
    $effect(() => {
      const { side, last_move, log_length } = game.reply;
      // A house starts from its last move, and an undo takes its mark back too.
      this.#read[side ?? ''] = Math.min(this.#read[side ?? ''] ?? (side ? last_move : log_length), log_length);
    });
    this.realm = $derived(new Realm(atlas, game.view));
    const version = $derived(this.isLive && game.isConnected && !this.realm.isFighting ? this.#moment : '');
    $effect(() => {
      if (!version) return;
      let isCurrent = true;
      void this.#fetchChoices().then((found) => isCurrent && found && (this.#choices = found));
      return () => (isCurrent = false);
    });
  }

  /** Changes whenever the engine's answers may. */
  get #moment(): string {
    const { side, step, log_length } = this.game.reply;
    return `${side} ${step} ${log_length}`;
  }

  /** Whether the viewer has a house and the board shows the present. */
  get isLive(): boolean {
    return this.game.isPresent && this.realm.own !== undefined && !this.game.reply.result;
  }

  get asked(): string | undefined {
    return this.game.asked ?? undefined;
  }

  /** Whether the choices on show belong to an earlier step. */
  get isBehind(): boolean {
    return this.game.isSending || (this.isLive && !this.realm.isFighting && this.#choices.moment !== this.#moment);
  }

  /** The army that the map and the planner speak for: the one chosen, or else the first with something to do. */
  get army() {
    const { ownArmies } = this.realm;
    const waiting = ownArmies.filter((army) => army.may_act);
    return (
      ownArmies.find(({ id }) => id === this.#wanted) ??
      waiting.find((army) => !army.besieging) ??
      waiting[0] ??
      ownArmies[0]
    );
  }

  get unread(): Happening[] {
    const from = this.#read[this.game.reply.side ?? ''] ?? Infinity;
    return this.game.log.filter(({ number }) => number >= from).map(happening);
  }

  markRead(until: number = this.game.reply.log_length): void {
    this.#read[this.game.reply.side ?? ''] = until;
  }

  get houseChoices(): CampaignChoice[] {
    return this.choicesOf('');
  }

  choicesOf(army: string | undefined): CampaignChoice[] {
    return (this.isLive && army !== undefined && this.#choices.lists[army]) || [];
  }

  /** The house's own orders of these kinds that would be accepted. */
  allowed(verbs: string[]): CampaignChoice[] {
    return this.houseChoices.filter(({ verb, refusal }) => !refusal && verbs.includes(verb));
  }

  /** The cheapest way into each area that the chosen army can reach now. */
  get marches(): [area: string, choice: CampaignChoice][] {
    const ways = this.choicesOf(this.army?.id).filter(({ verb, refusal }) => !refusal && isMove(verb));
    const cheapest = ways.toSorted((a, b) => b.cost - a.cost).map((way) => [way.area ?? '', way] as const);
    return this.asked === 'order' ? Object.entries(Object.fromEntries(cheapest)) : [];
  }

  /** The orders aimed at a place, of the chosen army and of the house. */
  aimedAt({ kind, id }: Place): CampaignChoice[] {
    const isAimed = ({ verb, area, fortress, target }: CampaignChoice) => {
      if (kind === 'area') return (isMove(verb) || verb === 'plunder') && area === id;
      if (kind === 'fortress')
        return ['besiege', 'storm', 'abandon', 'crown', 'sail'].includes(verb) && fortress === id;
      return target === id && AIMS[kind].includes(verb);
    };
    return [...(this.asked === 'order' ? this.choicesOf(this.army?.id) : []), ...this.houseChoices].filter(isAimed);
  }

  isLit(place: Place): boolean {
    if (this.asked === 'muster' && place.kind === 'fortress') {
      return this.realm.holding(place.id)?.holder === this.realm.own?.id && Boolean(this.realm.own?.muster.armies);
    }
    return this.aimedAt(place).some((choice) => !choice.refusal);
  }

  point(place: Place | undefined): void {
    if (!samePlace(place, this.pointed)) this.pointed = place;
  }

  /** Chooses one's own army, or opens the card of anything else. */
  pick(place: Place | undefined): void {
    if (place?.kind === 'army' && this.realm.ownArmies.some(({ id }) => id === place.id)) {
      [this.#wanted, this.tab, this.picked] = [place.id, 'orders', undefined];
    } else {
      this.picked = place;
    }
  }

  visit(place: Place): void {
    this.pick(place);
    this.reveal(place);
  }

  open(form: Form): void {
    this.form = form;
  }

  close(): void {
    this.form = undefined;
  }

  /** Gives an order, and clears away the form or the card that it came from. */
  async give(order: string): Promise<boolean> {
    const { side, log_length: before } = this.game.reply;
    if (!(await this.game.send(order))) return false;
    this.#read[side ?? ''] = before;
    const [verb = '', army] = order.split(' ');
    // A march leaves its army chosen, for it may still act.
    this.#wanted = isMove(verb) ? army : undefined;
    [this.form, this.picked, this.pointed] = [undefined, undefined, undefined];
    return true;
  }

  /** Keeps the answer to a query fresh as the query and the game change. To be called while a component is set up. */
  watch<Query extends CampaignQuery>(query: () => Query | undefined) {
    let said = $state.raw<{ to?: string; answer?: AnswerTo<Query>; fault?: string }>({});
    const wanted = $derived(this.game.isPresent ? JSON.stringify(query()) : undefined);
    const moment = $derived(this.#moment);
    $effect(() => {
      const [to] = [wanted, moment];
      if (!to) return void (said = {});
      let isCurrent = true;
      const timer = setTimeout(async () => {
        const heard = await this.game.ask<AnswerTo<Query>>(JSON.parse(to)).then(
          (answer) => ({ answer }),
          (error) => ({ fault: reason({ message: messageOf(error) }) }),
        );
        if (isCurrent) said = { to, ...heard };
      }, PATIENCE);
      return () => {
        isCurrent = false;
        clearTimeout(timer);
      };
    });
    return {
      /** The last answer stays on show until the next comes. */
      get answer() {
        return said.answer;
      },
      get fault() {
        return said.fault;
      },
      get isFresh() {
        return said.to === wanted;
      },
    };
  }

  /** What an order line would do, or why it would be refused. */
  weigh(order: () => string | null | undefined) {
    const watched = this.watch(() => {
      const line = order();
      return line ? { type: 'preview', order: line } : undefined;
    });
    return {
      get choice() {
        return watched.answer?.choice;
      },
      get isFresh() {
        return watched.isFresh;
      },
      get refusal() {
        const refusal = watched.answer?.choice.refusal;
        return watched.isFresh ? (refusal ? reason(refusal) : watched.fault) : undefined;
      },
    };
  }

  async #fetchChoices() {
    // Only the version above decides when to ask again.
    await Promise.resolve();
    const moment = this.#moment;
    const ask = async (army: string) => {
      const answer = await this.game.ask<{ choices: CampaignChoice[] }>({ type: 'choices', army: army || null });
      return [army, answer.choices] as const;
    };
    const lists = await Promise.all(['', ...this.realm.ownArmies.map(({ id }) => id)].map(ask)).catch(() => undefined);
    return lists && { moment, lists: Object.fromEntries(lists) };
  }
}

const AIMS = { opportunity: ['marry', 'feud', 'stand'], army: ['attack'], exit: ['serve'] };

export function isMove(verb: string): boolean {
  return verb === 'march' || verb === 'sail';
}
