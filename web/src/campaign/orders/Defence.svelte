<!-- @component C35: what can be done for a place under siege: each army's relief, a sally, and terms. -->
<script lang="ts">
  import { isOneOf } from '../state/choices.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Choices from './Choices.svelte';
  import Relief from './Relief.svelte';

  let { fortress }: { fortress: string } = $props();
  const campaign = useCampaign();
  const defences = $derived(campaign.choices.defencesOf(fortress));
  const reliefs = $derived(defences.filter((choice) => isOneOf(choice, 'relieve')));
</script>

{#each reliefs.filter(({ refusal }) => !refusal) as choice (choice.order)}<Relief {choice} {fortress} />{/each}
<Choices choices={defences.filter((choice) => !reliefs.includes(choice))} folded={false} />
{#each reliefs.filter(({ refusal }) => refusal) as choice (choice.order)}<Relief {choice} {fortress} />{/each}
