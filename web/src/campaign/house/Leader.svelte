<!-- @component C44: the prince whose character counts for an army. -->
<script lang="ts">
  import type { SceneArmy } from '../../api/types';
  import { useCampaign } from '../state/campaign.svelte';
  import Character from './Character.svelte';

  let { army }: { army: SceneArmy } = $props();
  const campaign = useCampaign();
  const leader = $derived(campaign.realm.person(army.leader));
</script>

{#if leader?.character?.effects.length}
  <p class="small"><b>{leader.name}</b> <Character character={leader.character} isExplained /></p>
{/if}

<style>
  p {
    line-height: 1.15;
  }
</style>
