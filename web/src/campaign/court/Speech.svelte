<!-- @component Words from another house, beside its shield. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  let { house, children }: { house: string; children: Snippet } = $props();
  const campaign = useCampaign();
</script>

<div class="speech">
  <Shield {house} seat={campaign.realm.seat(house)} size={48} />
  <div>{@render children()}</div>
</div>

<style>
  .speech {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.8rem;
    align-items: center;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
