<script lang="ts">
  import Candle from '~icons/game-icons/candle-light';
  import Button from '../ui/Button.svelte';
  import type { LiveGame } from './live.svelte';

  interface Props {
    game: LiveGame;
    order: string;
    describe: (order: string) => string;
    give?: (order: string) => Promise<boolean>;
  }

  let { game, order, describe, give = (line) => game.send(line) }: Props = $props();

  /** Advice goes on for as long as it is followed and the turn lasts. */
  async function follow() {
    // The note is gone by the time that the order is answered, and its props with it.
    const live = game;
    if ((await give(order)) && live.reply.legal.length) await live.askForHint();
  }
</script>

<div class="row parchment" role="status">
  <Candle />
  <p><b>Hint:</b> {describe(order)} <i class="soft" data-testid="why">{game.hintWhy}</i></p>
  <Button small kind="primary" onclick={follow}>Do it</Button>
  <Button small onclick={() => (game.hint = null)}>Dismiss</Button>
</div>

<style>
  div {
    justify-content: center;
    padding: 0.4rem 0.7rem;
    border: 1px solid var(--gilt-deep);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
</style>
