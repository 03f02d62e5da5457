<!-- @component C25, C33: another house's offer, with all that accepting it would mean. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Asking from './Asking.svelte';
  import Foretold from './Foretold.svelte';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { choices } = useCampaign();
  const [accept] = $derived(choices.allowed('accept'));
</script>

<Dialog title="An offer" {onclose}>
  <Asking />
  <Foretold choice={accept} />
  {#snippet actions()}
    <OrderButton choice={choices.allowed('pass')[0]} />
    <OrderButton kind="primary" choice={accept} />
  {/snippet}
</Dialog>
