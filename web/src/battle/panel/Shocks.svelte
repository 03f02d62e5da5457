<!-- B32: who may have to test his nerve, the likeliest first. -->
<script lang="ts">
  import type { NerveForecast } from '../../api/types';
  import Panel from '../../ui/Panel.svelte';
  import { likeliestFirst } from '../dangers';
  import Warnings from './Warnings.svelte';

  let { tests = [], title }: { tests?: NerveForecast[]; title?: string } = $props();
  /** The rest would read as 0%. */
  const possible = $derived(tests.filter(({ chance }) => chance >= 0.005));
  const lines = $derived(likeliestFirst(possible).map(({ text }) => text));
</script>

{#if title && lines.length}<Panel {title}><Warnings {lines} /></Panel>{:else}<Warnings {lines} />{/if}
