<!-- @component C46: the winter's one sitting, with all that a house can do at it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { capital } from '../../ui/words';
  import { iconOf } from '../icons';
  import Choice from '../orders/Choice.svelte';
  import Choices from '../orders/Choices.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import GiftRows from '../orders/GiftRows.svelte';
  import { lines } from '../orders/lines';
  import OrderButton from '../orders/OrderButton.svelte';
  import Works from '../orders/Works.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf, type Verb } from '../state/choices.svelte';
  import { formDraft } from '../state/draft';
  import { weigh } from '../state/queries.svelte';
  import { marks } from '../words';
  import Benches from './Benches.svelte';
  import Hand from './Hand.svelte';
  import Promises from './Promises.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const { choices, hand, news } = campaign;
  const { scene, own } = $derived(campaign.realm);
  const listed = (...verbs: Verb[]) => choices.of(null).filter((choice) => isOneOf(choice, ...verbs));
  const affairs = $derived([...listed('ransom'), ...choices.allowed('hearten', 'forfeit')]);
  const studies = $derived(choices.allowed('study'));
  const posts = $derived(choices.allowed('stand'));

  const isElection = $derived(scene.next_election?.year === scene.year && scene.next_election.month === scene.month);
  const gifts = formDraft<Record<string, number>>('gifts', () => ({}));
  /** A bargain at this very sitting may have settled the vote of an elector who was to have a gift. */
  const given = $derived(
    scene.electors.flatMap(({ id, votes_for }) => (!votes_for && gifts.value[id] ? [[id, gifts.value[id]]] : [])),
  );
  const isGiving = $derived(isElection && given.length > 0);
  const sealing = weigh(() => (isGiving ? lines.gifts(Object.fromEntries(given)) : undefined));
  const [end] = $derived(choices.allowed('end'));
</script>

<Dialog title="The diet of {scene.date}" wide {onclose}>
  <p class="row spread">
    <span>{capital(scene.question?.text ?? '')}</span>
    {#if own}<b class={{ bad: own.debt }}>{own.debt ? `${marks(own.debt)} in debt` : marks(own.treasury)}</b>{/if}
  </p>
  {#if news.items.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul class="plain news small" aria-label="News at the diet" tabindex="0">
      {#each news.items as event (event.number)}<li class={event.news}>{event.text}</li>{/each}
    </ul>
  {/if}
  <div class="columns">
    <div class="stack">
      <Benches />
      <Promises />
    </div>
    <div class="stack">
      {#if isElection}
        <Panel title="The election" icon={iconOf('elector')}>
          <p class="soft small">{scene.question?.notes.join(' ') || scene.next_vote}</p>
          <GiftRows bind:gifts={gifts.value} />
        </Panel>
      {/if}
      {#if affairs.length}
        <Panel title="Affairs of the house" icon={iconOf('ransom')}><Choices choices={affairs} folded={false} /></Panel>
      {/if}
      <Panel title="Works" icon={iconOf('fortify')}><Works /></Panel>
      {#if studies.length || posts.length}
        <Panel title="The Church" icon={iconOf('stand')}>
          <Choices choices={posts} />
          <Choice ways={studies} />
        </Panel>
      {/if}
    </div>
  </div>
  {#if hand.cards.length}<Panel title="Your cards" icon={iconOf('play')}><Hand /></Panel>{/if}
  {#snippet actions()}
    {#if sealing.refusal || end?.warnings.length}
      <div class="warnings"><Notice text={sealing.refusal} /><Foretold choice={end} /></div>
    {/if}
    <Button onclick={onclose}>Look at the map</Button>
    {#if isGiving}
      <OrderButton
        kind="primary"
        data-coach="end"
        choice={sealing.choice}
        isFresh={sealing.isFresh}
        why={sealing.refusal}
        ongiven={gifts.discard}
      >
        Seal gifts{sealing.choice ? ` of ${marks(sealing.choice.cost)}` : ''}, and leave
      </OrderButton>
    {:else}
      <OrderButton kind="primary" data-coach="end" choice={end} />
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.9rem 1.4rem;
    align-items: start;
  }
  .columns > .stack {
    gap: 0.9rem;
    min-width: 0;
  }
  .news {
    flex: none;
    max-height: 5.6rem;
    padding: 0.25rem 0.6rem;
    overflow-y: auto;
    line-height: 1.2;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .grave {
    font-weight: 700;
  }
  .distant {
    color: var(--ink-soft);
  }
  .warnings {
    min-width: 100%;
  }
</style>
