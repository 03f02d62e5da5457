<!-- A shot or a fight being settled: what is asked, the dice paired off, the odds and the log. -->
<script lang="ts">
  import type { UmpireReply } from '../api/types';
  import Pairing from '../battle/panel/Pairing.svelte';
  import Cited from '../rules/Cited.svelte';
  import Bars from '../tools/Bars.svelte';
  import FightSummary from '../tools/FightSummary.svelte';
  import Pair from '../tools/Pair.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital, counted } from '../ui/words';
  import type { Book } from './book.svelte';
  import Lines from './Lines.svelte';
  import Question from './Question.svelte';

  let { book, reply }: { book: Book; reply: UmpireReply } = $props();
  const { sides } = $derived(reply.sheet);
  const nameOf = (side: number, unit: number) => sides[side]?.units[unit]?.name ?? '';
</script>

<Pair>
  <div class="stack" aria-busy={book.isBusy}>
    <Panel boxed>
      {#if reply.awaiting}
        <p role="status"><b>{reply.awaiting.prompt}</b></p>
        {#key reply}<Question {book} question={reply.awaiting.question} strike={reply.strikes.at(-1)} />{/key}
      {:else}
        <p role="status"><b>It is settled.</b></p>
        <Lines lines={reply.log.slice(-4)} />
        {#each sides.filter((_, side) => reply.broken[side]) as { name } (name)}
          <p class="bad"><b><Cited text="The army of the {name} has broken (B30)." /></b></p>
        {/each}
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
