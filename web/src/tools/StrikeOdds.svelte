<script lang="ts">
  import type { OddsRequest } from '../api/types';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import { askOdds } from './asked.svelte';
  import Bars from './Bars.svelte';
  import Count from './Count.svelte';
  import DieChoice from './DieChoice.svelte';

  let { isExact }: { isExact: boolean } = $props();
  const draft = keptDraft('odds.strike', (): Required<Extract<OddsRequest, { type: 'strike' }>> => ({
    type: 'strike',
    dice: 4,
    attack: 'd8',
    armour: 'd4',
    attack_rerolls: 0,
    armour_rerolls: 0,
  }));
  const strike = $derived(draft.value);
  const odds = askOdds<'strike'>(() => strike);
</script>

<div class="row form">
  <Count label="Dice" bind:value={strike.dice} min={1} max={16} />
  <DieChoice label="Attack" bind:value={strike.attack} />
  <DieChoice label="Armour" bind:value={strike.armour} />
  <Count label="Attack re-rolls" bind:value={strike.attack_rerolls} max={6} />
  <Count label="Armour re-rolls" bind:value={strike.armour_rerolls} max={6} />
</div>
<Notice text={odds.fault} />
{#if odds.value}<Bars title="Wounds" spread={odds.value.wounds} {isExact} />{/if}

<style>
  .form {
    column-gap: 1.2rem;
  }
</style>
