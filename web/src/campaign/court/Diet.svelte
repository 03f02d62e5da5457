<!-- @component C46: the winter's one sitting, with all that a house can do at it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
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
  const commandOf = (person: string | null) => campaign.realm.person(person)?.character?.command ?? 0;
  /** The prince whom the armies would miss least comes first. */
  const studies = $derived(choices.allowed('study').sort((a, b) => commandOf(a.person) - commandOf(b.person)));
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

  const agenda = $derived(
    [
      { name: 'Election', icon: 'elector', content: election, isOn: isElection },
      { name: 'Houses', icon: 'diet', content: houses, isOn: true },
      { name: 'Promises', icon: 'truce', content: promises, isOn: true },
      { name: 'Ransoms and debts', icon: 'ransom', content: dues, isOn: affairs.length > 0 },
      { name: 'Church', icon: 'stand', content: church, isOn: studies.length + posts.length > 0 },
      { name: 'Works', icon: 'fortify', content: works, isOn: listed('fortify').length > 0 },
      { name: 'Cards', icon: 'play', content: cards, isOn: hand.cards.length > 0 },
    ].filter(({ isOn }) => isOn),
  );
  const items: Record<string, HTMLElement> = $state({});
</script>

{#snippet election()}
  <p class="soft small">{scene.question?.notes.join(' ') || scene.next_vote}</p>
  <GiftRows bind:gifts={gifts.value} />
{/snippet}
{#snippet houses()}<Benches />{/snippet}
{#snippet promises()}<Promises />{/snippet}
{#snippet dues()}<Choices choices={affairs} folded={false} />{/snippet}
{#snippet church()}<Choices choices={posts} /><Choice ways={studies} />{/snippet}
{#snippet works()}<Works />{/snippet}
{#snippet cards()}<Hand />{/snippet}

<Dialog title="The diet" wide {onclose}>
  <p class="row spread">
    <span>{scene.date}</span>
    {#if own}<b class={{ bad: own.debt }}>{own.debt ? `${marks(own.debt)} in debt` : marks(own.treasury)}</b>{/if}
  </p>
  <nav class="row" aria-label="The diet’s business">
    {#each agenda as { name, icon } (name)}
      <Button small icon={iconOf(icon)} onclick={() => items[name]?.scrollIntoView()}>{name}</Button>
    {/each}
  </nav>
  <div class="columns">
    {#each agenda as { name, icon, content } (name)}
      <div bind:this={items[name]}><Panel title={name} icon={iconOf(icon)}>{@render content()}</Panel></div>
    {/each}
  </div>
  {#snippet actions()}
    {#if news.items.length}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <ul class="plain news small" aria-label="News at the diet" tabindex="0">
        {#each news.items as event (event.number)}<li class={event.news}>{event.text}</li>{/each}
      </ul>
    {/if}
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
  nav {
    gap: 0.3rem;
  }
  .columns {
    columns: 21rem;
    column-gap: 1.4rem;
  }
  .columns > div {
    padding-bottom: 0.9rem;
    break-inside: avoid;
  }
  .news {
    min-width: 100%;
    max-height: 4.5rem;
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
