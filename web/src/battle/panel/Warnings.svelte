<!-- The engine's warnings. A long list is folded after its first few. -->
<script lang="ts">
  let { lines }: { lines: string[] } = $props();
  const SHOWN = 2;
</script>

{#snippet listed(some: string[])}
  {#each some as line, place (place)}<p>{line}</p>{/each}
{/snippet}

{#if lines.length}
  <div class="warnings small">
    {@render listed(lines.slice(0, SHOWN))}
    {#if lines.length > SHOWN}
      <details><summary>And {lines.length - SHOWN} more</summary>{@render listed(lines.slice(SHOWN))}</details>
    {/if}
  </div>
{/if}

<style>
  .warnings {
    padding-left: 0.45rem;
    line-height: 1.15;
    border-left: 3px solid #c77700;
  }
  p {
    padding: 0.1rem 0;
  }
  summary {
    color: var(--ink-soft);
    cursor: pointer;
  }
</style>
