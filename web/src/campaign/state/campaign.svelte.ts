/** The campaign that is open on this screen. Every part of the screen reaches it by `useCampaign`. */
import { createContext } from 'svelte';
import type { AwaitedKind, CampaignAtlas, CampaignChoice, CampaignScene } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';
import { Realm } from '../realm';
import { Choices, isMove } from './choices.svelte';
import { Hand } from './hand.svelte';
import { News } from './news.svelte';
import { Selection } from './selection.svelte';

export const [useCampaign, setCampaign] = createContext<OpenCampaign>();

export class OpenCampaign {
  readonly realm: Realm;
  readonly selection: Selection;
  readonly choices: Choices;
  readonly news: News;
  readonly hand: Hand;
  /** Counts the orders that this screen has given. */
  ordersGiven = $state(0);
  #doubted = $state.raw<{ choice: CampaignChoice; moment: string; onGiven?: () => void }>();

  /** Make it while a component starts. */
  constructor(
    readonly game: LiveGame<CampaignScene>,
    atlas: CampaignAtlas,
  ) {
    this.realm = $derived(new Realm(atlas, game.view));
    this.selection = new Selection(this);
    this.choices = new Choices(this);
    this.news = new News(game);
    this.hand = new Hand(this);
  }

  /** Changes whenever the engine's answers may. */
  get moment(): string {
    const { side, step, log_length } = this.game.reply;
    return `${side} ${step} ${log_length}`;
  }

  /** Whether the viewer has a house in play and the board shows the present. */
  get isLive(): boolean {
    return this.game.isPresent && this.realm.own?.resigned === false && !this.game.reply.result;
  }

  /** What this screen is asked now. */
  get asked(): AwaitedKind | undefined {
    return this.game.asked ? this.realm.scene.question?.kind : undefined;
  }

  /** The choice that waits for the player to say that he means it. */
  get doubted(): CampaignChoice | undefined {
    return this.#doubted?.moment === this.moment ? this.#doubted.choice : undefined;
  }

  /** Gives an order, unless the engine says to ask first. */
  choose(choice: CampaignChoice, onGiven?: () => void): void {
    if (choice.asks_first) this.#doubted = { choice, moment: this.moment, onGiven };
    else void this.give(choice, onGiven);
  }

  settleDoubt(isMeant: boolean): void {
    const [choice, onGiven] = [this.doubted, this.#doubted?.onGiven];
    this.#doubted = undefined;
    if (choice && isMeant) void this.give(choice, onGiven);
  }

  async give(choice: CampaignChoice, onGiven?: () => void): Promise<boolean> {
    const { side, log_length } = this.game.reply;
    if (!(await this.game.send(choice.order))) return false;
    onGiven?.();
    this.news.markRead(log_length, side);
    // A march leaves its army chosen, for it may still act.
    this.selection.clear(isMove(choice) ? choice.army : null);
    this.ordersGiven += 1;
    return true;
  }
}
