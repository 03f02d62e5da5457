<!-- The throw that a game with table dice awaits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keep, recall } from '../api/kept';
  import Button from '../ui/Button.svelte';
  import DicePad from '../ui/DicePad.svelte';
  import { throwDice } from '../ui/dice';
  import { spelt } from '../ui/words';
  import type { LiveGame } from './live.svelte';

  let { game }: { game: LiveGame } = $props();

  const { awaiting, seats } = $derived(game.reply);
  const count = $derived(awaiting?.count ?? 1);
  const sides = $derived(awaiting?.sides ?? 6);
  const owner = $derived(seats[game.placeOf(awaiting?.side)]?.name);

  /** Set only in a game that began as a tutorial, whose player never chose table dice. */
  const key = untrack(() => `thrower.${game.id}`);
  let thrower = $state(recall<'unsaid' | 'player' | 'page' | null>(key, null));

  const leaveTo = (who: 'player' | 'page') => keep(key, (thrower = who));

  function roll(scores: number[]) {
    if (thrower === 'unsaid') leaveTo('player');
    return game.send(`roll ${scores.join(' ')}`, { follows: thrower === 'page' });
  }

  $effect(() => {
    if (thrower !== 'page') return;
    // Long enough to read what is thrown.
    const timer = setTimeout(
      () => roll(throwDice(count, sides)).then((isTaken) => isTaken || (thrower = 'player')),
      400,
    );
    return () => clearTimeout(timer);
  });
</script>

<section class="parchment" aria-label="Table dice">
  {#if thrower === 'page'}
    <div class="row">
      <p>Throwing {count} D{sides} for the {owner}…</p>
      <Button small onclick={() => leaveTo('player')}>Use my own dice</Button>
    </div>
  {:else}
    {#if thrower === 'unsaid'}
      <p class="small">The tutorial fixed the dice. From here on, throw real ones and tap what they show.</p>
    {/if}
    <DicePad
      {sides}
      {count}
      purpose={awaiting?.purpose}
      kept={{ key: `dice.${game.id}`, occasion: game.reply.step }}
      onthrow={roll}
    >
      <p><b>{owner}:</b> throw {count} D{sides} ({spelt(awaiting?.purpose ?? '').toLowerCase()})</p>
      {#if thrower}<Button small onclick={() => leaveTo('page')}>Always throw for me</Button>{/if}
    </DicePad>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding: 0.45rem 0.7rem;
    border: 1px solid var(--gilt-deep);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .row {
    justify-content: center;
  }
</style>
