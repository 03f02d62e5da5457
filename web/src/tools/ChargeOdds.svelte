<script lang="ts">
  import type { Arm } from '../api/types';
  import { keptDraft } from '../ui/draft.svelte';
  import { toInches, type Measure } from '../ui/lengths';
  import MeasureChoice from '../ui/MeasureChoice.svelte';
  import Notice from '../ui/Notice.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import { capital, percent } from '../ui/words';
  import { askOdds } from './asked.svelte';

  /** The distance is kept as it was typed, so that the box is not rewritten under the player's fingers. */
  const draft = keptDraft('odds.charge', () => ({
    arm: 'cavalry' as Arm,
    typed: 10 as number | null,
    measure: 'inches' as Measure,
  }));
  const charge = $derived(draft.value);
  const distance = $derived(toInches(charge.typed ?? 0, charge.measure));
  const odds = askOdds<'charge'>(() => ({ type: 'charge', arm: charge.arm, distance }));

  const shown = () => (charge.measure === lengths.measure ? charge.typed : lengths.fromInches(distance));
  const type = (typed: number | null) => Object.assign(charge, { typed, measure: lengths.measure });
</script>

<div class="row">
  <label class="field">
    <span class="small soft">Who charges</span>
    <select bind:value={charge.arm}><option value="foot">Foot</option><option value="cavalry">Cavalry</option></select>
  </label>
  <label class="field">
    <span class="small soft">{capital(lengths.measure)}, counting rough ground twice</span>
    <input type="number" min="0" step="0.1" bind:value={shown, type} />
  </label>
</div>
<MeasureChoice small />
<Notice text={odds.fault} />
{#if odds.value}
  <p role="status">
    {#if odds.value.needs == null}
      It is out of reach: they can charge {lengths.show(odds.value.reach)} at most.
    {:else}
      The charge arrives <b>{percent(odds.value.arrives.value)}</b> of the time, on {odds.value.needs} or more on the D4.
    {/if}
  </p>
{/if}
