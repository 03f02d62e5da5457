<!-- Table dice: the player taps or types each score that real dice show. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Die from '../ui/Die.svelte';
  import { isShortcut } from '../ui/keys';
  import type { LiveGame } from './live.svelte';

  let { game }: { game: LiveGame } = $props();
  let scores = $state<number[]>([]);

  const { awaiting, seats } = $derived(game.reply);
  const count = $derived(awaiting?.count ?? 1);
  const sides = $derived(awaiting?.sides ?? 6);
  const owner = $derived(seats[game.placeOf(awaiting?.side)]?.name);
  const tone = $derived(awaiting?.purpose === 'attack' || awaiting?.purpose === 'armour' ? awaiting.purpose : 'bone');
  /** The keys of the top row, in order, stand for 1 to 12. */
  const KEYS = [...'1234567890-='];

  async function add(score: number) {
    if (scores.length >= count) return;
    scores.push(score);
    if (scores.length === count && !(await game.send(`roll ${scores.join(' ')}`))) scores = [];
  }

  function throwTheRest() {
    while (scores.length < count) void add(1 + Math.floor(Math.random() * sides));
  }

  function onkeydown(event: KeyboardEvent) {
    const score = KEYS.slice(0, sides).findIndex((key) => isShortcut(event, key)) + 1;
    if (score) void add(score);
    else if (isShortcut(event, 'Backspace')) scores.pop();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<section class="parchment" aria-label="Table dice">
  <div class="row">
    <p><b>{owner}:</b> throw {count} D{sides} ({awaiting?.purpose?.replaceAll('-', ' ')})</p>
    {#if count > 1}
      {#each { length: count }, place (place)}
        <Die {sides} {tone} score={scores[place]} size={1.7} />
      {/each}
      <Button small disabled={!scores.length} onclick={() => scores.pop()}>Back</Button>
    {/if}
  </div>
  <div class="row faces">
    {#each { length: sides }, face (face)}
      <button aria-label="Score {face + 1}" onclick={() => add(face + 1)}>
        <Die {sides} {tone} score={face + 1} size={2.5} />
      </button>
    {/each}
    <Button small onclick={throwTheRest}>Throw for me</Button>
  </div>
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
    gap: 0.25rem;
    justify-content: center;
  }
  .faces button {
    padding: 0;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .faces button:hover {
    translate: 0 -2px;
  }
</style>
