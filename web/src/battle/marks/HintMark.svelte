<!-- The place to which a hint would send a unit or a leader. -->
<script lang="ts">
  import type { BattleOrder, BattleScene } from '../../api/types';
  import { wayOf } from '../actions';
  import type { Lens } from '../geometry';
  import Arrow from './Arrow.svelte';

  let { scene, order, lens, k }: { scene: BattleScene; order: BattleOrder; lens: Lens; k: number } = $props();

  const { from, to } = $derived(wayOf(scene, order));
</script>

{#if from && to}
  <Arrow {from} {to} colour="#14306b" weight={3.5} {lens} {k} />
  <circle
    transform={lens.pin(to, k)}
    r="9"
    fill="none"
    stroke="#14306b"
    stroke-width="2.5"
    data-testid="hinted-place"
  />
{/if}
