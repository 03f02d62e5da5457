<script lang="ts">
  import type { Arm } from '../api/types';
  import Notice from '../ui/Notice.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import { percent } from '../ui/words';
  import { askOdds } from './asked.svelte';

  const charge = $state({ arm: 'cavalry' as Arm, distance: 10 as number | null });
  const odds = askOdds<'charge'>(() => ({ type: 'charge', ...charge, distance: charge.distance ?? 0 }));
</script>

<div class="row">
  <label class="field">
    <span class="small soft">Who charges</span>
    <select bind:value={charge.arm}><option value="foot">Foot</option><option value="cavalry">Cavalry</option></select>
  </label>
  <label class="field">
    <span class="small soft">Inches, counting rough ground twice</span>
    <input type="number" min="0" max="72" step="0.1" bind:value={charge.distance} />
  </label>
</div>
<Notice text={odds.fault} />
{#if odds.value}
  <p role="status">
    {#if odds.value.needs == null}
      It is out of reach: they can charge {lengths.show(odds.value.reach)} at most.
    {:else}
      The charge arrives <b>{percent(odds.value.arrives.value)}</b> of the time, on {odds.value.needs} or more on the D4.
    {/if}
  </p>
{/if}
