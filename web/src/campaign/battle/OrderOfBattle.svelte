<!-- @component The sheet to take to the tabletop: the ground, and every unit with its dice and wound boxes. -->
<script lang="ts">
  import type { BattleScene, SceneReserveUnit, SceneUnit } from '../../api/types';
  import { lengths } from '../../ui/lengths.svelte';
  import { capital, spelt } from '../../ui/words';
  import HouseName from '../HouseName.svelte';
  import { letterOf, listed } from '../words';
  import GroundPlan from './GroundPlan.svelte';

  let { battle }: { battle: BattleScene } = $props();
  const DICE = ['attack', 'armour', 'morale', 'discipline'] as const;
  const effects = $derived(Object.entries(Object.fromEntries(battle.ground.map(({ kind, effect }) => [kind, effect]))));
</script>

{#snippet rows(units: (SceneUnit | SceneReserveUnit)[])}
  {#each units as { id, index, name, profile, bases } (id)}
    <tr>
      <td>
        <b>{letterOf(index)}. {name}</b>
        <span class="soft">
          {[profile.grade, profile.arm, profile.missile ?? [], profile.shields ? 'shields' : []].flat().join(', ')}
        </span>
      </td>
      {#each DICE as die (die)}<td>{profile[die].toUpperCase()}</td>{/each}
      <td>
        <span class="unseen">{bases} bases</span>
        {#each { length: bases }, base (base)}<span class="base"></span>{/each}
      </td>
    </tr>
  {/each}
{/snippet}

<GroundPlan {battle} />
<p class="small">
  <b>{battle.rounds} rounds; the {battle.sides[0]?.name} move first.</b>
  {#each effects as [kind, effect] (kind)}<br /><b>{spelt(kind)}:</b> {lengths.within(effect)}{/each}
</p>
{#each battle.sides as side (side.id)}
  {const leaders = $derived(battle.leaders.filter((leader) => leader.side === side.id))}
  <section>
    <h3><HouseName house={side.id} size={18} /></h3>
    <p class="small">
      <b>To win:</b>
      {lengths.within(side.aim)}<br />
      Led by {listed(leaders.map(({ name, rank }) => `${name} (${rank})`))}. It breaks at {side.breaks_at} bases lost of {side.bases}.
    </p>
    <table class="ruled small">
      <thead>
        <tr>
          <th scope="col">Unit</th>
          {#each DICE as die (die)}<th scope="col">
              <abbr title={capital(die)}>{capital(die.slice(0, 3))}</abbr>
            </th>{/each}
          <th scope="col">Wounds</th>
        </tr>
      </thead>
      <tbody>
        {@render rows(battle.units.filter((unit) => unit.side === side.id))}
        {#each (battle.reserves ?? []).filter((reserve) => reserve.side === side.id) as { name, text, units } (name)}
          <tr><td colspan="6"><i>{lengths.within(text)}</i></td></tr>
          {@render rows(units)}
        {/each}
      </tbody>
    </table>
  </section>
{/each}

<style>
  section {
    break-inside: avoid;
  }
  abbr {
    text-decoration: none;
  }
  .ruled :is(th, td) {
    padding-inline: 0.2rem;
  }
  .base {
    display: inline-block;
    width: 1.3rem;
    height: 0.7rem;
    margin-right: 0.25rem;
    background: linear-gradient(var(--ink), var(--ink)) center / 1px 100% no-repeat;
    border: 1px solid var(--ink);
    print-color-adjust: exact;
  }
</style>
