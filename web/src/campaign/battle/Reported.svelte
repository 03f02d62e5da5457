<!-- @component A tabletop result as one house entered it, for the other to check against the table. -->
<script lang="ts">
  import type { SceneEngagement, SceneForce, ReportedResult } from '../../api/types';
  import { counted } from '../../ui/words';
  import HouseName from '../HouseName.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  let { engagement, result }: { engagement: SceneEngagement; result: ReportedResult } = $props();
  const campaign = useCampaign();
  const winner = $derived(campaign.realm.house(result.winner));

  function fatesOf({ units, leaders }: SceneForce): string[] {
    const ofUnits = units.flatMap(({ id, name }) => {
      const lost = result.losses.find(({ unit }) => unit === id)?.bases;
      const fates = [lost && `lost ${counted(lost, 'base')}`, result.fled.includes(id) && 'fled'].filter(Boolean);
      return fates.length ? `${name} ${fates.join(' and ')}` : [];
    });
    const ofLeaders = leaders.flatMap((id) => {
      const name = campaign.realm.scene.battle?.leaders.find((leader) => leader.id === id)?.name;
      return result.dead.includes(id)
        ? `${name} was killed`
        : result.captured.includes(id)
          ? `${name} was captured`
          : [];
    });
    return [...ofLeaders, ...ofUnits];
  }
</script>

<h3>{winner ? `The ${winner.name} won` : 'A draw'}</h3>
<div>
  {#each engagement.forces as force (force.house)}
    <section aria-label="Reported of the {campaign.realm.house(force.house)?.name}">
      <b><HouseName house={force.house} /></b>
      <ul class="plain small">
        {#each fatesOf(force) as fate, index (index)}<li>{fate}</li>{:else}<li>No losses</li>{/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    overflow-wrap: anywhere;
    gap: 0.6rem;
  }
</style>
