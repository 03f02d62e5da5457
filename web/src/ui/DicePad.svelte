<!-- Table dice: the player taps or types each score that real dice show. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { throwDice } from './dice';
  import Die from './Die.svelte';
  import { keptDraft } from './draft.svelte';
  import { spendGesture } from './gesture';
  import { isShortcut } from './keys';

  interface Props {
    sides: number;
    count: number;
    purpose?: string | null;
    /** Where the scores so far outlive a reload, and what tells this throw from any other. */
    kept: { key: string; occasion: string | number };
    /** Called once every score is in. */
    onthrow: (scores: number[]) => Promise<unknown>;
    /** Goes before the scores. */
    children?: Snippet;
  }

  let { sides, count, purpose, kept, onthrow, children }: Props = $props();
  const draft = untrack(() => keptDraft<number[]>(kept.key, () => [], kept.occasion));
  const scores = $derived(draft.value);
  // A whole throw that is still asked for never arrived, and its last score sends it again.
  untrack(() => scores.splice(count - 1));

  const tone = $derived(purpose === 'attack' || purpose === 'armour' ? purpose : 'bone');
  /** The keys of the top row, in order, stand for 1 to 12. */
  const KEYS = [...'1234567890-='];

  async function add(score: number) {
    if (scores.length >= count) return;
    scores.push(score);
    if (scores.length < count) return;
    spendGesture();
    await onthrow([...scores]);
    draft.discard();
  }

  function throwTheRest() {
    throwDice(count - scores.length, sides).forEach(add);
  }

  function onkeydown(event: KeyboardEvent) {
    const score = KEYS.slice(0, sides).findIndex((key) => isShortcut(event, key)) + 1;
    if (score && event.repeat) return;
    if (score) void add(score);
    else if (isShortcut(event, 'Backspace')) scores.pop();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="row">
  {@render children?.()}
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

<style>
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
