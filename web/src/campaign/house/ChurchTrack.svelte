<!-- @component C26: ten months of monastery and university, and then a post. -->
<script lang="ts">
  import type { SceneChurch } from '../../api/types';
  import Glyph from '../Glyph.svelte';

  let { church }: { church: SceneChurch } = $props();
  const MONTHS = 10;
</script>

<div class="track" role="img" aria-label="{church.months} of {MONTHS} months of training">
  <Glyph of="study" />
  {#each { length: MONTHS }, month (month)}<span class={{ done: month < church.months }}></span>{/each}
  <i class={{ won: church.post }}><Glyph of="post" /></i>
</div>

<style>
  .track {
    display: flex;
    gap: 3px;
    align-items: center;
    color: var(--purpure);
  }
  span {
    flex: 1;
    height: 0.65rem;
    background: var(--vellum);
    border: 1px solid var(--purpure);
    transform: skewX(-18deg);
  }
  .done {
    background: var(--purpure);
  }
  i {
    display: flex;
  }
  i:not(.won) {
    opacity: 0.35;
  }
</style>
