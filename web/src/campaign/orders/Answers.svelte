<!-- @component What each answer to a question would bring. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Foretold from './Foretold.svelte';
  import Stakes from './Stakes.svelte';

  let { answers }: { answers: CampaignChoice[] } = $props();
</script>

{#each answers.filter(({ detail, warnings }) => detail || warnings.length) as choice (choice.order)}
  <div class="answer">
    <p class="row small"><b>{choice.label}</b><Stakes {choice} /></p>
    <Foretold {choice} />
  </div>
{/each}

<style>
  .answer {
    padding-top: 0.3rem;
    border-top: 1px solid var(--rule);
  }
  .row {
    gap: 0 0.8rem;
  }
</style>
