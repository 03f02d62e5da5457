<!-- @component C42: an answer to an offer, begun from its terms. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SceneBargain } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { Draft } from './draft.svelte';
  import DraftTerms from './DraftTerms.svelte';
  import Reckoning from './Reckoning.svelte';

  let { bargain, onclose }: { bargain: SceneBargain; onclose: () => void } = $props();
  const campaign = useCampaign();
  const draft = untrack(() => new Draft(bargain.with, { occasion: JSON.stringify(bargain), answers: bargain }));
</script>

<Dialog title="Your terms for the {campaign.realm.nameOf(bargain.with)}" wide {onclose}>
  <p class="small">Their offer lapses when you answer it, and they can only accept or decline yours.</p>
  <DraftTerms {draft} />
  {#snippet actions()}
    <Reckoning {draft}><Button onclick={onclose}>Back</Button></Reckoning>
  {/snippet}
</Dialog>
