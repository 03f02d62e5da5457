<!-- @component C40: the houses that would win if they kept what they have, and it were their task. -->
<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  const campaign = useCampaign();
  const { alarms } = $derived(campaign.realm.scene);
</script>

{#if alarms.length}
  <section class="small" aria-label="The game may soon be won">
    <b><Glyph of="alarm" /> The game may soon be won</b>
    {#each alarms as alarm (alarm)}<p>{alarm}</p>{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.2rem;
    padding: 0.35rem 0.55rem;
    line-height: 1.15;
    background: #f4d5a4;
    border: 1px solid #8f3512;
    border-radius: var(--radius);
  }
  b {
    color: #7d1a17;
  }
</style>
