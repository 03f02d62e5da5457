<!-- @component The short form on which a tabletop battle's result is entered. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Stepper from '../../ui/Stepper.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import HouseName from '../HouseName.svelte';
  import type { TabletopEntry } from '../orders/lines';

  let { engagement, entry = $bindable() }: { engagement: SceneEngagement; entry: TabletopEntry } = $props();
  const campaign = useCampaign();
  /** C37: against them, all that matters is whether the house has won. */
  const neutrals = $derived(engagement.forces.find(({ neutral }) => neutral));
</script>

<fieldset class="row">
  <legend><b>Who won?</b></legend>
  {#each engagement.forces.filter((force) => force !== neutrals) as { house } (house)}
    <label class="tick">
      <input type="radio" name="winner" value={house} bind:group={entry.winner} /><HouseName {house} />
    </label>
  {/each}
  <label class="tick">
    <input type="radio" name="winner" value="draw" bind:group={entry.winner} />{neutrals
      ? `The ${neutrals.name}, or nobody`
      : 'A draw'}
  </label>
</fieldset>
<div class="sides">
  {#each engagement.forces as { house, name: side, neutral, units, leaders } (house)}
    <table class="ruled small" aria-label="Losses of the {side}">
      <thead>
        <tr><th scope="col"><HouseName {house} /></th><th scope="col">Bases lost</th><th scope="col">Fled</th></tr>
      </thead>
      <tbody>
        {#each units as { id, name, bases, reserve }, place (id)}
          {#if reserve && reserve !== units[place - 1]?.reserve}<tr>
              <th scope="colgroup" colspan="3"><i>{capital(reserve)}</i></th>
            </tr>{/if}
          <tr>
            <td>{name} <span class="soft">({bases})</span></td>
            <td>
              <Stepper
                label="{name}, bases lost"
                value={entry.lost[id] ?? 0}
                max={bases}
                onchange={(count) => (entry.lost[id] = count)}
              />
            </td>
            <td><input type="checkbox" aria-label="{name} fled the table" bind:checked={entry.fled[id]} /></td>
          </tr>
        {/each}
        {#each neutral ? [] : leaders as id (id)}
          {const name = $derived(campaign.realm.scene.battle?.leaders.find((leader) => leader.id === id)?.name)}
          <tr>
            <td>{name}</td>
            <td colspan="2">
              <select aria-label="The fate of {name}" bind:value={entry.fates[id]}>
                <option value="">Unharmed</option>
                {#if !neutrals}<option value="captured">Captured</option>{/if}
                <option value="dead">Killed</option>
              </select>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  fieldset {
    gap: 0 1.2rem;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem 1.2rem;
    align-items: start;
  }
  td {
    overflow-wrap: anywhere;
  }
  select {
    min-height: 1.9rem;
  }
</style>
