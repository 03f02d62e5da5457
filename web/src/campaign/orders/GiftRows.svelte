<!-- @component C31: each elector, with the house that has his vote or a gift for him. -->
<script lang="ts">
  import Stepper from '../../ui/Stepper.svelte';
  import HouseName from '../HouseName.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  let { gifts = $bindable() }: { gifts: Record<string, number> } = $props();
  const campaign = useCampaign();
</script>

<ul class="plain">
  {#each campaign.realm.scene.electors as { id, name, votes_for } (id)}
    <li class="row spread">
      <span class="name">{name}</span>
      {#if votes_for}<HouseName house={votes_for} />{:else}
        <Stepper
          label="{name}, gift"
          value={gifts[id] ?? 0}
          step={1000}
          max={campaign.realm.own?.treasury ?? 0}
          onchange={(gift) => (gifts[id] = gift)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    flex-wrap: nowrap;
    min-height: 2.4rem;
    line-height: 1.1;
    border-bottom: 1px solid var(--rule);
  }
  .name {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
