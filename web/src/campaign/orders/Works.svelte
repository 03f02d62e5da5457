<!-- @component C39: a work for one of the house's fiefs. -->
<script lang="ts">
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';
  import Choice from './Choice.svelte';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  /** A place that cannot be attacked has no use for walls. */
  const works = $derived(
    campaign.choices.of(null).filter((choice) => isOneOf(choice, 'fortify') && !realm.chiefOf(choice.fortress ?? '')),
  );
  let wanted = $state<string>();
  const isSeat = (fortress: string | null) => fortress === realm.own?.seat;
  const work = $derived(
    works.find(({ order }) => order === wanted) ?? works.find(({ fortress }) => isSeat(fortress)) ?? works[0],
  );
</script>

{#if work}
  <div class="stack">
    <select
      aria-label="The fief to fortify"
      data-coach="works"
      value={work.order}
      onchange={(event) => (wanted = event.currentTarget.value)}
    >
      {#each works as { order, fortress } (order)}
        <option value={order}>
          {realm.fortress(fortress)?.name}{isSeat(fortress) ? ', your seat' : ''}: walls {realm.holding(fortress ?? '')
            ?.walls}
        </option>
      {/each}
    </select>
    <Choice ways={[work]} />
  </div>
{/if}
