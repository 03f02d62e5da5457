/** C45: the viewer's cards, and which of them he has yet to be shown. */
import { keep, recall } from '../../api/kept';
import type { SceneCard } from '../../api/types';
import type { OpenCampaign } from './campaign.svelte';

export class Hand {
  /** No card comes twice in a game, so one list serves every house at this screen. */
  #noticed: string[];

  constructor(private readonly campaign: OpenCampaign) {
    this.#noticed = $state.raw(recall(this.#key, []));
  }

  get #key(): string {
    return `cards.${this.campaign.game.id}`;
  }

  get cards(): SceneCard[] {
    return this.campaign.realm.own?.hand ?? [];
  }

  get drawn(): SceneCard[] {
    const { isLive, realm } = this.campaign;
    return isLive && !realm.isFighting ? this.cards.filter(({ id }) => !this.#noticed.includes(id)) : [];
  }

  notice(): void {
    this.#noticed = [...this.#noticed, ...this.drawn.map(({ id }) => id)];
    keep(this.#key, this.#noticed);
  }

  mayPlay({ id }: SceneCard): boolean {
    return this.campaign.choices.playsOf(id).some(({ refusal }) => !refusal);
  }
}
