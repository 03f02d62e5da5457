<script lang="ts">
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Page from '../ui/Page.svelte';
  import Workbench from './Workbench.svelte';
</script>

<Page title="Army builder" width={66}>
  <WithCatalogue>
    {#snippet children({ armies, force_points: sizes })}<Workbench {armies} {sizes} />{/snippet}
  </WithCatalogue>
</Page>
