<!-- The two rosters, before the battle. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import { recall } from '../api/kept';
  import type { ArmyList, CheckedRoster, RosterDraft, UmpireSheet } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import Count from '../tools/Count.svelte';
  import FileButton from '../tools/FileButton.svelte';
  import Pair from '../tools/Pair.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';

  interface Force {
    army: string;
    points: number;
    roster?: CheckedRoster;
    fault?: string;
  }

  let { armies, onready }: { armies: ArmyList[]; onready: (sheet: UmpireSheet) => void } = $props();
  const forces = $state<Force[]>(['normans', 'anglo-saxons'].map((army) => ({ army, points: 500 })));
  const built = recall<RosterDraft | null>('roster', null);
  let zeroHolds = $state(false);

  async function load(force: Force, roster: Promise<CheckedRoster>) {
    try {
      [force.roster, force.fault] = [await roster, ''];
    } catch (error) {
      force.fault = messageOf(error);
    }
  }

  function start() {
    const [first, second] = $state.snapshot(forces).map(({ roster }) => roster?.umpire);
    if (!first || !second) return;
    if (first.name === second.name) second.name = `rival ${second.name}`;
    onready({ sides: [first, second], morale_zero_holds: zeroHolds });
  }
</script>

<Pair>
  {#each forces as force, place (place)}
    <Panel title={place ? 'Second army' : 'First army'} boxed>
      <div class="row">
        <FileButton
          label="Open a roster"
          onfile={(file) => load(force, api.post('/rosters/read', { body: file, query: { name: file.name } }))}
        />
        {#if built?.units.length}
          <Button onclick={() => load(force, api.post('/rosters/check', { body: built }))}>Use the builder's</Button>
        {/if}
      </div>
      <div class="row pick">
        <ArmyChoice label="Or pick from" {armies} bind:value={force.army} />
        <Count label="Points" bind:value={force.points} min={150} max={4000} step={50} />
        <Button
          onclick={() => load(force, api.post('/rosters/muster', { body: { army: force.army, points: force.points } }))}
        >
          Pick
        </Button>
      </div>
      <Notice text={force.fault} />
      {#if force.roster}
        {const { sheet, notes } = $derived(force.roster)}
        <p>
          <b>{sheet.army_name}, {sheet.points} points:</b>
          {[
            ...sheet.units.map((it) => `${it.name ?? it.unit} (${it.bases})`),
            ...sheet.leaders.map((it) => it.name ?? it.unit),
          ].join(', ')}
        </p>
        {#each [...sheet.broken_limits.map(({ text }) => text), ...notes] as note, line (line)}
          <p class="small soft">{capital(note)}</p>
        {/each}
      {/if}
    </Panel>
  {/each}
</Pair>
<label class="tick">
  <input type="checkbox" bind:checked={zeroHolds} /><span>
    <Cited text="A morale score of exactly 0 holds (B24)" />
  </span>
</label>
<Button kind="primary" why={forces.every(({ roster }) => roster) ? null : 'Each army needs a roster.'} onclick={start}>
  Begin the battle
</Button>

<style>
  .pick {
    align-items: end;
  }
</style>
