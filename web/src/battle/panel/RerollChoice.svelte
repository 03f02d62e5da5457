<!-- B22: the dice to throw again. The best choice is marked, and picked to begin with. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import { counted } from '../../ui/words';
  import { sidesOf, type Fight } from '../types';

  let {
    reroll,
    strike,
    onreroll,
  }: {
    reroll: Pick<NonNullable<Fight['reroll']>, 'dice' | 'scores' | 'most' | 'best'>;
    strike: Pick<Fight['strikes'][number], 'strike' | 'attack'>;
    /** With no scores, all are kept. */
    onreroll: (scores: number[]) => void;
  } = $props();
  const { scores, most, dice } = $derived(reroll);
  const count = (score: number, among: number[]) => among.filter((it) => it === score).length;
  const best = $derived(
    scores.flatMap((score, place) => (count(score, scores.slice(0, place)) < count(score, reroll.best) ? [place] : [])),
  );
  let changed = $state.raw<number[] | null>(null);
  const picked = $derived(changed ?? best);
  const chosen = $derived(scores.filter((_, place) => picked.includes(place)).sort((a, b) => a - b));

  function toggle(place: number) {
    changed = picked.includes(place) ? picked.filter((it) => it !== place) : [...picked, place].slice(-most);
  }
</script>

<p>
  Pick up to {counted(most, `${dice} die`, `${dice} dice`)}
  {#if dice === 'armour'}against {strike.attack.toSorted((a, b) => a - b).join(', ')}.{:else}against D{sidesOf(
      strike.strike.armour,
    )} armour.{/if}
</p>
<div class="dice" role="group" aria-label="Dice to throw again">
  {#each scores as score, place (place)}
    <button aria-pressed={picked.includes(place)} onclick={() => toggle(place)}>
      <Die sides={sidesOf(strike.strike[dice])} {score} tone={dice} size={2.5} thrown />
      <span>
        {picked.includes(place) ? 'again' : 'keep'}{#if best.includes(place)}&nbsp;★{/if}
      </span>
    </button>
  {/each}
</div>
<div class="row">
  {#if chosen.length}
    <Button kind="primary" data-order="reroll" onclick={() => onreroll(chosen)}>
      Re-roll the {chosen.join(', ')}
    </Button>
  {/if}
  <Button kind={chosen.length ? 'plain' : 'primary'} data-order="pass" onclick={() => onreroll([])}>
    Keep them all{best.length ? '' : ' ★'}
  </Button>
  <span class="small soft">★ marks the best</span>
</div>

<style>
  .dice {
    display: flex;
    gap: 0.25rem;
  }
  .dice button {
    display: grid;
    justify-items: center;
    width: 3.3rem;
    min-width: 0;
    padding: 0.2rem 0 0;
    font-size: 0.8rem;
    cursor: pointer;
    background: none;
    border: 1px dashed #7d6640;
    border-radius: var(--radius);
  }
  .dice [aria-pressed='true'] {
    font-weight: 700;
    background: #f8e3a0;
    border-style: solid;
  }
</style>
