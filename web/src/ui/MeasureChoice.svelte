<!-- Inches or centimetres, for every length that this browser shows. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { MEASURES } from './lengths';
  import { lengths } from './lengths.svelte';
  import { capital } from './words';

  let { small = false }: { small?: boolean } = $props();
</script>

<div class="row" role="group" aria-label="Lengths are shown in">
  {#each MEASURES as measure (measure)}
    <Button {small} pressed={lengths.measure === measure} onclick={() => (lengths.measure = measure)}>
      {capital(measure)}
    </Button>
  {/each}
</div>
