<!-- @component A row of shields, to choose whose affairs are shown. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Shield from '../heraldry/Shield.svelte';

  let { house = $bindable() }: { house: string } = $props();
  const campaign = useCampaign();
</script>

<div class="row" role="group" aria-label="Whose house to show">
  {#each campaign.realm.scene.houses as { id, name }, seat (id)}
    <Button kind="quiet" label="The {name}" pressed={id === house} onclick={() => (house = id)}>
      <Shield house={id} {seat} size={22} />
    </Button>
  {/each}
</div>

<style>
  div {
    gap: 0.2rem;
    justify-content: center;
  }
</style>
