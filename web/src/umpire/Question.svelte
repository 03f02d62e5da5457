<!-- The answer that the umpire awaits, given with the same controls as on the battle table. -->
<script lang="ts">
  import type { UmpireQuestion, UmpireStrike } from '../api/types';
  import RerollChoice from '../battle/panel/RerollChoice.svelte';
  import SplitChoice from '../battle/panel/SplitChoice.svelte';
  import { sidesOf } from '../battle/types';
  import Button from '../ui/Button.svelte';
  import DicePad from '../ui/DicePad.svelte';
  import type { Book } from './book.svelte';

  let { book, question, strike }: { book: Book; question: UmpireQuestion; strike?: UmpireStrike } = $props();

  /** Those controls speak in order lines: `split 2 2`, `reroll 1 3`, `pass`. */
  function send(line: string): Promise<boolean> {
    const [verb, ...words] = line.split(' ');
    const [attack = 0, armour = 0] = words.map(Number);
    return book.answer(
      verb === 'split' ? { type: 'split', attack, armour } : { type: 'reroll', scores: words.map(Number) },
    );
  }
</script>

{#if question.type === 'roll'}
  <DicePad
    sides={sidesOf(question.die)}
    count={question.count}
    purpose={question.purpose}
    onthrow={(scores) => book.answer({ type: 'roll', scores })}
  />
{:else if question.type === 'split'}
  <SplitChoice
    game={{ send }}
    splits={question.splits.map((it) => ({
      ...it,
      order: `split ${it.split.attack} ${it.split.armour}`,
      best: it.split.attack === question.best.attack,
    }))}
  />
{:else if question.type === 'reroll' && strike}
  <RerollChoice game={{ send }} {strike} reroll={{ ...question, most: question.count }} />
{:else}
  <div class="row">
    <Button onclick={() => book.answer({ type: 'chase' })}>Give chase</Button>
    <Button onclick={() => book.answer({ type: 'hold' })}>Try to hold back</Button>
  </div>
{/if}
