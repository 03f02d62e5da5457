<!-- One unit's profile, and what changes with no dice: a shieldwall, a Regroup, leaving the table, a slip to mend. -->
<script lang="ts">
  import type { UmpireSheet, UmpireUnit, UnitExit } from '../api/types';
  import { troopWords } from '../battle/troops';
  import Count from '../tools/Count.svelte';
  import ProfileDice from '../tools/ProfileDice.svelte';
  import { canFormShieldwall, hasPikes } from '../tools/troop';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';
  import { frontRank } from './picks';

  interface Props {
    book: Book;
    sheet: UmpireSheet;
    side: number;
    unit: number;
    onclose: () => void;
  }

  let { book, sheet, side, unit: place, onclose }: Props = $props();
  const unit = $derived(sheet.sides[side]!.units[place]!);

  const EXITS: [UnitExit, string][] = [
    ['fled-table', 'Fled the table'],
    ['trapped', 'Could not get away'],
    ['destroyed', 'Destroyed'],
    ['escaped', 'Escaped, and is not lost'],
  ];

  const set = (change: Partial<UmpireUnit>) =>
    book.amend(({ sides }) => Object.assign(sides[side]!.units[place]!, change));

  async function leave(how: UnitExit) {
    if (await book.enter({ type: 'leave', side, unit: place, how })) onclose();
  }
</script>

<Dialog title={capital(unit.name)} {onclose}>
  <p class="soft">{troopWords(unit.profile)}</p>
  <div class="row spread">
    <ProfileDice profile={unit.profile} />
    {#if unit.bases}
      {const widest = $derived(Math.min(unit.bases, 5))}
      <Count label="Bases" value={unit.bases} min={1} max={unit.starting_bases} onchange={(bases) => set({ bases })} />
      <Count label="Front rank" value={frontRank(unit)} min={1} max={widest} onchange={(width) => set({ width })} />
    {/if}
  </div>
  {#if unit.bases}
    <label class="tick">
      <input type="checkbox" checked={unit.wounds > 0} onchange={() => set({ wounds: 1 - unit.wounds })} />
      Has a spare wound (Regroup removes it)
    </label>
    {#if canFormShieldwall(unit.profile, sheet.full)}
      <label class="tick">
        <input type="checkbox" checked={unit.shieldwall} onchange={() => set({ shieldwall: !unit.shieldwall })} />
        {hasPikes(unit.profile, sheet.full) ? 'Braced' : 'In shieldwall'}
      </label>
    {/if}
    <label class="tick">
      <input
        type="checkbox"
        checked={unit.fleeing}
        onchange={() => set({ fleeing: !unit.fleeing, shieldwall: false })}
      />
      Fleeing
    </label>
    <div class="row spread">
      <label class="tick">
        <input type="checkbox" checked={!!unit.reserve} onchange={() => set({ reserve: unit.reserve ? null : 2 })} />
        In reserve
      </label>
      {#if unit.reserve}
        <Count label="Due in round" value={unit.reserve} min={1} max={100} onchange={(reserve) => set({ reserve })} />
      {/if}
    </div>
    <Panel title="Take it off the table">
      <div class="row">
        {#each EXITS as [how, words] (how)}<Button small onclick={() => leave(how)}>{words}</Button>{/each}
      </div>
    </Panel>
  {/if}
  {#snippet actions()}
    <Notice text={book.fault} />
    {#if !unit.bases}<Button onclick={() => set({ bases: unit.escaped ?? 1, escaped: null })}>Put it back</Button>{/if}
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>
