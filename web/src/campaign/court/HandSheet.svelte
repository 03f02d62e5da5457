<!-- @component C45: the hand, held up over the map. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Hand from './Hand.svelte';

  const { hand, selection } = useCampaign();
</script>

<Dialog title="Your cards" wide={hand.cards.length > 1} onclose={() => selection.close()}><Hand /></Dialog>
