<!-- @component C31: the house that has the votes names its king. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Foretold from './Foretold.svelte';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const { choices } = useCampaign();
  const candidates = $derived(choices.allowed('elect'));
</script>

<Dialog title="Name your king" {onclose}>
  <Foretold choice={candidates[0]} />
  {#each candidates as choice (choice.order)}<OrderButton wide {choice} />{/each}
</Dialog>
