<!-- @component C42: another house's offer, or its answer to the viewer's, with all that accepting it would mean. -->
<script lang="ts">
  import type { SceneBargain } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Asking from '../orders/Asking.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';
  import { reason } from '../words';
  import Feeling from './Feeling.svelte';
  import Offered from './Offered.svelte';
  import OtherTerms from './OtherTerms.svelte';
  import Speech from './Speech.svelte';

  let { bargain, onclose }: { bargain: SceneBargain; onclose: () => void } = $props();
  const campaign = useCampaign();
  const { realm, choices } = $derived(campaign);
  const accept = $derived(choices.of(null).find((choice) => isOneOf(choice, 'accept')));
  const regard = $derived(realm.regard(bargain.with, realm.own?.id));
  let isAnswering = $state(false);
</script>

{#if isAnswering && !bargain.is_last_word}
  <OtherTerms {bargain} onclose={() => (isAnswering = false)} />
{:else}
  <Dialog title={bargain.is_last_word ? 'Their answer' : 'An envoy comes'} {onclose}>
    <Speech house={bargain.with}>
      <Asking />
      {#if bargain.says}<p class="says">“{bargain.says}”</p>{/if}
      {#if regard}<p class="soft small">Their regard for you: <Feeling {regard} /></p>{/if}
    </Speech>
    <Offered {bargain} />
    <Notice text={accept?.refusal && `It can no longer be kept. ${reason(accept.refusal)}`} />
    <Foretold choice={accept} />
    <span><Button small onclick={onclose}>Look at the map</Button></span>
    {#snippet actions()}
      <OrderButton choice={choices.allowed('pass')[0]} />
      {#if !bargain.is_last_word}<Button onclick={() => (isAnswering = true)}>Other terms</Button>{/if}
      <OrderButton kind="primary" data-coach="accept" choice={accept} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .says {
    margin: 0.15rem 0;
    font-size: 1.15rem;
    font-style: italic;
  }
</style>
