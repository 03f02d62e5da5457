<!-- @component C31: sealed gifts to the electors. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { formDraft } from '../state/draft';
  import { weigh } from '../state/queries.svelte';
  import { marks } from '../words';
  import Asking from './Asking.svelte';
  import GiftRows from './GiftRows.svelte';
  import { lines } from './lines';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const gifts = formDraft<Record<string, number>>('gifts', () => ({}));
  const weighed = weigh(() => lines.gifts(gifts.value));
  const { choice, isFresh, refusal } = $derived(weighed);
</script>

<Dialog title="Gifts to the electors" {onclose}>
  <Asking />
  <GiftRows bind:gifts={gifts.value} />
  {#snippet actions()}
    <Notice text={refusal} />
    <OrderButton kind="primary" {choice} {isFresh} why={refusal} ongiven={gifts.discard}>
      {choice?.cost ? `Seal gifts of ${marks(choice.cost)}` : (choice?.label ?? '…')}
    </OrderButton>
  {/snippet}
</Dialog>
