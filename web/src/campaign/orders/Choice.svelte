<!-- @component One thing that can be done, with all that is at stake. Its ways differ in the person or the price. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import { percent } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import { marks, odds, reason } from '../words';
  import Foretold from './Foretold.svelte';
  import OrderButton from './OrderButton.svelte';
  import Stakes from './Stakes.svelte';

  interface Props {
    ways: CampaignChoice[];
    primary?: boolean;
    isFresh?: boolean;
  }
  let { ways, primary = false, isFresh }: Props = $props();
  const campaign = useCampaign();
  let wanted = $state<string>();
  const open = $derived(ways.filter((way) => !way.refusal));
  const choice = $derived(open.find((way) => way.order === wanted) ?? open[0] ?? ways[0]);

  function wayText({ label, person, cost, chance }: CampaignChoice): string {
    const differ = (tell: (way: CampaignChoice) => unknown) => new Set(open.map(tell)).size > 1;
    const price = `${cost ? `Pay ${marks(cost)}` : 'Pay nothing'}${chance ? `: ${percent(odds(chance))}` : ''}`;
    const { name = label, character } = campaign.realm.person(person) ?? {};
    const who = character ? `${name} (${character.summary})` : name;
    return [differ((way) => way.person) && who, differ((way) => way.cost) && price].filter(Boolean).join('. ') || label;
  }
</script>

{#if choice}
  <div class="choice" data-verb={choice.structured.type} data-aim={choice.fortress ?? choice.target}>
    <OrderButton kind={primary && !choice.refusal ? 'primary' : 'plain'} wide {choice} {isFresh} />
    {#if choice.refusal}
      <p class="soft small"><Cited text={reason(choice.refusal)} /></p>
    {:else}
      {#if open.length > 1}
        <select
          aria-label="{choice.label}: other ways"
          value={choice.order}
          onchange={(event) => (wanted = event.currentTarget.value)}
        >
          {#each open as way (way.order)}<option value={way.order}>{wayText(way)}</option>{/each}
        </select>
      {/if}
      <div class="stakes"><Stakes {choice} /></div>
      <Foretold {choice} />
    {/if}
  </div>
{/if}

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  .choice :global(.button) {
    justify-content: flex-start;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .stakes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
  }
  .stakes,
  .choice > :global(p) {
    padding: 0 0.3rem;
    line-height: 1.2;
  }
  select {
    min-height: 1.9rem;
    font-size: var(--small);
  }
</style>
