<!-- What online play needs on every screen: the watch for one's turn, and the question for the operator's key. -->
<script lang="ts">
  import { keyWanted } from './key.svelte';
  import { watchGames } from './notify';

  $effect(watchGames);
</script>

{#if keyWanted.settle}
  {#await import('./KeyDialog.svelte') then asking}<asking.default />{/await}
{/if}
