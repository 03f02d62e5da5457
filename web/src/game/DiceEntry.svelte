<!-- The throw that a game with table dice awaits. -->
<script lang="ts">
  import DicePad from '../ui/DicePad.svelte';
  import type { LiveGame } from './live.svelte';

  let { game }: { game: LiveGame } = $props();

  const { awaiting, seats } = $derived(game.reply);
  const count = $derived(awaiting?.count ?? 1);
  const sides = $derived(awaiting?.sides ?? 6);
  const owner = $derived(seats[game.placeOf(awaiting?.side)]?.name);
</script>

<section class="parchment" aria-label="Table dice">
  <DicePad {sides} {count} purpose={awaiting?.purpose} onthrow={(scores) => game.send(`roll ${scores.join(' ')}`)}>
    <p><b>{owner}:</b> throw {count} D{sides} ({awaiting?.purpose?.replaceAll('-', ' ')})</p>
  </DicePad>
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
</style>
