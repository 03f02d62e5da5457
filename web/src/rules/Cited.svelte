<!-- Text in which every rule number opens the rulebook, and every length is in the player's measure. -->
<script lang="ts">
  import { lengths } from '../ui/lengths.svelte';
  import { rulebook } from './open.svelte';

  let { text }: { text: string } = $props();
  const parts = $derived(lengths.within(text).split(/(\(?\b[BC][1-9]\d?\b\)?[.,]?)/));
</script>

{#each parts as part, place (place)}
  {#if place % 2}
    {const [before, rule, after] = $derived(part.split(/(\w+)/))}
    <span>
      {before}<button type="button" aria-label="Rule {rule}" onclick={() => rulebook.open(rule ?? '')}>
        {rule}
      </button>{after}
    </span>
  {:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
  button {
    display: inline;
    padding: 0;
    font-size: 0.85em;
    font-weight: 700;
    color: var(--gules);
    text-decoration: underline dotted;
    text-underline-offset: 2px;
    cursor: pointer;
    background: none;
    border: 0;
  }
</style>
