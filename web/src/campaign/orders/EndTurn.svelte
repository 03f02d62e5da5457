<!-- @component The foot of the panel: the button that ends a muster, a turn or a month, or that opens a question. -->
<script lang="ts">
  import Quill from '~icons/game-icons/quill-ink';
  import Button from '../../ui/Button.svelte';
  import { capital } from '../../ui/words';
  import { iconOf } from '../icons';
  import PlaceLink from '../PlaceLink.svelte';
  import { needsOrders } from '../realm';
  import { useCampaign } from '../state/campaign.svelte';
  import { marks } from '../words';
  import OrderButton from './OrderButton.svelte';

  let { onquestion }: { onquestion: () => void } = $props();
  const campaign = useCampaign();
  const { asked, choices, hand, selection } = $derived(campaign);
  const heldUp = $derived(hand.cards.find(({ id }) => id === selection.card));
  const { ownArmies, scene } = $derived(campaign.realm);
  const [end] = $derived(choices.allowed('end'));
  const [rest] = $derived(choices.allowed('rest'));
  const defensible = $derived(
    campaign.realm.besieged.filter(({ id }) => choices.defencesOf(id).some(({ refusal }) => !refusal)),
  );
  /** Whether ending is the likely next thing: no army is still to be raised or given its orders. */
  const isNext = $derived(
    asked === 'muster'
      ? ownArmies.length > 0
      : asked !== 'order' || (!ownArmies.some(needsOrders) && !defensible.length),
  );
</script>

{#if campaign.isLive}
  {#if asked === 'order' && end?.cost && end.due === 'provisional'}
    <p class="small bad"><b>{marks(end.cost)}</b> fall due this month, as things stand.</p>
  {/if}
  {#each defensible as { id, terms } (id)}
    <p class="small bad">
      <PlaceLink place={{ kind: 'fortress', id }} />
      {terms === scene.month ? 'yields this month unless it is relieved' : 'is under siege'}.
    </p>
  {/each}
  {#if heldUp}<p class="small"><b>{heldUp.name}:</b> choose one of the lit targets.</p>{/if}
  <Button icon={Quill} label="Standing orders" onclick={() => selection.open({ kind: 'standing' })} />
  {#if hand.cards.length}
    <Button
      icon={iconOf('play')}
      class={['hand', { lit: hand.cards.some((card) => hand.mayPlay(card)) }]}
      label="Your cards: {hand.cards.length}"
      data-coach="hand"
      onclick={() => selection.open({ kind: 'hand' })}
    >
      {hand.cards.length}
    </Button>
  {/if}
  {#if heldUp}
    <Button class="main" onclick={() => (selection.card = undefined)}>Put the card back</Button>
  {:else if asked === 'diet'}
    <Button kind="primary" class="main" icon={iconOf('diet')} data-coach="question" onclick={onquestion}>
      To the diet
    </Button>
  {:else if scene.engagement}
    <Button kind="primary" class="main" icon={iconOf('attack')} data-coach="question" onclick={onquestion}>
      To the battle
    </Button>
  {:else if asked === 'muster' || asked === 'order' || asked === 'disband'}
    {#if rest}<OrderButton class="main" data-coach="rest" choice={rest} icon={undefined} help={rest.detail} />{/if}
    <OrderButton kind={isNext ? 'primary' : 'plain'} class="main" data-coach="end" choice={end} />
  {:else if asked}
    <Button kind="primary" class="main" icon={iconOf('seal')} data-coach="question" onclick={onquestion}>
      Give your answer
    </Button>
  {:else if scene.question}
    <span class="soft">{capital(scene.question.text)}</span>
  {/if}
{/if}

<style>
  p {
    width: 100%;
    line-height: 1.1;
  }
  span,
  :global(.foot > .button.main) {
    flex: 1;
  }
  :global(.foot > .button.hand) {
    gap: 0.15em;
    padding-inline: 0.4rem;
  }
  :global(.foot > .button.hand.lit) {
    background: var(--lit);
  }
</style>
