<!-- @component The card of a place: its facts, the way there, and once it is picked, the orders aimed at it. -->
<script lang="ts">
  import type { CampaignPlan } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import { iconOf } from '../icons';
  import Choices from '../orders/Choices.svelte';
  import Defence from '../orders/Defence.svelte';
  import Stakes from '../orders/Stakes.svelte';
  import Weighed from '../orders/Weighed.svelte';
  import type { Place } from '../realm';
  import { isOneOf } from '../state/choices.svelte';
  import { reason } from '../words';
  import PlaceFacts from './PlaceFacts.svelte';
  import PlanByMonth from './PlanByMonth.svelte';

  interface Props {
    place: Place;
    isPicked: boolean;
    plan?: CampaignPlan;
    /** Which of the plan's two courses is shown. */
    paysTolls: boolean;
    /** Why there is no way there. */
    fault?: string;
  }
  let { place, isPicked, plan, paysTolls = $bindable(), fault }: Props = $props();
  const campaign = useCampaign();
  const name = $derived(capital(campaign.realm.locate(place)?.name ?? ''));
  const aimed = $derived(campaign.choices.aimedAt(place));
  const firstLeg = $derived(plan?.route[0]?.area);
  const setOut = $derived(
    firstLeg && !(place.kind === 'area' && place.id === firstLeg)
      ? campaign.choices.aimedAt({ kind: 'area', id: firstLeg })
      : [],
  );
  /** The first march of the course that is shown comes first. */
  const ways = $derived(
    setOut.filter((way) => !way.refusal).toSorted((a, b) => (paysTolls && plan?.with_tolls ? b.cost - a.cost : 0)),
  );
  const glimpses = $derived(
    aimed.filter((choice) => aimed.find((it) => isOneOf(it, choice.structured.type)) === choice),
  );
  const mayMuster = $derived(campaign.choices.mayMusterAt(place));
  const isBesieged = $derived(place.kind === 'fortress' && campaign.realm.besieged.some(({ id }) => id === place.id));
  /** C41: offered unless the army is bound there already, or another of the card's orders does as much. */
  const send = $derived.by(() => {
    if (!plan?.send || (campaign.asked !== 'order' && campaign.asked !== 'muster')) return undefined;
    const { objective, besieging } = campaign.realm.army(plan.army) ?? {};
    const fortress = plan.deeds.some(({ verb, refusal }) => verb === 'besiege' && !refusal) ? plan.goal : null;
    if (objective?.area === plan.area && objective.fortress === fortress) return undefined;
    const isAtHand = fortress
      ? besieging === fortress || aimed.some((choice) => isOneOf(choice, 'besiege') && !choice.refusal)
      : campaign.choices.marches.some(([area]) => area === plan.area);
    return isAtHand ? undefined : plan.send;
  });
</script>

<section class={['parchment', { picked: isPicked }]} aria-label={name}>
  <header>
    <h2>{name}</h2>
    {#if isPicked}<Button
        small
        kind="quiet"
        aria-label="Close the card"
        onclick={() => campaign.selection.pick(undefined)}
      >
        ×
      </Button>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body stack" tabindex={isPicked ? 0 : undefined}>
    <PlaceFacts {place} />
    {#if isPicked}
      {#if mayMuster}
        <Button
          kind="primary"
          icon={iconOf('raise')}
          onclick={() => campaign.selection.open({ kind: 'muster', at: place.id })}
        >
          Raise an army here
        </Button>
      {/if}
      {#if isBesieged}<Defence fortress={place.id} planned={plan?.army} />{/if}
      <Choices choices={aimed} folded={false} />
      {#if send}<Weighed order={send} primary />{/if}
    {:else}
      {#each glimpses as choice (choice.order)}
        <p class="row small">
          <b>{choice.label}</b>
          {#if choice.refusal}<span class="bad">{reason(choice.refusal)}</span>{:else}<Stakes {choice} />{/if}
        </p>
      {/each}
    {/if}
    {#if plan || fault}
      <div class="plan stack" data-coach="plan">
        {#if plan}<PlanByMonth {plan} bind:paysTolls mayChoose={isPicked} />{:else if fault}<p class="small bad">
            <Cited text={fault} />
          </p>{/if}
      </div>
    {/if}
    {#if isPicked}<Choices choices={ways} />{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border: 1px solid var(--oak);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .picked {
    pointer-events: auto;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 2.1rem;
    margin: 0 0.3rem 0 0.7rem;
    color: var(--gules);
    border-bottom: 3px double var(--rule);
  }
  h2 {
    font-size: 1rem;
  }
  .body {
    gap: 0.35rem;
    padding: 0.4rem 0.7rem 0.6rem;
    overflow-y: auto;
    line-height: 1.2;
    outline-offset: -2px;
  }
  .row {
    gap: 0 0.6rem;
  }
  .plan {
    gap: 0.3rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--rule);
  }
</style>
