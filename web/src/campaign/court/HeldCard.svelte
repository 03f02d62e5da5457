<!-- @component C45: a card in the hand, with the ways to play it or the reason why it must wait. -->
<script lang="ts">
  import type { CampaignChoice, SceneCard } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import Stakes from '../orders/Stakes.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { reason } from '../words';
  import Card from './Card.svelte';

  let { card }: { card: SceneCard } = $props();
  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const plays = $derived(campaign.choices.playsOf(card.id));
  const open = $derived(plays.filter(({ refusal }) => !refusal));
  let wanted = $state<string>();
  const choice = $derived(open.find(({ order }) => order === wanted) ?? open[0]);
  const refusal = $derived(plays[0]?.refusal);

  function targetOf({ fortress, person, target }: CampaignChoice): string {
    const kin = realm.scene.houses.find(({ family }) => family.some(({ id }) => id === person));
    const master = fortress ? realm.house(realm.masterOf(fortress)) : kin;
    const { name } =
      realm.fortress(fortress) ?? realm.person(person) ?? realm.army(target) ?? realm.house(target) ?? {};
    const notes = [master !== realm.own && master?.name, realm.person(person)?.character?.summary].filter(Boolean);
    return notes.length ? `${name} (${notes.join(', ')})` : (name ?? '');
  }
</script>

<div class="held" data-card={card.id}>
  <Card {card} />
  <div class="stack">
    {#if choice}
      {#if open.length > 1}
        <label class="field small">
          <span class="soft">Play it on</span>
          <select value={choice.order} onchange={(event) => (wanted = event.currentTarget.value)}>
            {#each open as way (way.order)}<option value={way.order}>{targetOf(way)}</option>{/each}
          </select>
        </label>
      {/if}
      <OrderButton wide {choice} icon={undefined} />
      <div class="row"><Stakes {choice} /></div>
      {#if choice.detail !== card.does || choice.warnings.length}<Foretold {choice} />{/if}
      {#if campaign.choices.targetsOf(card.id).length}
        <Button small onclick={() => campaign.selection.holdUp(card.id)}>
          {open.length > 1 ? 'Choose on the map' : 'Show on the map'}
        </Button>
      {/if}
    {:else}
      <p class="soft small"><Cited text={card.waits ?? (refusal ? reason(refusal) : 'It waits for your turn.')} /></p>
    {/if}
  </div>
</div>

<style>
  .held {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    align-items: center;
  }
  .stack {
    gap: 0.4rem;
    line-height: 1.2;
  }
  .stack :global(.button) {
    overflow-wrap: anywhere;
  }
  .row {
    gap: 0 0.6rem;
  }
  .row:not(:has(:global(*))) {
    display: none;
  }
</style>
