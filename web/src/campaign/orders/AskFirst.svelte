<!-- @component Asks whether an order that throws much away is meant. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  let { choice }: { choice: CampaignChoice } = $props();
  const campaign = useCampaign();
</script>

<Dialog title="Do you mean it?" onclose={() => campaign.settleDoubt(false)}>
  {#each choice.warnings as { text } (text)}<p>{text}</p>{:else}<p>{choice.detail}</p>{/each}
  {#snippet actions()}
    <Button onclick={() => campaign.settleDoubt(false)}>Think again</Button>
    <Button kind="primary" data-coach="meant" onclick={() => campaign.settleDoubt(true)}>{choice.label}</Button>
  {/snippet}
</Dialog>
