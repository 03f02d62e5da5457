<!-- The place to which a hint would send a unit or a leader. -->
<script lang="ts">
  import type { Command } from '../command/command.svelte';
  import type { Lens, Point } from '../geometry';
  import { isUnit } from '../types';
  import Arrow from './Arrow.svelte';

  let { command, order, lens, k }: { command: Command; order: string; lens: Lens; k: number } = $props();
  const spot = $derived(/^(?:move|march|place|shoot) (\S+) (?:\S+ from )?([\d.]+) ([\d.]+)/.exec(order));
  const piece = $derived(command.find(spot?.[1]));
  const from = $derived(piece && (isUnit(piece) ? piece.centre : piece.at));
  const to = $derived<Point>([Number(spot?.[2]), Number(spot?.[3])]);
</script>

{#if from}
  <Arrow {from} {to} colour="#14306b" weight={3.5} {lens} {k} />
  <circle transform={lens.pin(to, k)} r="9" fill="none" stroke="#14306b" stroke-width="2.5" />
{/if}
