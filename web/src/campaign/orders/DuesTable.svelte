<!-- @component What an army will owe in each month that is left to it. -->
<script lang="ts">
  import type { SceneDues } from '../../api/types';
  import { capital } from '../../ui/words';
  import { figure, total } from '../words';

  let { dues }: { dues: SceneDues[] } = $props();

  /** Months that cost the same stand in one row. */
  const runs = $derived.by(() => {
    const found: { first: SceneDues; last: SceneDues; costs: number[] }[] = [];
    for (const month of dues) {
      const costs = [total(month.stays), total(month.disbands), month.with_success];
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
          {first === last
            ? capital(first.month)
            : `${capital(first.month.slice(0, 3))}–${capital(last.month.slice(0, 3))}`}
        </th>
        {#each costs as cost, column (column)}<td class="figure">{figure(cost)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
