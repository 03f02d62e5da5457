<!-- `#/new/KIND`. `?scenario=ID` picks a scenario, and `?roster` takes the force kept under `roster` for the first side. -->
<script lang="ts">
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Page from '../ui/Page.svelte';
  import { KINDS, type Kind } from './kinds';
  import Scenarios from './Scenarios.svelte';

  let { path }: { path: string[] } = $props();
  const kind = $derived((Object.hasOwn(KINDS, path[0] ?? '') ? path[0] : 'battle') as Kind);
</script>

<Page title="New {KINDS[kind].name}" width={72}>
  <WithCatalogue>
    {#snippet children(catalogue)}
      {#key kind}<Scenarios {kind} {catalogue} />{/key}
    {/snippet}
  </WithCatalogue>
</Page>
