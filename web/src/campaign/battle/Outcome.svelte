<!-- @component What a tabletop result would do to each army, in men and in money. -->
<script lang="ts">
  import type { ResultPreview } from '../../api/types';
  import { useDesk } from '../desk.svelte';
  import HouseName from '../HouseName.svelte';
  import { marks, total, troopsText } from '../words';

  let { sides }: { sides: ResultPreview[] } = $props();
  const desk = useDesk();
</script>

<div class="outcome">
  {#each sides as { house, lost, left, owes, text } (house)}
    <section aria-label="What follows for the {desk.realm.house(house)?.name}">
      <h3><HouseName {house} /></h3>
      <dl class="small">
        <dt>Men lost</dt>
        <dd>{troopsText(lost)}</dd>
        <dt>Men left</dt>
        <dd>{troopsText(left)}</dd>
        <dt>Money owed</dt>
        <dd>{marks(total(owes))}</dd>
      </dl>
      <p class="soft small">{text}</p>
    </section>
  {/each}
</div>

<style>
  .outcome {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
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
