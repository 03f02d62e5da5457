/** What the engine says that the house and each of its armies can do. */
import { untrack } from 'svelte';
import type { CampaignChoice, CampaignOrder } from '../../api/types';
import type { Place } from '../realm';
import type { OpenCampaign } from './campaign.svelte';

export type Verb = CampaignOrder['type'];

const RETRY_MS = 1000;

export function isOneOf(choice: CampaignChoice, ...verbs: Verb[]): boolean {
  return verbs.includes(choice.structured.type);
}

export function isMove(choice: CampaignChoice): boolean {
  return isOneOf(choice, 'march', 'sail');
}

function isAimedAt({ kind, id }: Place, choice: CampaignChoice): boolean {
  const { area, fortress, target } = choice;
  // The muster's form, the planner and the defence of a fief each offer these in their own way.
  if (isOneOf(choice, 'raise', 'reserve', 'send', 'relieve', 'sally', 'terms')) return false;
  switch (kind) {
    case 'area':
      return area === id && (isMove(choice) || !fortress);
    case 'fortress':
      return fortress === id && !target && !isOneOf(choice, 'march');
    case 'opportunity':
      return target === id && fortress !== null;
    case 'army':
      return target === id && isOneOf(choice, 'attack', 'play');
    case 'exit':
      return target === id && isOneOf(choice, 'serve');
  }
}

export class Choices {
  /** They are true of one moment. */
  #known = $state.raw<{ moment: string; all: CampaignChoice[] }>({ moment: '', all: [] });
  #failures = $state(0);

  constructor(private readonly campaign: OpenCampaign) {
    const wanted = $derived(this.#areWanted && campaign.game.isConnected ? campaign.moment : '');
    $effect(() => {
      const [moment] = [wanted, this.#failures];
      if (!moment) return;
      let isCurrent = true;
      untrack(() => this.#fetch()).then(
        (all) => isCurrent && (this.#known = { moment, all }),
        () => setTimeout(() => isCurrent && (this.#failures += 1), RETRY_MS),
      );
      return () => (isCurrent = false);
    });
  }

  get #areWanted(): boolean {
    return this.campaign.isLive && !this.campaign.realm.isFighting;
  }

  /** Whether the choices on show belong to an earlier step. */
  get areStale(): boolean {
    return this.campaign.game.isSending || (this.#areWanted && this.#known.moment !== this.campaign.moment);
  }

  /** An army's choices, or with null the house's own. */
  of(army: string | null | undefined): CampaignChoice[] {
    return this.campaign.isLive ? this.#known.all.filter((choice) => choice.army === army) : [];
  }

  /** The house's own orders of these kinds that would be accepted. */
  allowed(...verbs: Verb[]): CampaignChoice[] {
    return this.of(null).filter((choice) => !choice.refusal && isOneOf(choice, ...verbs));
  }

  /** The cheapest way into each area that the chosen army can reach now. */
  get marches(): [area: string, choice: CampaignChoice][] {
    const ways = this.#ofChosenArmy.filter((choice) => !choice.refusal && isMove(choice));
    const dearestFirst = ways.toSorted((a, b) => b.cost - a.cost).map((way) => [way.area ?? '', way] as const);
    return Object.entries(Object.fromEntries(dearestFirst));
  }

  /** The orders aimed at a place, of the chosen army and of the house. */
  aimedAt(place: Place): CampaignChoice[] {
    return [...this.#ofChosenArmy, ...this.of(null)].filter((choice) => isAimedAt(place, choice));
  }

  isLit(place: Place): boolean {
    // One card may suit half the map, so its targets are lit only while it is held up, and then nothing else is.
    const { card = null } = this.campaign.selection;
    const defences = place.kind === 'fortress' ? this.defencesOf(place.id) : [];
    const isOpen = [...this.aimedAt(place), ...defences].some((choice) => !choice.refusal && choice.card === card);
    return isOpen || (!card && this.mayMusterAt(place));
  }

  /** C45: a card's order for each of its targets. */
  playsOf(card: string): CampaignChoice[] {
    return this.of(null).filter((choice) => choice.card === card);
  }

  /** C45: those of a card's targets that are on the map. */
  targetsOf(card: string): Place[] {
    return this.playsOf(card).flatMap(({ refusal, fortress, target }): Place[] => {
      if (refusal) return [];
      if (fortress) return [{ kind: 'fortress', id: fortress }];
      return target && this.campaign.realm.army(target) ? [{ kind: 'army', id: target }] : [];
    });
  }

  /** C42: whether an envoy could be sent to anyone now, which is whenever a payment could be thought of. */
  get mayBargain(): boolean {
    return this.campaign.asked !== undefined && this.of(null).some((choice) => isOneOf(choice, 'give'));
  }

  mayMusterAt({ kind, id }: Place): boolean {
    const { asked, realm } = this.campaign;
    const isFief = kind === 'fortress' && realm.holding(id)?.holder === realm.own?.id;
    return asked === 'muster' && isFief && Boolean(realm.own?.muster.armies);
  }

  /** C35: all that the house and its armies might do in this turn for a place under siege. */
  defencesOf(fortress: string): CampaignChoice[] {
    const all = this.campaign.asked === 'order' ? this.#known.all : [];
    return all.filter((choice) => choice.fortress === fortress && isOneOf(choice, 'relieve', 'sally', 'terms'));
  }

  get #ofChosenArmy(): CampaignChoice[] {
    const { asked, selection } = this.campaign;
    return asked === 'order' && !selection.card ? this.of(selection.army?.id) : [];
  }

  async #fetch(): Promise<CampaignChoice[]> {
    const { game, realm } = this.campaign;
    const ask = (army: string | null) => game.ask<{ choices: CampaignChoice[] }>({ type: 'choices', army });
    const answers = await Promise.all([null, ...realm.ownArmies.map(({ id }) => id)].map(ask));
    return answers.flatMap(({ choices }) => choices);
  }
}
