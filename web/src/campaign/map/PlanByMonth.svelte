<!-- @component The planner's answer: when the army gets there, when a siege would end, and what going home would cost. -->
<script lang="ts">
  import type { CampaignChance, CampaignPlan, PlanMonth } from '../../api/types';
  import { percent } from '../../ui/words';
  import Glyph from '../Glyph.svelte';
  import { brief, figure, marks, odds, seasonOf, shortMonth } from '../words';

  interface Props {
    plan: CampaignPlan;
    paysTolls: boolean;
    mayChoose: boolean;
  }
  let { plan, paysTolls = $bindable(), mayChoose }: Props = $props();
  const { months, verdict } = $derived((paysTolls && plan.with_tolls) || plan);
  const battle = $derived(plan.deeds.find((deed) => deed.battle && !deed.refusal));
  const chance = (of: CampaignChance | null) => (of?.numerator ? percent(odds(of)) : '–');
  const cost = (month: PlanMonth, marks: number) => (month.may_disband ? brief(marks) : '–');
  const rows = $derived(
    [
      { name: 'There by', isShown: plan.route.length > 0, cells: months.map(({ arrived }) => chance(arrived)) },
      {
        name: battle ? 'Battle by' : 'Taken by',
        isShown: months.some(({ fallen }) => fallen),
        cells: months.map(({ fallen }) => chance(fallen)),
      },
      { name: 'Cost if won', isShown: plan.may_succeed, cells: months.map((it) => cost(it, it.total_with_success)) },
      {
        name: plan.may_succeed ? 'Cost if not' : 'Cost',
        isShown: true,
        cells: months.map((it) => cost(it, it.total_without_success)),
      },
    ].filter(({ isShown }) => isShown),
  );
</script>

{#if plan.with_tolls && mayChoose}
  <label class="tick small"><input type="checkbox" bind:checked={paysTolls} />Pay the tolls: {marks(plan.tolls)}</label>
{/if}
<p class="small">{verdict}</p>
{#if battle?.battle}<p class="small"><b><Glyph of="attack" /> A battle against {figure(battle.battle)} men</b></p>{/if}
{#if months.length}
  <table>
    <caption class="soft">Cost: all pay, fee and tolls, if it disbands that month.</caption>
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
