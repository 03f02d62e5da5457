<!-- A roster in the making. It is kept in this browser after every change. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import type { ArmyList, CheckedRoster, ForcePoints, RosterDraft, SizeRules } from '../api/types';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import { Asked } from '../tools/asked.svelte';
  import Count from '../tools/Count.svelte';
  import FileButton from '../tools/FileButton.svelte';
  import Notes from '../tools/Notes.svelte';
  import Pair from '../tools/Pair.svelte';
  import Button from '../ui/Button.svelte';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import { counted } from '../ui/words';
  import Force from './Force.svelte';
  import List from './List.svelte';
  import PrintedSheet from './PrintedSheet.svelte';
  import SetAside from './SetAside.svelte';
  import Uses from './Uses.svelte';

  let { armies, sizes, unitSize }: { armies: ArmyList[]; sizes: ForcePoints; unitSize?: SizeRules | null } = $props();
  const MOST_SET_ASIDE = 50;
  const roster = keptDraft<RosterDraft>('roster', () => ({ army: 'normans', units: [] }));
  /** The rosters that were replaced whole, the latest last, so that none is lost by a slip. */
  const setAside = keptDraft<RosterDraft[]>('roster.set-aside', () => []);
  const points = keptDraft('roster.points', () => 500);
  let notes = $state<string[]>([]);
  let fault = $state('');

  const draft = $derived(roster.value);
  const list = $derived(armies.find(({ id }) => id === draft.army));
  const checked = new Asked((signal) => api.post('/rosters/check', { body: draft, signal }));
  const sheet = $derived(draft.units.length ? checked.value?.sheet : undefined);

  function replace(next: RosterDraft) {
    const isSame = (one: RosterDraft, other: RosterDraft) => JSON.stringify(one) === JSON.stringify(other);
    const rosters = [...setAside.value.filter((it) => !isSame(it, draft)), draft];
    setAside.value = rosters.filter((it) => it.units.length && !isSame(it, next)).slice(-MOST_SET_ASIDE);
    roster.value = next;
    notes = [];
    fault = '';
  }

  const changeArmy = (army: string) =>
    replace(setAside.value.findLast((it) => it.army === army) ?? { army, units: [] });

  async function load(answer: Promise<CheckedRoster>) {
    try {
      const read = await answer;
      replace(read.draft);
      notes = read.notes;
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<div class="stack screen-only">
  <div class="row top">
    <ArmyChoice {armies} value={draft.army} onchoose={changeArmy} />
    <Count label="Points to spend" bind:value={points.value} min={sizes.least} max={sizes.most} step={25} />
    <Button onclick={() => load(api.post('/rosters/muster', { body: { army: draft.army, points: points.value } }))}>
      Pick for me
    </Button>
    <FileButton
      label="Import"
      onfile={(file) => load(api.post('/rosters/read', { body: file, query: { name: file.name } }))}
    />
    {#if setAside.value.length}<SetAside rosters={setAside.value} {armies} onchoose={replace} />{/if}
  </div>
  <Notice text={fault} />
  <Notes {notes} />
  <Pair>
    {#if list}<List {list} onadd={(line) => draft.units.push(line)} />{/if}
    <div class="stack">
      <Force
        bind:lines={roster.value.units}
        {list}
        {sheet}
        {unitSize}
        points={points.value}
        fault={draft.units.length ? checked.fault : ''}
      />
      {#if sheet}<Uses {draft} {armies} />{/if}
    </div>
  </Pair>
  {#if sheet}
    <p class="tally parchment" aria-hidden="true">
      <b>{sheet.points} of {points.value} points</b> · {counted(sheet.broken_limits.length, 'limit')} broken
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
