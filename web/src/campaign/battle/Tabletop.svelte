<!-- @component A battle that is fought with miniatures: the sheet to print, the result to enter, and its confirming. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import type { BattleScene, SceneEngagement } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { watch, weigh } from '../state/queries.svelte';
  import { openInUmpire } from '../../umpire/handover';
  import Asking from '../orders/Asking.svelte';
  import { lines, type TabletopEntry } from '../orders/lines';
  import OrderButton from '../orders/OrderButton.svelte';
  import { formDraft } from '../state/draft';
  import OrderOfBattle from './OrderOfBattle.svelte';
  import Outcome from './Outcome.svelte';
  import Reported from './Reported.svelte';
  import ResultForm from './ResultForm.svelte';

  let { engagement, onclose }: { engagement: SceneEngagement; onclose: () => void } = $props();
  const campaign = useCampaign();
  const { battle } = $derived(campaign.realm.scene);
  const { umpire } = $derived(engagement);
  const title = $derived(`Battle in ${campaign.realm.area(engagement.area)?.name}`);
  const blank = (): TabletopEntry => ({ winner: '', lost: {}, fled: {}, fates: {} });
  const draft = formDraft(
    'result',
    blank,
    untrack(() => engagement.forces.map(({ army }) => army).join()),
  );
  let tab = $state(draft.value.winner ? 'result' : 'sheet');
  let isPrinting = $state(false);

  const own = $derived(campaign.asked === 'result' && draft.value.winner ? lines.result(draft.value) : undefined);
  const order = $derived(engagement.result ?? own);
  const outcome = watch(() => (order ? { type: 'result', order } : undefined));
  const verdict = weigh(() => own);
  const [pass] = $derived(campaign.choices.allowed('pass'));

  // A house that disputes a result starts from it, unless it has an account of its own.
  $effect(() => {
    const { reported } = engagement;
    if (!reported || campaign.asked !== 'confirm') return;
    tab = 'result';
    if (untrack(() => draft.value.winner)) return;
    const each = <T,>(ids: string[], value: T) => Object.fromEntries(ids.map((id) => [id, value]));
    draft.value = {
      winner: reported.winner ?? 'draw',
      lost: Object.fromEntries(reported.losses.map(({ unit, bases }) => [unit, bases])),
      fled: each(reported.fled, true),
      fates: { ...each(reported.dead, 'dead' as const), ...each(reported.captured, 'captured' as const) },
    };
  });

  /** The sheet is printed from a copy of its own, outside the dialog, so that it can run over pages. */
  async function print() {
    isPrinting = true;
    await tick();
    window.print();
  }

  function toPaper(copy: HTMLElement) {
    document.body.append(copy);
    return () => copy.remove();
  }
</script>

<svelte:window onafterprint={() => (isPrinting = false)} />

{#snippet sheet(field: BattleScene)}
  {#if engagement.stake}<p><b>{engagement.stake}</b></p>{/if}
  <OrderOfBattle battle={field} />
{/snippet}

<Dialog {title} wide {onclose}>
  {#if engagement.reported}
    <Asking />
    <Reported {engagement} result={engagement.reported} />
  {:else}
    {#if campaign.asked === 'result'}
      <Tabs
        label="The tabletop"
        bind:chosen={tab}
        tabs={[
          { id: 'sheet', name: 'Order of battle' },
          { id: 'result', name: 'Result' },
        ]}
      />
      <div class={['stack', { away: tab !== 'result' }]}>
        <ResultForm {engagement} bind:entry={draft.value} />
      </div>
    {/if}
    {#if (tab === 'sheet' || campaign.asked !== 'result') && battle}{@render sheet(battle)}{/if}
  {/if}
  {#if (engagement.result || tab === 'result') && outcome.answer}<Outcome sides={outcome.answer.sides} />{/if}

  {#snippet actions()}
    {#if campaign.asked === 'confirm'}
      <OrderButton choice={pass} />
      <OrderButton kind="primary" choice={campaign.choices.allowed('accept')[0]} />
    {:else if tab === 'result' && campaign.asked === 'result'}
      <Notice text={verdict.refusal} />
      <OrderButton
        kind="primary"
        choice={verdict.choice}
        isFresh={verdict.isFresh}
        why={own ? verdict.refusal : 'Say who won.'}
      >
        Enter this result
      </OrderButton>
    {:else}
      {#if campaign.asked === 'result'}<OrderButton kind="quiet" choice={pass} />{/if}
      <Button icon={Scroll} onclick={print}>Print</Button>
      {#if umpire}<Button onclick={() => openInUmpire(umpire)}>Take it to the umpire</Button>{/if}
      {#if campaign.asked === 'result'}<Button kind="primary" onclick={() => (tab = 'result')}>
          We have fought it
        </Button>{/if}
    {/if}
  {/snippet}
</Dialog>

{#if isPrinting && battle}
  <div>
    <article class="paper stack" {@attach toPaper}>
      <h1>{title}, {campaign.realm.scene.date}</h1>
      {@render sheet(battle)}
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
