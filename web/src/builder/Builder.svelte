<script lang="ts">
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Page from '../ui/Page.svelte';
  import Workbench from './Workbench.svelte';
</script>

<Page title="Army builder" width={66}>
  <WithCatalogue>
    {#snippet children({ armies, force_points: sizes, battle_rules })}
      <Workbench {armies} {sizes} unitSize={battle_rules.find(({ id }) => id === 'battle')?.rules.size} />
    {/snippet}
  </WithCatalogue>
</Page>
