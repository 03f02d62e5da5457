<!-- B22: every way to split the re-rolls, with what each is worth. -->
<script lang="ts" generics="Option extends SplitOdds & { best: boolean; order?: string }">
  import type { SplitOdds } from '../../api/types';

  let { splits, onsplit }: { splits: Option[]; onsplit: (chosen: Option) => void } = $props();
</script>

<div class="splits" role="group" aria-label="Split the re-rolls">
  <p class="small soft" aria-hidden="true">
    <span>Attack</span><span>Armour</span><span>Deal</span><span>Take</span><span></span>
  </p>
  {#each splits as option (option.split.attack)}
    {const { order, split, dealt, taken, best } = $derived(option)}
    <button
      class={{ best }}
      data-order={order}
      aria-label="{split.attack} attack, {split.armour} armour: deal {dealt.toFixed(2)} wounds, take {taken.toFixed(
        2,
      )}{best ? '. Best' : ''}"
      onclick={() => onsplit(option)}
    >
      <b>{split.attack}</b><b>{split.armour}</b><span>{dealt.toFixed(2)}</span><span>{taken.toFixed(2)}</span>
      <b class="mark">{best ? '★ Best' : ''}</b>
    </button>
  {/each}
</div>

<style>
  .splits {
    display: grid;
    gap: 3px;
  }
  p,
  button {
    display: grid;
    grid-template-columns: repeat(4, 1fr) 1.2fr;
    align-items: center;
    padding: 0;
    text-align: center;
  }
  button {
    min-height: 1.9rem;
    cursor: pointer;
    background: var(--vellum);
    border: 1px solid #7d6640;
    border-radius: var(--radius);
  }
  button:hover {
    box-shadow: 0 0 0 1px var(--gules);
  }
  .best {
    background: #f8e3a0;
  }
  .mark {
    font-size: var(--small);
    color: var(--gules);
  }
</style>
