<!-- The answer that the umpire awaits, given with the same controls as on the battle table. -->
<script lang="ts">
  import type { FlightEnd, UmpireAwaiting, UmpireReply } from '../api/types';
  import RerollChoice from '../battle/panel/RerollChoice.svelte';
  import SplitChoice from '../battle/panel/SplitChoice.svelte';
  import { sidesOf } from '../battle/types';
  import Button from '../ui/Button.svelte';
  import DicePad from '../ui/DicePad.svelte';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';
  import WhoIsNear from './WhoIsNear.svelte';

  let { book, reply, awaiting }: { book: Book; reply: UmpireReply; awaiting: UmpireAwaiting } = $props();
  const { question, side } = $derived(awaiting);
  const [own, enemy] = $derived([reply.sheet.sides[side], reply.sheet.sides[1 - side]]);
  const strike = $derived(reply.strikes.at(-1));
  const nameOf = (unit: number) => own?.units[unit]?.name ?? '';
  const ENDS: [FlightEnd, string][] = [
    ['on-table', 'Still on the table'],
    ['off-table', 'Over the edge'],
    ['trapped', 'They cannot get away'],
  ];
</script>

{#if question.type === 'roll'}
  <DicePad
    sides={sidesOf(question.die)}
    count={question.count}
    purpose={question.purpose}
    kept={{ key: 'umpire.dice', occasion: JSON.stringify(book.leaf?.open) }}
    onthrow={(scores) => book.answer({ type: 'roll', scores })}
  />
{:else if question.type === 'split'}
  <SplitChoice
    splits={question.splits.map((it) => ({ ...it, best: it.split.attack === question.best.attack }))}
    onsplit={({ split }) => book.answer({ type: 'split', ...split })}
  />
{:else if question.type === 'reroll'}
  {#if strike}
    <RerollChoice
      {strike}
      reroll={{ ...question, most: question.count }}
      onreroll={(scores) => book.answer({ type: 'reroll', scores })}
    />
  {/if}
{:else if question.type === 'near'}
  <WhoIsNear units={question.units} {nameOf} onanswer={(units) => book.answer({ type: 'near', units })} />
{:else if question.type === 'backed'}
  <p>{capital(question.friends.map(nameOf).join(', '))}</p>
  <div class="row">
    <Button onclick={() => book.answer({ type: 'backed', backed: true })}>Yes, one is so near</Button>
    <Button onclick={() => book.answer({ type: 'backed', backed: false })}>No, they stand alone</Button>
  </div>
{:else}
  <div class="row">
    {#if question.type === 'chase'}
      <Button onclick={() => book.answer({ type: 'chase' })}>Give chase</Button>
      <Button onclick={() => book.answer({ type: 'hold' })}>Try to hold back</Button>
      <Button small onclick={() => book.answer({ type: 'stay' })}>Neither: losses had parted them</Button>
    {:else if question.type === 'inspire'}
      {#each question.leaders as leader (leader)}
        <Button onclick={() => book.answer({ type: 'inspire', leader })}>
          {capital(own?.leaders[leader]?.name ?? '')} inspires them
        </Button>
      {/each}
      <Button onclick={() => book.answer({ type: 'inspire', leader: null })}>Nobody does</Button>
    {:else if question.type === 'flight'}
      {#each ENDS as [end, words] (end)}
        <Button kind={end === 'on-table' ? 'primary' : 'plain'} onclick={() => book.answer({ type: 'flight', end })}>
          {words}
        </Button>
      {/each}
    {:else}
      {#each question.targets as target (target)}
        <Button onclick={() => book.answer({ type: 'catch', target })}>
          They catch the {enemy?.units[target]?.name}
        </Button>
      {/each}
      <Button onclick={() => book.answer({ type: 'catch', target: null })}>They fall short</Button>
    {/if}
  </div>
  {#if question.type === 'flight'}
    <p class="small soft">They cannot get away across a river or a building, or if they are held front and rear.</p>
  {/if}
{/if}
