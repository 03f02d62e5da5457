<!-- @component C42: what became of the viewer's offer. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import type { Reply } from './replies';
  import Speech from './Speech.svelte';

  let { reply }: { reply: Reply } = $props();
  const campaign = useCampaign();
  const close = () => campaign.news.markRead(reply.number + 1);
  const mayTryAgain = $derived(!reply.isStruck && campaign.choices.mayBargain);

  function tryAgain() {
    campaign.selection.open({ kind: 'bargain', to: reply.house });
    close();
  }
</script>

<Dialog title={reply.isStruck ? 'The bargain is struck' : 'Your offer is declined'} onclose={close}>
  <Speech house={reply.house}><p>{reply.text}</p></Speech>
  {#snippet actions()}
    {#if mayTryAgain}<Button onclick={tryAgain}>Try other terms</Button>{/if}
    <Button kind="primary" data-coach="heard" onclick={close}>{reply.isStruck ? 'Good' : 'So be it'}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 1.1rem;
  }
</style>
