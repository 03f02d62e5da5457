<!-- @component The shield and name of a house, or of the neutrals in a battle. -->
<script lang="ts">
  import { useCampaign } from './state/campaign.svelte';
  import Shield from './heraldry/Shield.svelte';

  let { house, size = 16 }: { house: string; size?: number } = $props();
  const campaign = useCampaign();
</script>

<span><Shield {house} seat={campaign.realm.seat(house)} {size} />{campaign.realm.nameOf(house)}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
    vertical-align: bottom;
  }
</style>
