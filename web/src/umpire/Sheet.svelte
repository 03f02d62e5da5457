<!-- Both forces as they stand. Tapping units picks them for a shot or a fight. -->
<script lang="ts">
  import type { UmpireSheet } from '../api/types';
  import Pair from '../tools/Pair.svelte';
  import { armsOf } from '../ui/arms';
  import Panel from '../ui/Panel.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';
  import Choice from './Choice.svelte';
  import Lines from './Lines.svelte';
  import UnitDialog from './UnitDialog.svelte';
  import UnitRow from './UnitRow.svelte';

  let { book, sheet }: { book: Book; sheet: UmpireSheet } = $props();
  /** In the order tapped: the first is the one that acts. */
  let picked = $state<{ side: number; unit: number }[]>([]);
  let amending = $state<{ side: number; unit: number }>();

  const placeOf = (side: number, unit: number) => picked.findIndex((it) => it.side === side && it.unit === unit);

  function toggle(side: number, unit: number) {
    if (placeOf(side, unit) < 0) picked.push({ side, unit });
    else picked.splice(placeOf(side, unit), 1);
  }
</script>

<Pair>
  {#each sheet.sides as force, side (side)}
    {const all = $derived(force.units.reduce((sum, unit) => sum + unit.starting_bases, 0))}
    {const left = $derived(force.units.reduce((sum, unit) => sum + unit.bases, 0))}
    <section class="stack" aria-label={force.name}>
      <h2 class="row">
        <Shield arms={armsOf(side)} size={1.3} />{capital(force.name)}
        <span class="small soft lost">{all - left} of {all} bases lost</span>
      </h2>
      {#each force.units as unit, place (place)}
        <UnitRow
          {unit}
          leader={force.leaders.find((leader) => leader.unit === place && !leader.lost)?.name}
          isPicked={placeOf(side, place) >= 0}
          onpick={() => toggle(side, place)}
          onamend={() => (amending = { side, unit: place })}
        />
      {/each}
      {#each force.leaders as leader, place (place)}
        <label class="row spread">
          {capital(leader.name)}
          {#if leader.lost}
            <span class="bad">
              {leader.lost === 'fallen' || leader.lost === 'captured' ? leader.lost : 'left the table'}
            </span>
          {:else}
            <select
              bind:value={
                () => leader.unit,
                (unit: number | null) => book.amend((it) => (it.sides[side]!.leaders[place]!.unit = unit))
              }
            >
              <option value={null}>stands alone</option>
              {#each force.units as unit, number (number)}
                {#if unit.bases && !force.leaders.some((other) => other !== leader && !other.lost && other.unit === number)}
                  <option value={number}>with the {unit.name}</option>
                {/if}
              {/each}
            </select>
          {/if}
        </label>
      {/each}
    </section>
  {/each}
</Pair>
{#if book.leaf?.log.length}
  <details><summary>The log</summary><Panel><Lines lines={book.leaf.log} /></Panel></details>
{/if}
<Choice {book} {sheet} {picked} />
{#if amending}<UnitDialog {book} {sheet} {...amending} onclose={() => (amending = undefined)} />{/if}

<style>
  .lost {
    margin-left: auto;
    font-family: var(--serif);
    font-weight: 500;
  }
  summary {
    padding: 0.3rem 0;
    cursor: pointer;
  }
</style>
