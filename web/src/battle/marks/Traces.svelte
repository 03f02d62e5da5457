<!-- Arrows for the moves, charges, shots and flights that have just been made. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import { between, distance, type Lens, type Point } from '../geometry';
  import type { Happening } from '../types';
  import Arrow from './Arrow.svelte';

  let { scene, recent, lens, k }: { scene: BattleScene; recent: Happening[]; lens: Lens; k: number } = $props();

  const centre = (index: number) => scene.units.find((unit) => unit.index === index)?.centre;
  const shortOf = (from: Point, to: Point) => between(from, to, Math.max(0, 1 - 0.6 / (distance(from, to) || 1)));

  function trace({ event }: Happening): { from?: Point; to?: Point; colour: string; isDotted?: boolean } | undefined {
    if (event.type === 'moved') return { from: event.from.at, to: event.to.at, colour: '#fffbe8' };
    if (event.type === 'charged') return { from: event.from.at, to: event.to.at, colour: '#a01c10' };
    if (event.type === 'fled') return { from: event.from.at, to: event.to.at, colour: '#fffbe8', isDotted: true };
    if (event.type === 'shot')
      return { from: centre(event.unit), to: centre(event.target), colour: '#1d130b', isDotted: true };
  }
</script>

<g opacity="0.6" pointer-events="none" aria-hidden="true">
  {#each recent as happening (happening.entry.number)}
    {const mark = $derived(trace(happening))}
    {#if mark?.from && mark.to}<Arrow {...mark} from={mark.from} to={shortOf(mark.from, mark.to)} {lens} {k} />{/if}
  {/each}
</g>
