<!-- What the picked units can do, kept in reach at the foot of the screen. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import Bow from '~icons/game-icons/high-shot';
  import type { UmpireSheet } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Book } from './book.svelte';
  import FightDialog from './FightDialog.svelte';
  import { unitAt, type Pick } from './picks';

  let { book, sheet, picked }: { book: Book; sheet: UmpireSheet; picked: Pick[] } = $props();
  const { ticks } = $derived(book.picks);
  let isFighting = $state(false);

  const [first, second] = $derived(picked.map(({ side, unit }) => ({ side, unit })));
  const [actor, other] = $derived(picked.map((pick) => unitAt(sheet, pick)));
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
        <Button
          kind="primary"
          onclick={() => book.begin({ type: 'pursuit', ...duel, charged: ticks.charged, rough: ticks.rough })}
        >
          Strike the fugitives
        </Button>
        <label class="tick"><input type="checkbox" bind:checked={ticks.charged} />Charged in this turn</label>
        {#if ticks.charged && actor?.profile.arm === 'cavalry'}
          <label class="tick"><input type="checkbox" bind:checked={ticks.rough} />Through rough ground</label>
        {/if}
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
{#if isFighting && hasEnemies}<FightDialog {book} {sheet} onclose={() => (isFighting = false)} />{/if}

<style>
  .choice {
    position: sticky;
    bottom: 0;
    padding: 0.6rem 0;
    border-top: 3px double var(--rule);
  }
</style>
