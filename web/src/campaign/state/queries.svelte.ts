/** Answers of the engine that are kept fresh as a form and the game change. Call these while a component starts. */
import { messageOf } from '../../api/client';
import type { CampaignAnswer, CampaignChoice, CampaignQuery } from '../../api/types';
import { reason } from '../words';
import { useCampaign } from './campaign.svelte';

type AnswerTo<Query extends CampaignQuery> = Extract<CampaignAnswer, { type: Query['type'] }>;

/** How long a query waits for a slider or a pointer to come to rest. */
const PATIENCE_MS = 45;

export function watch<Query extends CampaignQuery>(query: () => Query | undefined) {
  const campaign = useCampaign();
  let said = $state.raw<{ to?: string; at?: string; answer?: AnswerTo<Query>; fault?: string }>({});
  const wanted = $derived(campaign.game.isPresent ? JSON.stringify(query()) : undefined);
  const moment = $derived(campaign.moment);
  $effect(() => {
    const [to, at] = [wanted, moment];
    if (!to) return void (said = {});
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const heard = await campaign.game.ask<AnswerTo<Query>>(JSON.parse(to)).then(
        (answer) => ({ answer }),
        (error) => ({ fault: reason({ message: messageOf(error) }) }),
      );
      if (isCurrent) said = { to, at, ...heard };
    }, PATIENCE_MS);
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
      return said.to === wanted && (!wanted || said.at === moment);
    },
  };
}

/** What an order would do, or why it would be refused. */
export interface Weighed {
  readonly choice: CampaignChoice | undefined;
  /** Whether `choice` is for the order as it now stands. */
  readonly isFresh: boolean;
  readonly refusal: string | undefined;
}

export function weigh(order: () => string | null | undefined): Weighed {
  const watched = watch(() => {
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
