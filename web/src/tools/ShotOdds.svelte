<script lang="ts">
  import { untrack } from 'svelte';
  import type { ArmyList } from '../api/types';
  import Notice from '../ui/Notice.svelte';
  import { askOdds } from './asked.svelte';
  import Bars from './Bars.svelte';
  import Pair from './Pair.svelte';
  import { troopOf, unitOf } from './troop';
  import TroopChoice from './TroopChoice.svelte';

  let { armies, isExact }: { armies: ArmyList[]; isExact: boolean } = $props();
  const shooters = $derived(
    armies
      .map((army) => ({ ...army, units: army.units.filter((unit) => unit.profile.missile) }))
      .filter((army) => army.units.length),
  );
  let shooter = $state(untrack(() => troopOf(shooters, 'normans', 'Norman Archers')));
  let target = $state(untrack(() => troopOf(armies, 'anglo-saxons', 'Housecarls')));
  const cover = $state({ shieldwall: false, wood: false });
  const odds = askOdds<'shot'>(() => ({
    type: 'shot',
    shooter: unitOf(shooter),
    target: unitOf(target),
    ...cover,
  }));
</script>

<Pair>
  <TroopChoice bind:troop={shooter} armies={shooters} title="Who shoots" />
  <TroopChoice bind:troop={target} {armies} title="The target">
    <label class="tick"><input type="checkbox" bind:checked={cover.shieldwall} />Faces the shot in shieldwall</label>
    <label class="tick"><input type="checkbox" bind:checked={cover.wood} />Is in a wood</label>
  </TroopChoice>
</Pair>
<Notice text={odds.fault} />
{#if odds.value}
  {const { dice, attack, armour } = $derived(odds.value.strike)}
  <p>The shot is <b>{dice} {attack.toUpperCase()}</b> against <b>{armour.toUpperCase()}</b> armour.</p>
  <Pair>
    <Bars title="Wounds" spread={odds.value.wounds} {isExact} />
    <Bars title="Bases lost" spread={odds.value.bases_lost} {isExact} />
  </Pair>
{/if}
