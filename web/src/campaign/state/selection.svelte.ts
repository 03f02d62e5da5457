/** What the player has chosen, points at and has open. */
import type { SceneArmy } from '../../api/types';
import { needsOrders, type Place, samePlace } from '../realm';
import type { OpenCampaign } from './campaign.svelte';

/** A form that lies over the map. */
export type Form =
  | { kind: 'muster'; army?: string; at?: string; isReserve?: boolean }
  | { kind: 'exchange'; army: string; other: string }
  | { kind: 'bargain'; to?: string }
  | { kind: 'hand' }
  | { kind: 'standing' };

export class Selection {
  /** The place whose card is open. */
  picked = $state.raw<Place>();
  pointed = $state.raw<Place>();
  form = $state.raw<Form>();
  /** The card whose targets are lit. */
  card = $state<string>();
  tab = $state('orders');
  /** Set by the map: brings a place into sight. */
  reveal: (place: Place) => void = () => undefined;
  #army = $state<string | null>(null);

  constructor(private readonly campaign: OpenCampaign) {}

  /** The army that the map and the planner speak for: the one chosen, or else the first with something to do. */
  get army(): SceneArmy | undefined {
    const { ownArmies } = this.campaign.realm;
    const waiting = ownArmies.filter((army) => army.may_act);
    return (
      ownArmies.find(({ id }) => id === this.#army) ??
      waiting.find(needsOrders) ??
      waiting[0] ??
      ownArmies.find((army) => !army.reserve) ??
      ownArmies[0]
    );
  }

  point(place: Place | undefined): void {
    if (!samePlace(place, this.pointed)) this.pointed = place;
  }

  /** Chooses one's own army, or opens the card of anything else. */
  pick(place: Place | undefined): void {
    const isOwnArmy = place?.kind === 'army' && this.campaign.realm.ownArmies.some(({ id }) => id === place.id);
    this.picked = isOwnArmy ? undefined : place;
    if (!isOwnArmy) return;
    this.#army = place.id;
    this.tab = 'orders';
  }

  visit(place: Place): void {
    this.pick(place);
    this.reveal(place);
  }

  /** Lights a card's targets on the map. */
  holdUp(card: string): void {
    this.card = card;
    this.form = this.picked = undefined;
  }

  open(form: Form): void {
    this.form = form;
    this.card = undefined;
  }

  close(): void {
    this.form = undefined;
  }

  /** Puts away the form and the card, and leaves only this army chosen. */
  clear(army: string | null): void {
    this.#army = army;
    this.form = this.card = this.picked = this.pointed = undefined;
  }
}
