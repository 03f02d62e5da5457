<!-- @component A battle that is fought with miniatures: the sheet to print, the result to enter, and its confirming. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import type { SceneEngagement } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import { promptOf } from '../prompt';
  import OrderOfBattle from './OrderOfBattle.svelte';
  import Outcome from './Outcome.svelte';
  import Reported from './Reported.svelte';
  import ResultForm from './ResultForm.svelte';

  let { engagement, onclose }: { engagement: SceneEngagement; onclose: () => void } = $props();
  const desk = useDesk();
  const { battle } = $derived(desk.realm.scene);
  const title = $derived(`Battle in ${desk.realm.area(engagement.area)?.name}`);
  let tab = $state('sheet');
  let entered = $state<string>();
  let isPrinting = $state(false);

  const order = $derived(engagement.result ?? entered);
  const weighed = desk.watch(() => (order ? { type: 'result', order } : undefined));
  const why = $derived(!order ? 'Say who won.' : weighed.isFresh ? weighed.fault : 'The result is being checked.');

  /** The sheet is printed from a copy of its own, outside the dialog, so that it can run over pages. */
  async function print() {
    isPrinting = true;
    await tick();
    window.print();
  }

  function toPaper(sheet: HTMLElement) {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

<svelte:window onafterprint={() => (isPrinting = false)} />

<Dialog {title} wide {onclose}>
  {#if engagement.result}
    <p>{capital(promptOf(desk.realm, desk.asked) ?? '') || desk.game.reply.prompt}</p>
    <Reported {engagement} />
  {:else}
    {#if desk.asked === 'result'}
      <Tabs
        label="The tabletop"
        bind:chosen={tab}
        tabs={[
          { id: 'sheet', name: 'Order of battle' },
          { id: 'result', name: 'Result' },
        ]}
      />
      <div class={['stack', { away: tab !== 'result' }]}>
        <ResultForm {engagement} onchange={(line) => (entered = line)} />
      </div>
    {/if}
    {#if tab === 'sheet' && battle}<OrderOfBattle {battle} />{/if}
  {/if}
  {#if (engagement.result || tab === 'result') && weighed.answer}<Outcome sides={weighed.answer.sides} />{/if}

  {#snippet actions()}
    {#if desk.asked === 'confirm'}
      <Button onclick={() => desk.give('pass')}>That is not what happened</Button>
      <Button kind="primary" onclick={() => desk.give('accept')}>Confirm the result</Button>
    {:else if tab === 'result' && desk.asked === 'result'}
      <Notice text={weighed.fault} />
      <Button kind="primary" {why} onclick={() => order && desk.give(order)}>Enter this result</Button>
    {:else}
      {#if desk.asked === 'result'}<Button kind="quiet" onclick={() => desk.give('pass')}>
          Fight it here after all
        </Button>{/if}
      <Button icon={Scroll} onclick={print}>Print</Button>
      {#if desk.asked === 'result'}<Button kind="primary" onclick={() => (tab = 'result')}>
          We have fought it
        </Button>{/if}
    {/if}
  {/snippet}
</Dialog>

{#if isPrinting && battle}
  <div>
    <article class="paper stack" {@attach toPaper}>
      <h1>{title}, {desk.realm.dated()}</h1>
      <OrderOfBattle {battle} />
    </article>
  </div>
{/if}

<style>
  .away,
  .paper {
    display: none;
  }
  @media print {
    .paper {
      display: flex;
      font-size: 11pt;
    }
    :global(body:has(> article.paper) > :not(article.paper)) {
      display: none;
    }
  }
</style>
