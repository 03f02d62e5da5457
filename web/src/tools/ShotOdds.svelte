<script lang="ts">
  import type { ArmyList, BattleRules } from '../api/types';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import { askOdds } from './asked.svelte';
  import Bars from './Bars.svelte';
  import Pair from './Pair.svelte';
  import { canFormShieldwall, troopOf, unitOf } from './troop';
  import TroopChoice from './TroopChoice.svelte';

  let { armies, rules, isExact }: { armies: ArmyList[]; rules: BattleRules | undefined; isExact: boolean } = $props();
  const shooters = $derived(
    armies
      .map((army) => ({ ...army, units: army.units.filter((unit) => unit.profile.missile) }))
      .filter((army) => army.units.length),
  );
  const draft = keptDraft('odds.shot', () => ({
    shooter: troopOf(shooters, 'normans', 'Norman Archers'),
    target: troopOf(armies, 'anglo-saxons', 'Housecarls'),
    shieldwall: false,
    wood: false,
  }));
  const shot = $derived(draft.value);
  const odds = askOdds<'shot'>(() => ({
    type: 'shot',
    shooter: unitOf(shot.shooter),
    target: unitOf(shot.target),
    shieldwall: shot.shieldwall && canFormShieldwall(shot.target.profile),
    wood: shot.wood,
    rules,
  }));
</script>

<Pair>
  <TroopChoice bind:troop={shot.shooter} armies={shooters} title="Who shoots" part="shooter" />
  <TroopChoice bind:troop={shot.target} {armies} title="The target" part="target">
    {#if canFormShieldwall(shot.target.profile)}
      <label class="tick"><input type="checkbox" bind:checked={shot.shieldwall} />Faces the shot in shieldwall</label>
    {/if}
    <label class="tick"><input type="checkbox" bind:checked={shot.wood} />Is in a wood</label>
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
