<!-- What the picked units can do, kept in reach at the foot of the screen. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import Bow from '~icons/game-icons/high-shot';
  import type { UmpireSheet } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Book } from './book.svelte';
  import FightDialog from './FightDialog.svelte';

  let { book, sheet, picked }: { book: Book; sheet: UmpireSheet; picked: { side: number; unit: number }[] } = $props();
  const ticks = $state({ wood: false, outflanked: false, charged: false, leader_near: false });
  let isFighting = $state(false);

  const [first, second] = $derived(picked);
  const [actor, other] = $derived(picked.map(({ side, unit }) => sheet.sides[side]?.units[unit]));
  const hasEnemies = $derived(picked.some(({ side }) => side !== first?.side));
  const duel = $derived(first && second && picked.length === 2 && hasEnemies && { ...first, target: second.unit });
</script>

<div class="choice parchment stack">
  <Notice text={book.fault} />
  {#if first && actor?.fleeing && !second}
    <label class="tick">
      <input type="checkbox" bind:checked={ticks.leader_near} />A leader is near enough to inspire
    </label>
    <Button kind="primary" onclick={() => book.begin({ type: 'rally', ...first, leader_near: ticks.leader_near })}>
      Try to rally
    </Button>
  {:else if !hasEnemies}
    <p class="soft">{first ? 'Now tap its enemy.' : 'Tap the unit that shoots, fights or rallies.'}</p>
  {:else}
    {#if duel && actor?.profile.missile}
      {const { wood, outflanked } = $derived(ticks)}
      <div class="row">
        <Button kind="primary" icon={Bow} onclick={() => book.begin({ type: 'shot', ...duel, wood, outflanked })}>
          Shoot
        </Button>
        <label class="tick"><input type="checkbox" bind:checked={ticks.wood} />Into a wood</label>
        {#if other?.shieldwall}
          <label class="tick"><input type="checkbox" bind:checked={ticks.outflanked} />At a flank or the rear</label>
        {/if}
      </div>
    {/if}
    {#if duel && other?.fleeing}
      <div class="row">
        <Button kind="primary" onclick={() => book.begin({ type: 'pursuit', ...duel, charged: ticks.charged })}>
          Strike the fugitives
        </Button>
        <label class="tick"><input type="checkbox" bind:checked={ticks.charged} />By a charge</label>
      </div>
    {:else}
      <Button
        kind={duel && actor?.profile.missile ? 'plain' : 'primary'}
        icon={Swords}
        onclick={() => (isFighting = true)}
      >
        Fight
      </Button>
    {/if}
  {/if}
</div>
{#if isFighting}<FightDialog {book} {sheet} {picked} onclose={() => (isFighting = false)} />{/if}

<style>
  .choice {
    position: sticky;
    bottom: 0;
    padding: 0.6rem 0;
    border-top: 3px double var(--rule);
  }
</style>
