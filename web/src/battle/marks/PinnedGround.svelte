<!-- B34: the ground that enemy fronts pin, while a unit or a line is in hand. -->
<script lang="ts">
  import type { Command } from '../command/command.svelte';
  import type { Lens } from '../geometry';

  let { command, lens, k }: { command: Command; lens: Lens; k: number } = $props();
  const id = $props.id();
  const { units } = $derived(command.scene);
  const side = $derived(
    command.march ? command.game.reply.side : units.find((it) => command.selected.includes(it.id))?.side,
  );
</script>

{#if side}
  <pattern {id} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="scale({1 / k}) rotate(45)">
    <rect width="2" height="7" fill="#4a2358" opacity="0.55" />
  </pattern>
  {#each units as unit (unit.id)}
    {#if unit.pins && unit.side !== side}
      <polygon
        points={lens.points(unit.pins)}
        fill="url(#{id})"
        stroke="#4a2358"
        stroke-opacity="0.6"
        stroke-width={1 / k}
        pointer-events="none"
        data-testid="pinned-ground"
      />
    {/if}
  {/each}
{/if}
