<!-- B36: where a reserve will come on, and in which round. -->
<script lang="ts">
  import type { SceneReserve } from '../../api/types';
  import { counted } from '../../ui/words';
  import { ahead, along, type Lens } from '../geometry';
  import Flag from './Flag.svelte';

  let { reserve, colour, lens, k }: { reserve: SceneReserve; colour: string; lens: Lens; k: number } = $props();
  const [first] = $derived(reserve.units);
  /** In pixels: the plate is long, and must clear the outlines by a side edge too. */
  const clear = $derived(reserve.edge === 'left' || reserve.edge === 'right' ? 60 : 16);
</script>

<g role="img" aria-label={reserve.text} pointer-events="none">
  {#each reserve.units as { id, corners } (id)}
    <polygon
      points={lens.points(corners)}
      fill={colour}
      fill-opacity="0.4"
      stroke="#fff6df"
      stroke-width={1.5 / k}
      stroke-dasharray="{4 / k} {3 / k}"
    />
  {/each}
  {#if first}
    <Flag
      at={along(first.centre, ahead(first.facing), 0.8 + clear / k)}
      words="Round {reserve.round}: {counted(reserve.units.length, 'unit')}"
      {colour}
      {lens}
      {k}
    />
  {/if}
</g>
