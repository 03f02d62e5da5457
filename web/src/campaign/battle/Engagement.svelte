<!-- @component C19, C36: before a field battle, whether to withdraw or to help, and how it is to be settled. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import Answers from '../orders/Answers.svelte';
  import Asking from '../orders/Asking.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import ArmyLine from './ArmyLine.svelte';
  import Forces from './Forces.svelte';
  import GroundPlan from './GroundPlan.svelte';

  let { engagement, onclose }: { engagement: SceneEngagement; onclose: () => void } = $props();
  const campaign = useCampaign();
  const { battle, question } = $derived(campaign.realm.scene);
  const helper = $derived(campaign.realm.army(question?.army));
  const answers = $derived(campaign.choices.allowed('method', 'accept', 'withdraw', 'pass'));
</script>

<Dialog title="Battle in {campaign.realm.area(engagement.area)?.name}" wide={battle !== null} {onclose}>
  <Asking />
  <div class={{ columns: battle }}>
    {#if battle}<GroundPlan {battle} />{/if}
    <Forces {engagement} />
  </div>
  {#if helper}<ArmyLine army={helper} />{/if}
  <Answers {answers} />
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
</style>
