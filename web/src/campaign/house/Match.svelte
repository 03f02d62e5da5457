<!-- @component C25: proposes a match between somebody with one of the viewer's armies and somebody of another house. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';
  import { weigh } from '../state/queries.svelte';
  import Choice from '../orders/Choice.svelte';
  import { lines } from '../orders/lines';

  let { own, other }: { own: SceneHouse; other: SceneHouse } = $props();
  let wanted = $state({ suitor: '', spouse: '' });

  const suitors = $derived(own.family.filter((person) => person.army && person.may_marry));
  const suitor = $derived(suitors.find(({ id }) => id === wanted.suitor) ?? suitors[0]);
  const spouses = $derived(
    other.family.filter((it) => it.may_marry && it.whereabouts === 'home' && it.sex !== suitor?.sex),
  );
  const spouse = $derived(spouses.find(({ id }) => id === wanted.spouse) ?? spouses[0]);
  const verdict = weigh(() => suitor?.army && spouse && lines.propose(suitor.army, suitor.id, spouse.id));
</script>

{#if suitor && spouse}
  <div class="pair">
    <select
      aria-label="Your side of the match"
      value={suitor.id}
      onchange={(event) => (wanted.suitor = event.currentTarget.value)}
    >
      {#each suitors as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <select
      aria-label="Their side of the match"
      value={spouse.id}
      onchange={(event) => (wanted.spouse = event.currentTarget.value)}
    >
      {#each spouses as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </div>
  {#if verdict.choice}<Choice ways={[verdict.choice]} isFresh={verdict.isFresh} />{/if}
{:else}
  <p class="soft small">To propose a match, bring an army with an unmarried prince or princess to their lands.</p>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
    font-size: var(--small);
  }
</style>
