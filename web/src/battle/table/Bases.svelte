<!-- A unit's bases and figures about its own centre, facing up, in millimetres. -->
<script lang="ts">
  import { ahead, dot, minus, MM } from '../geometry';
  import type { Unit } from '../types';

  /** `figures` is the id that `Figures` was given. */
  let { unit, colour, figures }: { unit: Unit; colour: string; figures: string } = $props();

  const { arm, missile, shields } = $derived(unit.profile);
  const figure = $derived(arm === 'cavalry' ? 'rider' : missile ? 'archer' : shields ? 'shieldman' : 'spearman');
  const [half, front] = $derived([unit.width * 20, -unit.ranks * 10]);
  const bases = $derived(
    unit.base_centres.map((centre) => {
      const offset = minus(centre, unit.centre);
      return [
        Math.round(dot(offset, ahead(unit.facing + 90)) / MM),
        Math.round(-dot(offset, ahead(unit.facing)) / MM),
      ].join();
    }),
  );
</script>

<g color="color-mix(in srgb, {colour}, #fff 45%)">
  <path d="M-9 {front}l9-10 9 10z" fill={colour} stroke="#fbf5e4" stroke-width="1.6" stroke-linejoin="round" />
  {#each bases as at, place (place)}
    <g transform="translate({at})">
      <rect x="-20" y="-10" width="40" height="20" fill="#140d07" />
      <rect x="-18.2" y="-9" width="36.4" height="18" rx="2" fill={colour} stroke="currentColor" stroke-width="0.8" />
      <use href="#{figures}-{figure}-base" transform="scale(0.9 1)" />
    </g>
  {/each}
  {#if unit.shieldwall}
    {#each { length: unit.width * 4 }, place (place)}
      <circle cx={place * 10 + 5 - half} cy={front} r="5.6" fill={place % 2 ? colour : '#f7edd0'} stroke="#140d07" />
    {/each}
  {:else}
    <path d="M{2 - half} {front}H{half - 2}" stroke="#fbf5e4" stroke-width="1.8" stroke-dasharray="36 4" />
  {/if}
</g>
