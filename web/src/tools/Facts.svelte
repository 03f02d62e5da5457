<!-- B20, B21: what applies to one unit in a fight. -->
<script lang="ts">
  import type { MeleeFacts } from '../api/types';

  let { facts = $bindable(), isCavalry }: { facts: MeleeFacts; isCavalry: boolean } = $props();
</script>

<div class="row ticks">
  <label class="tick"><input type="checkbox" bind:checked={facts.charged} />Charged</label>
  {#if isCavalry && facts.charged}
    <label class="tick"><input type="checkbox" bind:checked={facts.rough} />Through rough ground</label>
  {/if}
  <label class="tick"><input type="checkbox" bind:checked={facts.higher_ground} />Higher ground</label>
  <label class="tick">
    <input type="checkbox" bind:checked={facts.on_flank} onchange={() => (facts.on_rear = false)} />On a flank
  </label>
  <label class="tick">
    <input type="checkbox" bind:checked={facts.on_rear} onchange={() => (facts.on_flank = false)} />On the rear
  </label>
</div>

<style>
  .ticks {
    gap: 0 1rem;
  }
</style>
