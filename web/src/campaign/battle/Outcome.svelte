<!-- @component What a tabletop result would do to each army, in men and in money. -->
<script lang="ts">
  import type { ResultPreview } from '../../api/types';
  import { useCampaign } from '../state/campaign.svelte';
  import HouseName from '../HouseName.svelte';
  import Men from '../Men.svelte';
  import { marks } from '../words';

  let { sides }: { sides: ResultPreview[] } = $props();
  const campaign = useCampaign();
</script>

<div class="outcome">
  {#each sides as { house, army, lost, left, owes_in_all, text } (army)}
    {const isOneOfMany = $derived(sides.filter((side) => side.house === house).length > 1)}
    {const which = $derived(isOneOfMany ? `, ${campaign.realm.army(army)?.ordinal} army` : '')}
    <section aria-label="What follows for the {campaign.realm.house(house)?.name}{which}">
      <h3><HouseName {house} />{which}</h3>
      <dl class="small">
        <dt>Men lost</dt>
        <dd><Men troops={lost} /></dd>
        <dt>Men left</dt>
        <dd><Men troops={left} /></dd>
        <dt>Money owed</dt>
        <dd>{marks(owes_in_all)}</dd>
      </dl>
      <p class="soft small">{text}</p>
    </section>
  {/each}
</div>

<style>
  .outcome {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 0.6rem;
  }
  section {
    padding: 0.5rem 0.7rem;
    line-height: 1.2;
    background: var(--vellum);
    border: 1px solid var(--rule);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
    margin: 0.3rem 0;
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
