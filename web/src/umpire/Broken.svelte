<!-- B30: which armies have broken. -->
<script lang="ts">
  import type { UmpireSide } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import type { Book } from './book.svelte';

  let { book, sides }: { book: Book; sides: UmpireSide[] } = $props();
</script>

{#each sides as { name }, side (side)}
  {#if book.armies[side]?.isBroken}
    <p class="bad" role="status"><b><Cited text="The army of the {name} has broken (B30)." /></b></p>
  {/if}
{/each}
