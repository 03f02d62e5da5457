<!-- @component A place's name, which points at it on the map and goes there when pressed. -->
<script lang="ts">
  import { useCampaign } from './state/campaign.svelte';
  import type { Place } from './realm';

  let { place, name }: { place: Place; name?: string } = $props();
  const campaign = useCampaign();
</script>

<button
  type="button"
  onclick={() => campaign.selection.visit(place)}
  onpointerenter={(event) => event.pointerType === 'mouse' && campaign.selection.point(place)}
  onpointerleave={() => campaign.selection.point(undefined)}
>
  {name ?? campaign.realm.locate(place)?.name}
</button>

<style>
  button {
    padding: 0;
    font-weight: 700;
    text-align: left;
    text-decoration: underline dotted var(--ink-soft);
    text-underline-offset: 3px;
    cursor: pointer;
    background: none;
    border: 0;
  }
  button:hover {
    color: var(--gules);
  }
</style>
