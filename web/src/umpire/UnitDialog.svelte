<!-- One unit's profile, and what changes with no dice: a shieldwall, a Regroup, leaving the table, a slip to mend. -->
<script lang="ts">
  import type { UmpireSheet, UmpireUnit } from '../api/types';
  import { troopWords } from '../battle/troops';
  import Count from '../tools/Count.svelte';
  import ProfileDice from '../tools/ProfileDice.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';

  interface Props {
    book: Book;
    sheet: UmpireSheet;
    side: number;
    unit: number;
    onclose: () => void;
  }

  let { book, sheet, side, unit: place, onclose }: Props = $props();
  const unit = $derived(sheet.sides[side]!.units[place]!);

  function set(change: Partial<UmpireUnit>) {
    book.amend(({ sides }) => {
      const changed = Object.assign(sides[side]!.units[place]!, change);
      if (changed.bases) return;
      Object.assign(changed, { wounds: 0, fleeing: false, shieldwall: false });
      for (const leader of sides[side]!.leaders) if (leader.unit === place) leader.unit = null;
    });
  }
</script>

<Dialog title={capital(unit.name)} {onclose}>
  <p class="soft">{troopWords(unit.profile)}</p>
  <div class="row spread">
    <ProfileDice profile={unit.profile} />
    <Count label="Bases" value={unit.bases} max={unit.starting_bases} onchange={(bases) => set({ bases })} />
  </div>
  {#if unit.bases}
    <label class="tick">
      <input type="checkbox" checked={unit.wounds > 0} onchange={() => set({ wounds: 1 - unit.wounds })} />
      Has a spare wound (Regroup removes it)
    </label>
    {#if unit.profile.arm === 'foot' && unit.profile.shields}
      <label class="tick">
        <input type="checkbox" checked={unit.shieldwall} onchange={() => set({ shieldwall: !unit.shieldwall })} />
        In shieldwall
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
  {/if}
  {#snippet actions()}
    {#if unit.bases}<Button onclick={() => (set({ bases: 0 }), onclose())}>It has left the table</Button>{/if}
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>
