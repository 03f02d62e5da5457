<!-- What the reader of a file assumed, or left out. -->
<script lang="ts">
  import { capital } from '../ui/words';

  let { notes }: { notes: string[] } = $props();
</script>

{#if notes.length}
  <ul class="plain small" role="note">
    {#each notes as note, place (place)}<li>{capital(note)}.</li>{/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: 0.6rem;
    border-left: 3px solid var(--gilt);
  }
</style>
