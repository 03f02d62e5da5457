<!-- C6 to C9: what one army costs over a year, as its successes fall. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Month } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { capital } from '../ui/words';
  import { Asked } from './asked.svelte';
  import Count from './Count.svelte';

  /** C5: an army cannot be dismissed in the April in which it is raised. */
  const MONTHS: Month[] = ['may', 'june', 'july', 'august', 'september', 'october', 'november'];
  const army = $state({ knights: 200, mercenaries: 1500 });
  let last = $state<Month>('october');
  let successes = $state<Month[]>([]);
  const year = new Asked((signal) =>
    api.post('/pay/year', { body: { ...army, disbands_in: last, successes: [...successes] }, signal }),
  );
  const marks = (amount: number | undefined) => amount?.toLocaleString('en');
</script>

<Page title="Pay" about="What an army costs, from its muster to the day it goes home." width={42}>
  <div class="row form">
    <Count label="Knights" bind:value={army.knights} step={25} max={9999} />
    <Count label="Mercenaries" bind:value={army.mercenaries} step={100} max={99999} />
    <label class="field">
      <span class="small soft">Disbands in</span>
      <select bind:value={last}>
        {#each MONTHS as month (month)}<option value={month}>{capital(month)}</option>{/each}
      </select>
    </label>
  </div>
  <Notice text={year.fault} />
  <table class="ruled">
    <thead>
      <tr>
        <th>Month</th><th>Success</th>
        {#each ['Pay', 'Fee', 'Marks'] as name (name)}<th class="figure">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each year.value?.months ?? [] as { month, season, dues: { pay, fee, total } } (month)}
        <tr class={{ autumn: season === 'extended' }}>
          <th scope="row">{capital(month)}</th>
          <td>
            {#if MONTHS.includes(month)}
              <input type="checkbox" value={month} aria-label="A success in {capital(month)}" bind:group={successes} />
            {/if}
          </td>
          <td class="figure">{marks(pay)}</td>
          <td class="figure">{marks(fee)}</td>
          <td class="figure">{marks(total)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">The year</th>
        <td class="figure">{marks(year.value?.whole.pay)}</td>
        <td class="figure">{marks(year.value?.whole.fee)}</td>
        <td class="figure"><b role="status">{marks(year.value?.whole.total)}</b></td>
      </tr>
    </tfoot>
  </table>
  <p class="small soft">
    <Cited
      text="April's pay lasts to the end of August (C7). In the shaded months it is due again, unless the army has a military success in that month (C8). A success also waives the fee for disbanding (C9)."
    />
  </p>
</Page>

<style>
  .form {
    column-gap: 1.2rem;
  }
  .autumn {
    background: var(--parchment-deep);
  }
  td input {
    display: block;
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
