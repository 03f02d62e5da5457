<!-- @component C31: the house that has the votes names its king. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Character from '../house/Character.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Foretold from './Foretold.svelte';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const candidates = $derived(campaign.choices.allowed('elect'));
</script>

<Dialog title="Name your king" {onclose}>
  <Foretold choice={candidates[0]} />
  {#each candidates as choice (choice.order)}
    {const character = $derived(campaign.realm.person(choice.person)?.character)}
    <OrderButton wide {choice}>
      {choice.label}{#if character}<Character {character} />{/if}
    </OrderButton>
  {/each}
</Dialog>
