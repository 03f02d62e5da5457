<!-- @component A list of orders. Those that would be refused are folded away, each with its reason. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Choice from './Choice.svelte';

  let { choices, folded = true }: { choices: CampaignChoice[]; folded?: boolean } = $props();

  const groups = $derived.by(() => {
    const byAim: Record<string, CampaignChoice[]> = {};
    for (const choice of choices) {
      const isPersonal = !choice.area && !choice.fortress && !choice.target;
      const aim = isPersonal
        ? choice.order
        : [choice.structured.type, choice.card, choice.area, choice.fortress, choice.target].join(' ');
      (byAim[aim] ??= []).push(choice);
    }
    return Object.entries(byAim).map(([aim, ways]) => ({ aim, ways, isOpen: ways.some((way) => !way.refusal) }));
  });
  const barred = $derived(groups.filter((group) => !group.isOpen));
</script>

{#each groups.filter((group) => group.isOpen) as { aim, ways } (aim)}<Choice {ways} />{/each}
{#if barred.length && folded}
  <details>
    <summary class="soft small">What cannot be done, and why</summary>
    <div class="stack">
      {#each barred as { aim, ways } (aim)}<Choice {ways} />{/each}
    </div>
  </details>
{:else}
  {#each barred as { aim, ways } (aim)}<Choice {ways} />{/each}
{/if}

<style>
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }
</style>
