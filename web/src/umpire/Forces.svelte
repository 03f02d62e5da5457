<!-- The two rosters, before the battle. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import { recall } from '../api/kept';
  import type { Catalogue, CheckedRoster, RosterDraft, UmpireSheet } from '../api/types';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import Count from '../tools/Count.svelte';
  import FileButton from '../tools/FileButton.svelte';
  import Notes from '../tools/Notes.svelte';
  import Pair from '../tools/Pair.svelte';
  import { builtInRules, numbersOf } from '../tools/rules';
  import RulesChoice from '../tools/RulesChoice.svelte';
  import Button from '../ui/Button.svelte';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';

  interface Force {
    army: string;
    points: number;
    roster?: CheckedRoster;
    fault?: string;
  }

  let { catalogue, onready }: { catalogue: Catalogue; onready: (sheet: UmpireSheet) => void } = $props();
  const { armies } = $derived(catalogue);
  const draft = keptDraft('umpire.forces', () => ({
    forces: ['normans', 'anglo-saxons'].map((army): Force => ({ army, points: 500 })),
    house: builtInRules(),
  }));
  const { forces, house } = $derived(draft.value);
  const built = recall<RosterDraft | null>('roster', null);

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
    const rules = $state.snapshot(numbersOf(house, catalogue));
    onready({ sides: [first, second], morale_zero_holds: house.zeroHolds, full: house.full, rules });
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
        <Count
          label="Points"
          bind:value={force.points}
          min={catalogue.force_points.least}
          max={catalogue.force_points.most}
          step={50}
        />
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
        {#each sheet.broken_limits as { text }, line (line)}
          <p class="small soft">{capital(text)}</p>
        {/each}
        <Notes {notes} />
      {/if}
    </Panel>
  {/each}
</Pair>
<RulesChoice {catalogue} bind:value={draft.value.house} />
<Button kind="primary" why={forces.every(({ roster }) => roster) ? null : 'Each army needs a roster.'} onclick={start}>
  Begin the battle
</Button>

<style>
  .pick {
    align-items: end;
  }
</style>
