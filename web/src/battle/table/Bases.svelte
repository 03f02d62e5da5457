<!-- A unit's bases and figures about its own centre, facing up, in millimetres. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ahead, dot, minus, MM, type Point } from '../geometry';
  import type { Unit } from '../types';
  import { figures } from './figures';
  import { oval } from './scenery';

  let { unit, colour }: { unit: Unit; colour: string } = $props();

  const [half, front] = $derived([unit.width * 20, -unit.ranks * 10]);
  // The figures are drawn again only when the unit's shape changes, and not whenever it moves.
  const shape = $derived(`${unit.bases} ${unit.width} ${unit.kind}`);
  const { bases, parts } = $derived.by(() => {
    void shape;
    const { base_centres, centre, facing, profile } = untrack(() => unit);
    const from = (at: Point, turn: number) => Math.round(dot(minus(at, centre), ahead(facing + turn)) / MM);
    const bases = base_centres.map((at): Point => [from(at, 90), from(at, 180)]);
    return { bases, parts: figures(profile, bases) };
  });
  const atEachBase = (outline: string) => bases.map((at) => `M${at.join()}${outline}`).join('');
  const shields = (first: number) =>
    Array.from(
      { length: unit.width * 2 },
      (_, it) => `M${first + it * 20 - half} ${front}${oval(0, 0, 5.6, 5.6)}`,
    ).join('');
  const hedge = $derived(
    Array.from({ length: unit.width * 4 }, (_, it) => `M${1 + it * 10 - half} ${front + 1}l4-30 4 30z`).join(''),
  );
</script>

<g color="color-mix(in srgb, {colour}, #fff 45%)" stroke-linejoin="round" pointer-events="none">
  <path d="M-10 {front}l10-12 10 12z" fill={colour} stroke="#fbf5e4" stroke-width="1.6" />
  <path d={atEachBase('m-20-10h40v20h-40z')} fill="#140d07" />
  <path d={atEachBase('m-18-9h36v18h-36z')} fill={colour} stroke="currentColor" stroke-width="0.8" />
  {#each parts as { shape, fill, stroke, width }, place (place)}<path
      d={shape}
      {fill}
      {stroke}
      stroke-width={width}
    />{/each}
  {#if unit.shieldwall && unit.profile.pikes}
    <path d={hedge} fill="#f7edd0" stroke="#140d07" stroke-width="1.2" />
  {:else if unit.shieldwall}
    <path d={shields(5)} fill="#f7edd0" stroke="#140d07" />
    <path d={shields(15)} fill={colour} stroke="#f7edd0" />
  {:else}
    <path d="M{2 - half} {front}H{half - 2}" stroke="#fbf5e4" stroke-width="1.8" stroke-dasharray="36 4" />
  {/if}
</g>
