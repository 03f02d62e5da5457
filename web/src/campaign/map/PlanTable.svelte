<!-- @component The planner's answer: when the army gets there, when a siege would end, and what going home would cost. -->
<script lang="ts">
  import type { CampaignPlan } from '../../api/types';
  import { percent } from '../../ui/words';
  import { brief, odds, seasonOf, shortMonth } from '../words';

  let { plan }: { plan: CampaignPlan } = $props();
  const { months, route } = $derived(plan);
  const chance = (value: number) => (value ? percent(value) : '–');
  const rows = $derived([
    ...(route.length ? [{ name: 'There by', cells: months.map(({ arrived }) => chance(odds(arrived))) }] : []),
    ...(months.some(({ fallen }) => fallen)
      ? [{ name: 'Taken by', cells: months.map(({ fallen }) => chance(fallen ? odds(fallen) : 0)) }]
      : []),
    { name: 'Cost if won', cells: months.map((month) => brief(month.total_with_success)) },
    { name: 'Cost if not', cells: months.map((month) => brief(month.total_without_success)) },
  ]);
</script>

<p class="small">{plan.verdict}</p>
{#if months.length}
  <table>
    <caption class="soft">Cost: all pay and fees, if it disbands that month.</caption>
    <thead>
      <tr>
        <td></td>
        {#each months as { month } (month)}<th scope="col" class={seasonOf(month)}>{shortMonth(month)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, cells } (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as cell, column (column)}<td class={seasonOf(months[column]?.month)}>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    font-size: 0.8rem;
    line-height: 1.25;
  }
  caption {
    font-style: italic;
    text-align: left;
    caption-side: bottom;
  }
  th {
    white-space: nowrap;
  }
  .campaigning,
  .extended {
    padding: 0 1px;
    text-align: center;
    background: #e2e6bf;
    border: 1px solid rgb(92 72 48 / 30%);
  }
  .extended {
    background: #f4d5a4;
  }
</style>
