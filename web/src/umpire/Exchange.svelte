<!-- A shot or a fight being settled: what is asked, the dice paired off, the odds and the log. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { UmpireReply } from '../api/types';
  import Pairing from '../battle/panel/Pairing.svelte';
  import Bars from '../tools/Bars.svelte';
  import FightSummary from '../tools/FightSummary.svelte';
  import Pair from '../tools/Pair.svelte';
  import { armsOf } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital, counted } from '../ui/words';
  import AnswerPad from './AnswerPad.svelte';
  import type { Book } from './book.svelte';
  import Broken from './Broken.svelte';
  import Lines from './Lines.svelte';

  let { book, reply }: { book: Book; reply: UmpireReply } = $props();
  const { sides } = $derived(reply.sheet);
  const nameOf = (side: number, unit: number) => sides[side]?.units[unit]?.name ?? '';
  /** What these rules do is shown by the dice themselves. */
  const DICE_RULES = ['B16', 'B17', 'B21', 'B22'];

  // The question is at the top, and the armies may have been scrolled to the foot.
  onMount(() => scrollTo(0, 0));
</script>

<Pair>
  <div class="stack" aria-busy={book.isBusy}>
    <Panel boxed>
      {#if reply.awaiting}
        <p role="status">
          <Shield arms={armsOf(reply.awaiting.side)} size={1} /> <b>{lengths.within(reply.awaiting.prompt)}</b>
        </p>
        {#key reply}<AnswerPad {book} {reply} awaiting={reply.awaiting} />{/key}
      {:else}
        <p role="status"><b>It is settled.</b></p>
        <Lines lines={reply.log.filter(({ rule }) => !DICE_RULES.includes(rule))} />
        <Broken {book} {sides} />
        <Button kind="primary" onclick={() => book.close()}>Back to the armies</Button>
      {/if}
      <Notice text={book.fault} />
    </Panel>
    {#each reply.strikes as { side, unit, target, strike, attack, saves, pairing, wounds }, place (place)}
      <p>
        {capital(nameOf(side, unit))} on the {nameOf(1 - side, target)}{#if wounds != null}: <b>
            {counted(wounds, 'wound')}
          </b>{/if}
      </p>
      <Pairing {strike} {attack} armour={saves} {pairing} />
    {/each}
  </div>
  <div class="stack">
    {#if reply.fight}
      <Panel title="Before the dice"><FightSummary odds={reply.fight} names={sides.map(({ name }) => name)} /></Panel>
    {:else if reply.shot}
      <Panel title="Before the dice"><Bars title="Wounds" spread={reply.shot.wounds} /></Panel>
    {/if}
    {#if reply.log.length}<Panel title="Every die"><Lines lines={reply.log} /></Panel>{/if}
    {#if reply.awaiting}<Button kind="quiet" onclick={() => book.close()}>Call it off</Button>{/if}
  </div>
</Pair>
