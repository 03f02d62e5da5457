<!-- @component C45: the viewer's cards, those that can be played first. -->
<script lang="ts">
  import { useCampaign } from '../state/campaign.svelte';
  import HeldCard from './HeldCard.svelte';

  const { hand } = useCampaign();
  const cards = $derived(hand.cards.toSorted((a, b) => Number(Boolean(a.waits)) - Number(Boolean(b.waits))));
</script>

<div>
  {#each cards as card (card.id)}<HeldCard {card} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.9rem 1.2rem;
  }
</style>
