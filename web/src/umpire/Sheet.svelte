<!-- Both forces as they stand. Tapping units picks them for a shot or a fight. -->
<script lang="ts">
  import type { UmpireSheet } from '../api/types';
  import Pair from '../tools/Pair.svelte';
  import { armsOf } from '../ui/arms';
  import MeasureChoice from '../ui/MeasureChoice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';
  import Broken from './Broken.svelte';
  import Choice from './Choice.svelte';
  import LeaderRow from './LeaderRow.svelte';
  import Lines from './Lines.svelte';
  import { standing } from './picks';
  import UnitDialog from './UnitDialog.svelte';
  import UnitRow from './UnitRow.svelte';

  let { book, sheet }: { book: Book; sheet: UmpireSheet } = $props();
  const picked = $derived(standing(book.picks, sheet));
  let amending = $state<{ side: number; unit: number }>();

  const pickOf = (side: number, unit: number) => picked.find((it) => it.side === side && it.unit === unit);

  function toggle(side: number, unit: number) {
    const pick = pickOf(side, unit);
    book.picks.units = pick
      ? picked.filter((it) => it !== pick)
      : [...picked, { side, unit, facts: {}, shares: {}, outflanks: {} }];
  }
</script>

<Broken {book} sides={sheet.sides} />
<Pair>
  {#each sheet.sides as force, side (side)}
    {const army = $derived(book.armies[side])}
    <section class="stack" aria-label={force.name}>
      <h2 class="row">
        <Shield arms={armsOf(side)} size={1.3} />{capital(force.name)}
        {#if army}<span class="small soft lost">
            {army.bases_lost} of {army.starting_bases} bases lost; breaks at {army.breaks_at}
          </span>{/if}
      </h2>
      {#each force.units as unit, place (place)}
        <UnitRow
          {unit}
          leader={force.leaders.find((leader) => leader.unit === place && !leader.lost)?.name}
          isFull={sheet.full}
          onarrive={() => book.amend(({ sides }) => (sides[side]!.units[place]!.reserve = null))}
          isPicked={!!pickOf(side, place)}
          onpick={() => toggle(side, place)}
          onamend={() => (amending = { side, unit: place })}
        />
      {/each}
      {#key book.refusals}
        {#each force.leaders.keys() as leader (leader)}<LeaderRow {book} {force} {side} {leader} />{/each}
      {/key}
    </section>
  {/each}
</Pair>
{#if book.leaf?.log.length}
  <details><summary>The log</summary><Panel><Lines lines={book.leaf.log} /></Panel></details>
{/if}
<div class="row spread">
  <MeasureChoice small />
  <span class="small soft">
    The {sheet.full ? 'full' : 'basic'} game{sheet.rules ? ', played by your own rules' : ''}
  </span>
</div>
<Choice {book} {sheet} {picked} />
{#if amending}
  {#key book.refusals}<UnitDialog {book} {sheet} {...amending} onclose={() => (amending = undefined)} />{/key}
{/if}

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
