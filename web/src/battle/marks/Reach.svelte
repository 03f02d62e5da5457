<!-- What the selected piece can reach: its move, and its arcs of charge and shot. Each has a line of its own kind. -->
<script lang="ts">
  import type { Command } from '../command/command.svelte';
  import type { Lens } from '../geometry';
  import { isUnit } from '../types';

  let { command, lens, k }: { command: Command; lens: Lens; k: number } = $props();
  const { reach, piece, mover } = $derived(command);
  const id = $props.id();
  const isStuck = $derived(piece && isUnit(piece) && (piece.engaged || piece.fleeing));
  const move = $derived(mover.pace === 'reform' ? null : mover.pace === 'march' ? reach?.march : reach?.move);
</script>

{#if reach && piece && !isStuck && command.scene.phase !== 'deployment'}
  <clipPath {id}><rect width={lens.width} height={lens.depth} /></clipPath>
  <g clip-path="url(#{id})" stroke-width={1.6 / k} stroke-linejoin="round" pointer-events="none" aria-hidden="true">
    {#if mover.pace === 'move'}
      {#if reach.shooting}
        <polygon
          points={lens.points(reach.shooting)}
          fill="#cfe8ff"
          fill-opacity="0.16"
          stroke="#e8f4ff"
          stroke-width={2.4 / k}
          stroke-linecap="round"
          stroke-dasharray="0 {6 / k}"
        />
      {/if}
      {#if reach.charge}
        <polygon
          points={lens.points(reach.charge)}
          fill="#d8341c"
          fill-opacity="0.12"
          stroke="#8f1a10"
          stroke-dasharray="{7 / k} {4 / k}"
        />
      {/if}
      {#if reach.sure_charge}<polygon points={lens.points(reach.sure_charge)} fill="#d8341c" fill-opacity="0.12" />{/if}
    {/if}
    {#if move}
      <polygon
        points={lens.points(move)}
        fill={command.canMove(piece) ? 'var(--lit)' : '#fff'}
        fill-opacity="0.42"
        stroke="#fffbe8"
        data-testid="reach"
      />
    {/if}
    {#if reach.half && mover.pace === 'move'}
      <polygon points={lens.points(reach.half)} fill="none" stroke="#1f4a86" stroke-dasharray="{2 / k} {3 / k}" />
    {/if}
    {#if !isUnit(piece) && piece.at}
      {const [cx, cy] = $derived(lens.at(piece.at))}
      <circle {cx} {cy} r={piece.inspire_range} fill="none" stroke="#3d1a44" stroke-dasharray="{2 / k} {4 / k}" />
    {/if}
  </g>
{/if}
