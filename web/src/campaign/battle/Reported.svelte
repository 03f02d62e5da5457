<!-- @component A tabletop result as one house entered it, for the other to check against the table. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import { counted } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import HouseName from '../HouseName.svelte';
  import { happening } from '../news';

  let { engagement }: { engagement: SceneEngagement } = $props();
  const desk = useDesk();
  const entered = $derived(desk.game.log.map(happening).findLast((event) => event.type === 'result-entered')?.result);
  const winner = $derived(desk.realm.scene.houses[entered?.winner ?? -1]);
  const units = $derived(desk.realm.scene.battle?.units ?? []);

  function fateOf(index: number): string {
    const lost = entered?.losses.find(({ unit }) => unit === index)?.bases;
    return [lost && `lost ${counted(lost, 'base')}`, entered?.fled.includes(index) && 'fled']
      .filter(Boolean)
      .join(' and ');
  }
</script>

<h3>{winner ? `The ${winner.name} won` : 'A draw'}</h3>
<div>
  {#each engagement.forces as { house } (house)}
    <section>
      <b><HouseName {house} /></b>
      <ul class="plain small">
        {#each units.filter(({ side, index }) => side === house && fateOf(index)) as { id, name, index } (id)}
          <li>{name} {fateOf(index)}</li>
        {:else}
          <li>No base lost</li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
