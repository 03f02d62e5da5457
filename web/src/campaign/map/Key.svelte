<!-- @component The map's key, and a way to any place without a pointer. -->
<script lang="ts">
  import type { FortressKind } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Glyph from '../Glyph.svelte';
  import type { Place } from '../realm';
  import { figure } from '../words';
  import Button from '../../ui/Button.svelte';
  import TownMark from './TownMark.svelte';
  import { TOWNS } from './towns';

  let { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const { atlas } = $derived(campaign.realm);
  const places = $derived(
    [
      ...atlas.fortresses.map(({ id, name }) => ({ kind: 'fortress' as const, id, name })),
      ...atlas.areas.map(({ id, name }) => ({ kind: 'area' as const, id, name: `${name} (area)` })),
      ...atlas.exits.map(({ id, name }) => ({ kind: 'exit' as const, id, name })),
    ].sort((a, b) => a.name.localeCompare(b.name)),
  );
  let wanted = $state.raw<Place>();

  const SIGNS = [
    ['marriage', 'A marriage on offer'],
    ['post', 'A vacant Church post'],
    ['feud', 'A feud to join'],
    ['elector', 'An elector’s seat'],
    ['coronation', 'Where kings are crowned'],
    ['port', 'A port'],
  ] as const;

  function go(event: SubmitEvent) {
    event.preventDefault();
    if (wanted) campaign.selection.visit({ kind: wanted.kind, id: wanted.id });
    onclose();
  }
</script>

<Dialog title="Index and key" {onclose}>
  <form class="row" onsubmit={go}>
    <select aria-label="Place" bind:value={wanted}>
      {#each places as place (place.kind + place.id)}<option value={place}>{place.name}</option>{/each}
    </select>
    <Button kind="primary" type="submit">Show it</Button>
  </form>
  <ul class="plain towns">
    {#each Object.keys(TOWNS) as FortressKind[] as kind (kind)}
      {const sample = $derived(atlas.fortresses.find((fortress) => fortress.kind === kind))}
      <li>
        <svg viewBox="-22 -32 44 36" aria-hidden="true"><TownMark {kind} /></svg>
        <b>{TOWNS[kind].name}</b>
        {#if sample}<span class="soft">{figure(sample.garrison)} men</span>{/if}
      </li>
    {/each}
  </ul>
  <ul class="plain signs small">
    {#each SIGNS as [sign, meaning] (sign)}<li><Glyph of={sign} /> {meaning}</li>{/each}
  </ul>
  <p class="small">
    A shield beside a fortress is its holder’s; a shield in a ring, its ally’s. The great rivers are crossed only at a
    bridge, and mountain ranges not at all. A red arrow is a way abroad. A broken ring is a siege, with a dot for each
    step that it needs.
  </p>
  {#if campaign.realm.scene.full}
    <p class="small">
      A pennant marks a house’s seat, and each rampart under a fortress is a work. A pale banner is a reserve: point at
      it, and the fiefs that it covers are ringed in blue. A dotted road is the way of an army that has been sent
      somewhere. Swords on a gold token mean that the march may be intercepted.
    </p>
  {/if}
</Dialog>

<style>
  select {
    flex: 1;
  }
  .towns {
    display: flex;
    justify-content: space-between;
    font-size: 0.85rem;
  }
  .towns li {
    display: grid;
    justify-items: center;
  }
  .towns svg {
    width: 3.4rem;
  }
  .signs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
  .signs li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
</style>
