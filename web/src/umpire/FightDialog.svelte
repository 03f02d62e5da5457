<!-- What applies in a fight, unit by unit. -->
<script lang="ts">
  import type { UmpireSheet } from '../api/types';
  import Count from '../tools/Count.svelte';
  import Facts from '../tools/Facts.svelte';
  import { hasPikes } from '../tools/troop';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital, counted } from '../ui/words';
  import type { Book } from './book.svelte';
  import { enemiesOf, fightersOf, shareOf, standing, targetsOf, unitAt, type Share } from './picks';

  let { book, sheet, onclose }: { book: Book; sheet: UmpireSheet; onclose: () => void } = $props();
  const { picks } = $derived(book);
  const picked = $derived(standing(picks, sheet));
  const active = $derived(picks.active ?? picked[0]?.side ?? 0);
  const adrift = $derived(picked.find((pick) => !targetsOf(pick, picked, sheet).length));
</script>

<Dialog title="What applies?" {onclose}>
  {#each picked.toSorted((one, other) => one.side - other.side) as pick (pick)}
    {const unit = $derived(unitAt(sheet, pick))}
    {const enemies = $derived(enemiesOf(pick, picked))}
    <div role="group" aria-label={unit.name}>
      <Panel title={capital(unit.name)}>
        <Facts bind:facts={pick.facts} isCavalry={unit.profile.arm === 'cavalry'} />
        {#each enemies as enemy (enemy)}
          {const { name, shieldwall, profile } = $derived(unitAt(sheet, enemy))}
          <label class="row spread">
            Against the {name}
            <select
              bind:value={
                () => shareOf(pick, enemy, picked, sheet), (share: Share) => (pick.shares[enemy.unit] = share)
              }
            >
              <option value="touching">Centre to centre</option>
              {#each { length: Math.min(unit.bases, 5) }, count (count)}
                <option value={count + 1}>{counted(count + 1, 'base')}</option>
              {/each}
              <option value={0}>Touching, no blows</option>
              {#if enemies.length > 1}<option value="apart">Not in contact</option>{/if}
            </select>
          </label>
          {const isPikes = $derived(hasPikes(profile, sheet.full))}
          {#if (shieldwall || isPikes) && enemies.length > 1}
            <label class="tick small">
              <input
                type="checkbox"
                checked={pick.outflanks[enemy.unit] ?? (pick.facts.on_flank || pick.facts.on_rear)}
                onchange={({ currentTarget }) => (pick.outflanks[enemy.unit] = currentTarget.checked)}
              />Round the {isPikes ? 'pikes' : 'shieldwall'} of the {name}
            </label>
          {/if}
        {/each}
      </Panel>
    </div>
  {/each}
  <Panel title="The whole fight">
    <div class="row spread">
      {#each [0, 1] as const as side (side)}
        <Count label="Support for the {sheet.sides[side].name}" bind:value={picks.supports[side]} max={6} />
      {/each}
    </div>
    <select aria-label="Whose turn it is" bind:value={() => active, (side: number) => (picks.active = side)}>
      {#each sheet.sides as { name }, side (side)}<option value={side}>It is the turn of the {name}</option>{/each}
    </select>
  </Panel>
  {#snippet actions()}
    <Notice text={book.fault} />
    <Button
      kind="primary"
      why={adrift && `The ${unitAt(sheet, adrift).name} are in contact with nobody.`}
      onclick={() =>
        book.begin({ type: 'fight', active, sides: [fightersOf(0, picks, sheet), fightersOf(1, picks, sheet)] })}
    >
      To the dice
    </Button>
  {/snippet}
</Dialog>
