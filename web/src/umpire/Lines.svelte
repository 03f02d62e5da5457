<script lang="ts">
  import type { UmpireLine } from '../api/types';
  import Cited from '../rules/Cited.svelte';

  let { lines }: { lines: UmpireLine[] } = $props();
</script>

<ol class="plain small" aria-label="What happened">
  {#each lines as { text, rule }, place (place)}<li><Cited text="{text} ({rule})" /></li>{/each}
</ol>

<style>
  li {
    padding: 0.1rem 0;
  }
</style>
