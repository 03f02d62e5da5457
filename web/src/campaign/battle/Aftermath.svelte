<!-- @component Back on the map after one of the viewer's battles: who won, and what it cost each side. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import type { Happening } from '../news';
  import Men from '../Men.svelte';

  let { battle }: { battle: Extract<Happening, { type: 'battle-decided' }> } = $props();
  const campaign = useCampaign();
  const { houses, viewer } = $derived(campaign.realm.scene);
  const title = $derived(
    battle.winner === null
      ? 'Nobody holds the field'
      : houses[battle.winner]?.id === viewer
        ? 'The field is yours'
        : 'The field is lost',
  );
  const sequels = $derived(
    campaign.news.unread.filter(
      ({ number, type }) => number > battle.number && number < battle.number + 6 && SEQUELS.includes(type),
    ),
  );
  const SEQUELS = ['fell-back', 'army-disbanded', 'house-demoralised', 'siege-lifted', 'throne-emptied'];
  const close = () => campaign.news.markRead((sequels.at(-1) ?? battle).number + 1);
</script>

<Dialog {title} onclose={close}>
  <div class="sides">
    {#each battle.armies as { army, lost, broke, success } (army.house)}
      {const house = $derived(houses[army.house])}
      <div>
        <Shield house={house?.id ?? ''} seat={army.house} size={54} />
        <h3>The {house?.name}</h3>
        <i class="soft small">Men lost</i><Men troops={lost} />
        {#if success}<b class="good"><Laurels /> A military success</b>{:else if broke}<b class="bad">
            ✕ The army broke
          </b>{/if}
      </div>
    {/each}
  </div>
  {#each [battle, ...sequels] as { number, text } (number)}<p class="small"><Cited {text} /></p>{/each}
  {#snippet actions()}<Button kind="primary" onclick={close}>Back to the map</Button>{/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    overflow-wrap: anywhere;
    gap: 1rem;
    padding-bottom: 0.6rem;
    text-align: center;
    border-bottom: 3px double var(--rule);
  }
  .sides div {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
  }
</style>
