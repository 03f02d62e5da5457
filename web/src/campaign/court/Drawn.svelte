<!-- @component C45: shows the cards that the house has just drawn. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Card from './Card.svelte';

  const { hand } = useCampaign();
  const isOne = $derived(hand.drawn.length === 1);
</script>

<Dialog
  title={isOne ? 'You draw a card' : `You draw ${hand.drawn.length} cards`}
  wide={hand.drawn.length > 2}
  onclose={() => hand.notice()}
>
  <div class="row">
    {#each hand.drawn as card (card.id)}<div class="drawn"><Card {card} /></div>{/each}
  </div>
  <p class="soft small">The other houses know only how many cards you hold.</p>
  {#snippet actions()}
    <Button kind="primary" data-coach="heard" onclick={() => hand.notice()}>Keep {isOne ? 'it' : 'them'}</Button>
  {/snippet}
</Dialog>

<style>
  .row {
    gap: 0.3rem;
    align-items: stretch;
    justify-content: center;
    margin-inline: -0.6rem;
  }
  .drawn {
    display: flex;
    animation: turn-over var(--glide) ease-out;
  }
  p {
    text-align: center;
  }
  @keyframes turn-over {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>
