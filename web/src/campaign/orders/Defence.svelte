<!-- @component C35: what can be done for a place under siege: each army's relief, a sally, and terms. -->
<script lang="ts">
  import { isOneOf } from '../state/choices.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Choices from './Choices.svelte';
  import Relief from './Relief.svelte';

  interface Props {
    fortress: string;
    /** The army whose way there is already on show. */
    planned?: string;
  }
  let { fortress, planned }: Props = $props();
  const campaign = useCampaign();
  const defences = $derived(campaign.choices.defencesOf(fortress));
  /** The likeliest first: an army before an escort, one that can attack now, and then the largest. */
  const reliefs = $derived(
    defences
      .flatMap((choice) => {
        const army = campaign.realm.army(choice.army);
        return army && !army.abroad && !(choice.refusal && army.id === planned) ? { army, choice } : [];
      })
      .sort(
        (a, b) =>
          Number(a.army.escort) - Number(b.army.escort) ||
          Number(Boolean(a.choice.refusal)) - Number(Boolean(b.choice.refusal)) ||
          b.army.men - a.army.men,
      ),
  );
  const [first] = $derived(reliefs.filter(({ army }) => !planned || !army.escort));
  const others = $derived(reliefs.filter((relief) => relief !== first));
  const isOnTerms = $derived(Boolean(campaign.realm.holding(fortress)?.terms));
</script>

{#if first && !first.choice.refusal}<Relief {...first} {fortress} />{/if}
{#if !isOnTerms}<Choices choices={defences.filter((choice) => isOneOf(choice, 'sally', 'terms'))} folded={false} />{/if}
{#if first?.choice.refusal}{#key first.army.id}<Relief {...first} {fortress} />{/key}{/if}
{#if others.length}
  <details>
    <summary class="soft small">Relief by another army</summary>
    <div class="stack">
      {#each others as relief (relief.army.id)}<Relief {...relief} {fortress} />{/each}
    </div>
  </details>
{/if}

<style>
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }
</style>
