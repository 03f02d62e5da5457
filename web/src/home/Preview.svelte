<!-- A small picture of the table on which a scenario opens. -->
<script lang="ts">
  import type { BattleScene } from '../api/types';
  import { Lens } from '../battle/geometry';
  import Field from '../battle/table/Field.svelte';
  import { armsOf } from '../ui/arms';

  let { scene }: { scene?: BattleScene } = $props();
</script>

<div>
  {#if scene}
    {const lens = $derived(new Lens(scene.table.width, scene.table.depth))}
    <svg viewBox="-1 -1 {lens.width + 2.4} {lens.depth + 2.6}" role="img" aria-label="The table">
      <Field ground={scene.ground} aim={scene.aim} {lens} k={6} />
      {#each scene.units as unit (unit.id)}
        <polygon
          points={lens.points(unit.corners)}
          fill={armsOf(Number(unit.side !== scene.sides[0]?.id)).deep}
          stroke="#fbf5e4"
          stroke-width="0.15"
        />
      {/each}
      {#each scene.reserves ?? [] as { side, units }, place (place)}
        {#each units as unit (unit.id)}
          <polygon
            points={lens.points(unit.corners)}
            fill={armsOf(Number(side !== scene.sides[0]?.id)).deep}
            fill-opacity="0.5"
            stroke="#fbf5e4"
            stroke-width="0.2"
            stroke-dasharray="0.6 0.4"
          />
        {/each}
      {/each}
    </svg>
  {/if}
</div>

<style>
  div {
    flex: 0 1 18rem;
    height: 10rem;
    margin: 0 auto;
  }
  svg {
    width: 100%;
    height: 100%;
  }
</style>
