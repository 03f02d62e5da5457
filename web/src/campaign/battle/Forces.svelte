<!-- @component The two armies of a field battle, face to face. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { SceneEngagement } from '../../api/types';
  import { useDesk } from '../desk.svelte';
  import Glyph from '../Glyph.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { figure, KINDS, listed } from '../words';

  let { engagement }: { engagement: SceneEngagement } = $props();
  const desk = useDesk();
</script>

<div class="forces">
  {#each engagement.forces as { house, army: id, win_counts }, side (house)}
    {const army = $derived(desk.realm.army(id))}
    {#if side}<span class="against"><Glyph of="attack" /></span>{/if}
    <div class="force">
      <Shield {house} seat={desk.realm.seat(house)} size={54} />
      <h3>The {desk.realm.house(house)?.name}</h3>
      <i class="soft small">
        {side ? 'defend' : 'attack'}{desk.realm.house(house)?.demoralised ? ', demoralised' : ''}
      </i>
      {#if army}
        {#each KINDS.filter((kind) => army.troops[kind.id]) as kind (kind.id)}
          <span><b>{figure(army.troops[kind.id])}</b> {kind.name.toLowerCase()}</span>
        {/each}
        <span class="soft small">under {listed(desk.realm.people(army.commanders))}</span>
      {/if}
      <b class={['small', win_counts ? 'good' : 'bad']}>
        {#if win_counts}<Laurels /> A win counts as a success{:else}✕ A win would be no success{/if}
      </b>
    </div>
  {/each}
</div>

<style>
  .forces {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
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
  h3 {
    margin-top: 0.3rem;
  }
  .against {
    padding-top: 0.8rem;
    font-size: 1.8rem;
    color: var(--ink-soft);
  }
</style>
