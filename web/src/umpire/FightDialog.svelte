<!-- What applies in a fight, unit by unit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MeleeFacts, UmpireFighters, UmpireSheet } from '../api/types';
  import Count from '../tools/Count.svelte';
  import Facts from '../tools/Facts.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';

  interface Props {
    book: Book;
    sheet: UmpireSheet;
    picked: { side: number; unit: number }[];
    onclose: () => void;
  }

  interface Fighter {
    unit: number;
    facts: MeleeFacts;
    /** The enemy's place in this fight. With neither this nor `bases`, the units are taken to stand centre to centre. */
    target: number | null;
    bases: number | null;
  }

  let { book, sheet, picked, onclose }: Props = $props();
  const fightersOf = (side: number) =>
    untrack(() => picked).flatMap((it): Fighter[] =>
      it.side === side ? [{ unit: it.unit, facts: {}, target: null, bases: null }] : [],
    );
  const sides = $state([0, 1].map((side) => ({ units: fightersOf(side), supports: 0 })));
  let active = $state(untrack(() => picked[0]?.side ?? 0));

  function stated(side: number): UmpireFighters {
    const { units, supports } = sides[side]!;
    const nearest = (place: number) => Math.min(place, sides[1 - side]!.units.length - 1);
    const fighter = ({ unit, facts, target, bases }: Fighter, place: number) => {
      const targets = target === null && bases === null ? [] : [{ unit: target ?? nearest(place), bases }];
      return { unit, facts: { ...facts, targets } };
    };
    return { units: units.map(fighter), supports };
  }
</script>

<Dialog title="What applies?" {onclose}>
  {#each sides as fighters, side (side)}
    {const enemies = $derived(sides[1 - side]!.units.map(({ unit }) => sheet.sides[1 - side]!.units[unit]!))}
    {#each fighters.units as fighter (fighter.unit)}
      {const unit = $derived(sheet.sides[side]!.units[fighter.unit]!)}
      <div role="group" aria-label={unit.name}>
        <Panel title={capital(unit.name)}>
          <Facts bind:facts={fighter.facts} isCavalry={unit.profile.arm === 'cavalry'} />
          <div class="row">
            <select aria-label="Bases in contact" bind:value={fighter.bases}>
              <option value={null}>Centre to centre</option>
              {#each { length: Math.min(unit.bases, 5) }, count (count)}<option value={count + 1}>
                  {count + 1} in contact
                </option>{/each}
            </select>
            {#if enemies.length > 1}
              <select aria-label="Whom it strikes" bind:value={fighter.target}>
                <option value={null}>Strikes whoever is opposite</option>
                {#each enemies as enemy, place (place)}<option value={place}>Strikes the {enemy.name}</option>{/each}
              </select>
            {/if}
          </div>
        </Panel>
      </div>
    {/each}
  {/each}
  <Panel title="The whole fight">
    <div class="row spread">
      {#each sides as fighters, side (side)}
        <Count label="Support for the {sheet.sides[side]?.name}" bind:value={fighters.supports} max={6} />
      {/each}
    </div>
    <select aria-label="Whose turn it is" bind:value={active}>
      {#each sheet.sides as { name }, side (side)}<option value={side}>It is the turn of the {name}</option>{/each}
    </select>
  </Panel>
  {#snippet actions()}
    <Notice text={book.fault} />
    <Button kind="primary" onclick={() => book.begin({ type: 'fight', active, sides: [stated(0), stated(1)] })}>
      To the dice
    </Button>
  {/snippet}
</Dialog>
