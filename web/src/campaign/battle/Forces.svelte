<!-- @component The two sides of a field battle, face to face, and what hangs on it. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { SceneEngagement } from '../../api/types';
  import { useCampaign } from '../state/campaign.svelte';
  import Glyph from '../Glyph.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import Leader from '../house/Leader.svelte';
  import Men from '../Men.svelte';
  import { listed } from '../words';

  let { engagement }: { engagement: SceneEngagement } = $props();
  const campaign = useCampaign();
</script>

<div class="forces">
  {#each engagement.forces as { house, name, army: id, neutral, troops, helpers, garrison, win_counts }, side (house)}
    {const army = $derived(campaign.realm.army(id))}
    {#if side}<span class="against"><Glyph of="attack" /></span>{/if}
    <div class="force">
      <Shield {house} seat={campaign.realm.seat(house)} size={40} />
      <h3>The {name}</h3>
      <i class="soft small">
        {side ? 'defend' : 'attack'}{campaign.realm.house(house)?.demoralised ? ', demoralised' : ''}
      </i>
      <Men {troops} />
      {#if army}
        <span class="soft small">
          under {listed(army.commanders.map((id) => campaign.realm.person(id)?.name ?? id))}
        </span>
      {/if}
      {#each helpers.flatMap((helper) => campaign.realm.army(helper) ?? []) as helper (helper.id)}
        <div class="late small">
          <i><Shield house={helper.house} seat={campaign.realm.seat(helper.house)} size={12} /> {helper.name}</i>
          <Men troops={helper.troops} />
        </div>
      {/each}
      {#if garrison}<div class="late small"><i>Of the garrison</i><Men troops={garrison} /></div>{/if}
      {#if neutral}
        <span class="soft small">men of no house</span>
      {:else}
        <b class={['small', win_counts ? 'good' : 'bad']}>
          {#if win_counts}<Laurels /> A win counts as a success{:else}✕ A win would be no success{/if}
        </b>
      {/if}
    </div>
  {/each}
  {#if engagement.stake}<p class="stake small">{engagement.stake}</p>{/if}
  {#each engagement.forces.flatMap(({ army }) => campaign.realm.army(army) ?? []) as army (army.id)}
    <Leader {army} hasShield />
  {/each}
</div>

<style>
  .forces {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    overflow-wrap: anywhere;
    gap: 0.3rem;
  }
  .force {
    display: flex;
    flex-direction: column;
    align-items: center;
    line-height: 1.2;
    text-align: center;
  }
  .force > b {
    margin-top: auto;
    padding-top: 0.3rem;
  }
  .late {
    margin-top: 0.3rem;
    padding-top: 0.2rem;
    border-top: 1px solid var(--rule);
  }
  .stake {
    grid-column: 1 / -1;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .forces > :global(.leader) {
    grid-column: 1 / -1;
  }
  h3 {
    margin-top: 0.3rem;
  }
  .against {
    padding-top: 0.8rem;
    font-size: 1.8rem;
    color: var(--ink-soft);
  }
</style>
