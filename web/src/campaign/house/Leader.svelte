<!-- @component C44: the prince whose character counts for an army. -->
<script lang="ts">
  import type { SceneArmy } from '../../api/types';
  import Shield from '../heraldry/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Character from './Character.svelte';

  let { army, hasShield = false }: { army: SceneArmy; hasShield?: boolean } = $props();
  const campaign = useCampaign();
  const leader = $derived(campaign.realm.person(army.leader));
</script>

{#if leader?.character?.effects.length}
  <p class="leader small">
    {#if hasShield}<Shield house={army.house} seat={campaign.realm.seat(army.house)} size={12} />{/if}
    <b>{leader.name}</b>
    <Character character={leader.character} isExplained />
  </p>
{/if}

<style>
  p {
    line-height: 1.15;
  }
</style>
