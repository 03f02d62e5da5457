<!-- A roster in the making. It is kept in this browser after every change. -->
<script lang="ts">
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import { api, messageOf } from '../api/client';
  import { keep, recall } from '../api/kept';
  import type { ArmyList, CheckedRoster, RosterDraft } from '../api/types';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import { Asked } from '../tools/asked.svelte';
  import Count from '../tools/Count.svelte';
  import FileButton from '../tools/FileButton.svelte';
  import Pair from '../tools/Pair.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { capital, counted } from '../ui/words';
  import Force from './Force.svelte';
  import List from './List.svelte';
  import PrintedSheet from './PrintedSheet.svelte';
  import Uses from './Uses.svelte';

  let { armies }: { armies: ArmyList[] } = $props();
  let draft = $state(recall<RosterDraft>('roster', { army: 'normans', units: [] }));
  /** The rosters that were replaced whole, so that none is lost by a slip. */
  const replaced = $state<RosterDraft[]>([]);
  let points = $state(500);
  let notes = $state<string[]>([]);
  let fault = $state('');

  const list = $derived(armies.find(({ id }) => id === draft.army));
  const checked = new Asked((signal) => api.post('/rosters/check', { body: draft, signal }));
  const sheet = $derived(draft.units.length ? checked.value?.sheet : undefined);
  $effect(() => keep('roster', draft));

  function replace(next: RosterDraft) {
    if (draft.units.length) replaced.push(draft);
    [draft, notes, fault] = [next, [], ''];
  }

  async function load(answer: Promise<CheckedRoster>) {
    try {
      const roster = await answer;
      replace(roster.draft);
      notes = roster.notes;
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<div class="stack screen-only">
  <div class="row top">
    <ArmyChoice {armies} value={draft.army} onchoose={(army) => replace({ army, units: [] })} />
    <Count label="Points to spend" bind:value={points} min={150} max={4000} step={50} />
    <Button onclick={() => load(api.post('/rosters/muster', { body: { army: draft.army, points } }))}>
      Pick for me
    </Button>
    <FileButton
      label="Import"
      onfile={(file) => load(api.post('/rosters/read', { body: file, query: { name: file.name } }))}
    />
    {#if replaced.length}<Button icon={Undo} onclick={() => (draft = replaced.pop() ?? draft)}>
        Bring back the last
      </Button>{/if}
  </div>
  <Notice text={fault} />
  {#each notes as note, place (place)}<p class="small soft">{capital(note)}</p>{/each}
  <Pair>
    {#if list}<List {list} onadd={(line) => draft.units.push(line)} />{/if}
    <div class="stack">
      <Force bind:lines={draft.units} {list} {sheet} {points} fault={draft.units.length ? checked.fault : ''} />
      {#if sheet}<Uses {draft} {sheet} {armies} />{/if}
    </div>
  </Pair>
  {#if sheet}
    <p class="tally parchment" aria-hidden="true">
      <b>{sheet.points} of {points} points</b> · {counted(sheet.broken_limits.length, 'limit')} broken
    </p>
  {/if}
</div>
{#if sheet}<PrintedSheet {sheet} />{/if}

<style>
  .top {
    gap: 0.5rem 1rem;
    align-items: end;
  }
  /* On a narrow screen the force lies below the list, out of sight of someone who is adding to it. */
  .tally {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 0;
    border-top: 3px double var(--rule);
  }
  @media (min-width: 801px) {
    .tally {
      display: none;
    }
  }
</style>
