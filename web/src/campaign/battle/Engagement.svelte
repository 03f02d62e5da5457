<!-- @component C19: before a field battle, whether to withdraw and how it is to be settled. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import Asking from '../orders/Asking.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import Stakes from '../orders/Stakes.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Forces from './Forces.svelte';
  import GroundPlan from './GroundPlan.svelte';

  let { engagement, onclose }: { engagement: SceneEngagement; onclose: () => void } = $props();
  const campaign = useCampaign();
  const { battle } = $derived(campaign.realm.scene);
  const answers = $derived(campaign.choices.allowed('method', 'accept', 'withdraw', 'pass'));
</script>

<Dialog title="Battle in {campaign.realm.area(engagement.area)?.name}" wide={battle !== null} {onclose}>
  <Asking />
  <div class={{ columns: battle }}>
    {#if battle}<GroundPlan {battle} />{/if}
    <Forces {engagement} />
  </div>
  {#each answers.filter(({ detail }) => detail) as choice (choice.order)}
    <div class="answer">
      <p class="row small"><b>{choice.label}</b><Stakes {choice} /></p>
      <Foretold {choice} />
    </div>
  {/each}
  {#snippet actions()}
    {#each answers as choice, place (choice.order)}<OrderButton kind={place ? 'plain' : 'primary'} {choice} />{/each}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.8rem;
    align-items: center;
  }
  .answer {
    padding-top: 0.3rem;
    border-top: 1px solid var(--rule);
  }
  .row {
    gap: 0 0.8rem;
  }
</style>
