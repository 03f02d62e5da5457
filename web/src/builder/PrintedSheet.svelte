<!-- The roster on paper: profiles, and boxes to cross off wounds. -->
<script lang="ts">
  import type { RosterSheet } from '../api/types';
  import { troopWords } from '../battle/troops';
  import WoundBoxes from '../tools/WoundBoxes.svelte';
  import { capital, counted } from '../ui/words';

  let { sheet }: { sheet: RosterSheet } = $props();
  const DICE = ['attack', 'armour', 'morale', 'discipline'] as const;
</script>

<section class="stack">
  <h2>{sheet.army_name}: {sheet.points} points, {counted(sheet.bases, 'base')}</h2>
  <table class="ruled">
    <thead>
      <tr>
        <th>Unit</th>
        {#each DICE as die (die)}<th>{capital(die)}</th>{/each}
        <th>Wounds, two to a base</th>
        <th class="figure">Points</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.units as { name, unit, profile, bases, points }, place (place)}
        <tr>
          <td><b>{name ?? unit}</b><br /><span class="small">{name ? `${unit}. ` : ''}{troopWords(profile)}</span></td>
          {#each DICE as die (die)}<td>{profile[die].toUpperCase()}</td>{/each}
          <td><WoundBoxes {bases} /></td>
          <td class="figure">{points}</td>
        </tr>
      {/each}
      {#each sheet.leaders as { name, unit, rank, points }, place (place)}
        <tr>
          <td colspan="6"><b>{name ?? unit}</b>{name ? `, ${capital(rank)}` : ''}</td>
          <td class="figure">{points}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each sheet.broken_limits as { text }, place (place)}<p class="small">Outside the list: {text}</p>{/each}
</section>

<style>
  section {
    font-size: 10.5pt;
  }
  @media screen {
    section {
      display: none;
    }
  }
</style>
