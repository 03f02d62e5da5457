<!-- @component C42: the terms of the offer that waits for an answer. -->
<script lang="ts">
  import type { SceneBargain } from '../../api/types';
  import Sides from './Sides.svelte';

  let { bargain }: { bargain: SceneBargain } = $props();
  const terms = $derived({ given: bargain.gives, asked: bargain.gets, both: bargain.both });
</script>

<div style:--narrowest="8rem">
  <Sides other={bargain.with} shown={bargain.both.length ? ['given', 'asked', 'both'] : ['given', 'asked']}>
    {#snippet side(by)}
      {#each terms[by] as term (term)}<p><b>{term}</b></p>{:else}<p class="soft"><i>Nothing</i></p>{/each}
    {/snippet}
  </Sides>
</div>
