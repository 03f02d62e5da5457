<!-- @component What the engine says will follow from an order, with every warning. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';

  let { choice }: { choice: CampaignChoice | undefined } = $props();
</script>

{#each choice?.warnings ?? [] as { text } (text)}<p class="bad small"><b>{text}</b></p>{/each}
{#if choice?.detail}<p class="soft small"><Cited text={choice.detail} /></p>{/if}

<style>
  p {
    line-height: 1.2;
  }
</style>
