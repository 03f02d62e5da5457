<!-- @component What an army will owe in each month that is left to it. -->
<script lang="ts">
  import type { SceneDues } from '../../api/types';
  import { capital } from '../../ui/words';
  import { figure, shortMonth } from '../words';

  let { dues, april }: { dues: SceneDues[]; april?: number | null } = $props();

  /** Months that cost the same stand in one row. */
  const runs = $derived.by(() => {
    const found: { first: SceneDues; last: SceneDues; costs: (number | null)[] }[] = [];
    for (const month of dues) {
      const costs = [month.if_stays, month.if_disbands, month.with_success];
      const run = found.at(-1);
      if (run?.costs.join() === costs.join()) run.last = month;
      else found.push({ first: month, last: month, costs });
    }
    return found;
  });
</script>

<table class="ruled small">
  <thead>
    <tr>
      <th scope="col">Each month</th>
      <th scope="col" class="figure">Stays</th>
      <th scope="col" class="figure">Disbands</th>
      <th scope="col" class="figure">Success</th>
    </tr>
  </thead>
  <tbody>
    {#each runs as { first, last, costs } (first.month)}
      <tr>
        <th scope="row">
          {first === last ? capital(first.month) : `${shortMonth(first.month)}–${shortMonth(last.month)}`}
        </th>
        {#each costs as cost, column (column)}<td class="figure">{cost === null ? '–' : figure(cost)}</td>{/each}
      </tr>
    {/each}
    {#if april}<tr><th scope="row">Next April</th><td class="figure">{figure(april)}</td><td colspan="2"></td></tr>{/if}
  </tbody>
</table>
