<!-- Stands in place of the board while a shared screen changes hands. -->
<script lang="ts">
  import { messageOf } from '../api/client';
  import Button from '../ui/Button.svelte';
  import type { LiveGame } from './live.svelte';
  import SideShield from './SideShield.svelte';

  let { game, side }: { game: LiveGame; side: string } = $props();
  const name = $derived(game.reply.seats[game.placeOf(side)]?.name ?? side);
  const player = $derived(game.reply.players.find((it) => it.side === side)?.name);
</script>

<main class="oak">
  <div class="card parchment stack">
    <SideShield {game} {side} size={7} />
    <h1>{name}</h1>
    <p>
      Hand the screen to {player || 'their player'}. Everyone else should look away, for each house has its secrets.
    </p>
    <Button kind="primary" onclick={() => game.lookAs(side).catch((error) => game.refuse(messageOf(error)))}>
      Uncover the board
    </Button>
    {#if game.reply.can_undo}<Button small onclick={() => game.undo('order')}>Take back the last order</Button>{/if}
    <a href="#/">Leave the game for now</a>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 1rem;
  }
  .card {
    gap: 1rem;
    align-items: center;
    max-width: 26rem;
    padding: 2rem;
    text-align: center;
    border-radius: var(--radius);
    outline: 1px solid var(--rule);
    outline-offset: -7px;
    box-shadow: var(--float);
  }
</style>
