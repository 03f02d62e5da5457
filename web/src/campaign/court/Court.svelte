<!-- @component Among the orders: the offer that is out, the way to make one, and the hand at a glance. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { iconOf } from '../icons';
  import { useCampaign } from '../state/campaign.svelte';
  import { FACES } from './faces';
  import Offered from './Offered.svelte';

  const campaign = useCampaign();
  const { hand, selection } = campaign;
  const { bargain } = $derived(campaign.realm.scene);
</script>

<Panel title="At court" icon={iconOf('offer')}>
  {#if bargain}
    {const other = $derived(campaign.realm.nameOf(bargain.with))}
    <p class="small">{bargain.is_own ? `Your envoy waits on the ${other}.` : `The ${other} wait for your answer.`}</p>
    <Offered {bargain} />
  {:else if campaign.isLive}
    <Button wide icon={iconOf('offer')} data-coach="bargain" onclick={() => selection.open({ kind: 'bargain' })}>
      Offer a bargain
    </Button>
  {/if}
  {#each hand.cards as card (card.id)}
    {const { Picture, tincture } = $derived(FACES[card.effect])}
    <button type="button" class="card" onclick={() => selection.open({ kind: 'hand' })}>
      <span class="picture" style:background={tincture}><Picture /></span>
      <b>{card.name}</b>
      {#if hand.mayPlay(card)}<i class="good small">can be played</i>{/if}
    </button>
  {/each}
</Panel>

<style>
  .card {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .card:hover b {
    color: var(--gules);
  }
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 2.3rem;
    color: #f3d98b;
    border: 1px solid var(--gilt);
    border-radius: 4px;
    box-shadow: var(--lift);
  }
  i {
    flex: none;
    margin-left: auto;
  }
</style>
