<!-- @component C42: the terms of the offer that waits for an answer. -->
<script lang="ts">
  import type { SceneBargain, TermSide } from '../../api/types';
  import Sides from './Sides.svelte';

  let { bargain }: { bargain: SceneBargain } = $props();
  const terms = $derived({ given: bargain.gives, asked: bargain.gets, both: bargain.both });
  /** That one side gives nothing is worth showing only if the other gives something. */
  const shown = $derived<TermSide[]>([
    ...(bargain.gives.length + bargain.gets.length ? (['given', 'asked'] as const) : []),
    ...(bargain.both.length ? (['both'] as const) : []),
  ]);
</script>

<div style:--narrowest="8rem">
  <Sides other={bargain.with} {shown}>
    {#snippet side(by)}
      {#each terms[by] as term (term)}<p><b>{term}</b></p>{:else}<p class="soft"><i>Nothing</i></p>{/each}
    {/snippet}
  </Sides>
</div>
