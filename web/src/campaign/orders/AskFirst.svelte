<!-- @component Asks whether an order that throws much away is meant. -->
<script lang="ts">
  import type { CampaignChoice } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  let { choice }: { choice: CampaignChoice } = $props();
  const campaign = useCampaign();
  /** What the other houses will think is part of its price. */
  const isBreach = $derived(choice.warnings.some(({ kind }) => kind === 'broken-faith'));
</script>

<Dialog title="Do you mean it?" onclose={() => campaign.settleDoubt(false)}>
  {#each choice.warnings as { text } (text)}<p>{text}</p>{/each}
  {#if isBreach || !choice.warnings.length}<p>{choice.detail}</p>{/if}
  {#snippet actions()}
    <Button onclick={() => campaign.settleDoubt(false)}>Think again</Button>
    <Button kind="primary" data-coach="meant" onclick={() => campaign.settleDoubt(true)}>{choice.label}</Button>
  {/snippet}
</Dialog>
