<!-- Puts another scenario in the draft's place. -->
<script lang="ts">
  import type { ContentItem, Listing } from '../api/types';
  import FileButton from '../tools/FileButton.svelte';
  import { isOwnScenario } from '../tools/own';
  import Panel from '../ui/Panel.svelte';
  import type { Draft } from './draft.svelte';

  let { draft, scenarios, own }: { draft: Draft; scenarios: Listing[]; own: ContentItem[] } = $props();

  function start(list: HTMLSelectElement) {
    if (list.value) void draft.startFrom(list.value);
    list.value = '';
  }
</script>

<Panel title="Start afresh">
  <div class="row">
    <select aria-label="Start from a scenario" onchange={({ currentTarget }) => start(currentTarget)}>
      <option value="">From…</option>
      {#each scenarios.filter(({ kind }) => kind === 'battle') as { id, summary } (id)}
        <option value={id}>{summary.name}{isOwnScenario(own, id) ? ` (your ${id})` : ''}</option>
      {/each}
    </select>
    <FileButton label="Open a file" onfile={(file) => draft.open(file)} />
  </div>
  <p class="small soft">Undo brings this draft back.</p>
</Panel>

<style>
  select {
    max-width: 100%;
  }
</style>
