<!-- @component An order that is in no list of choices, weighed by itself. -->
<script lang="ts">
  import { weigh } from '../state/queries.svelte';
  import Choice from './Choice.svelte';

  let { order, primary }: { order: string; primary?: boolean } = $props();
  const weighed = weigh(() => order);
</script>

{#if weighed.choice}<Choice ways={[weighed.choice]} isFresh={weighed.isFresh} {primary} />{/if}
