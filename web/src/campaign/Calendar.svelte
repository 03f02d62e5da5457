<!-- @component The year's three seasons, and what each of the viewer's armies will owe in each month. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import Coins from '~icons/game-icons/two-coins';
  import { tip } from '../ui/tip';
  import { useCampaign } from './state/campaign.svelte';
  import Glyph from './Glyph.svelte';
  import Shield from './heraldry/Shield.svelte';
  import { brief, DIET, figure, marks, SEASONS, shortMonth } from './words';

  const campaign = useCampaign();
  const { scene, own, ownArmies } = $derived(campaign.realm);
  const months = SEASONS.flatMap((season) => season.months.map((month) => ({ month, season: season.id })));
  const now = $derived(months.findIndex(({ month }) => month === scene.month));
  /** C35: the places on terms that the viewer defends or besieges. An onlooker sees them all. */
  const yielding = $derived(
    scene.fortresses.filter(
      ({ id, terms, besieger }) =>
        terms && (!own || [campaign.realm.masterOf(id), campaign.realm.army(besieger)?.house].includes(own.id)),
    ),
  );
  const hasNextApril = $derived(ownArmies.some((army) => army.april_pay !== null));
</script>

{#snippet sum(owed: number)}<span class="full">{figure(owed)}</span><span class="brief">{brief(owed)}</span>{/snippet}

<section class="calendar parchment" aria-label="The calendar" data-coach="calendar">
  <div class="purse" data-coach="purse">
    {#if own}<Shield house={own.id} seat={campaign.realm.seat(own.id)} size={34} />{/if}
    <div class="lines">
      <h2>{scene.date}</h2>
      <span class="soft small full">Ends in {scene.last_date}</span>
      {#if own}
        <b class="money">
          <Coins />
          {#if own.debt}<span class="bad">{figure(own.debt)} in debt</span>{:else}{marks(own.treasury)}{/if}
        </b>
      {/if}
    </div>
  </div>
  <table>
    <thead>
      <tr>
        <td class="who"></td>
        {#each SEASONS as { id, name, says, months } (id)}
          <th
            scope="colgroup"
            colspan={months.length}
            class={['season', id]}
            {@attach tip(id === 'winter' && scene.has_bargains ? DIET.says : says)}
          >
            {name}
          </th>
        {/each}
        {#if hasNextApril}<td class="season campaigning"></td>{/if}
      </tr>
      <tr>
        <td class="who"></td>
        {#each months as { month, season }, index (month)}
          <th
            scope="col"
            class={['month', season, { past: index < now, diet: scene.has_bargains && month === DIET.month }]}
            aria-current={index === now ? 'date' : undefined}
          >
            {shortMonth(month)}
          </th>
        {/each}
        {#if hasNextApril}<th scope="col" class="month campaigning" aria-label="Next April">Apr</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each ownArmies as army, row (army.id)}
        <tr class={{ chosen: campaign.selection.army?.id === army.id }}>
          <th scope="row" class="who" {@attach tip(`${army.name} ${army.outlook}.`)}>
            {army.ordinal}
          </th>
          {#each months as { month, season }, index (month)}
            {const dues = $derived(army.dues.find((due) => due.month === month))}
            {const isDiet = $derived(scene.has_bargains && month === DIET.month && row === 0 && !dues)}
            <td
              class={[season, { now: index === now, due: dues?.owes, diet: isDiet }]}
              {@attach tip(isDiet ? DIET.says : dues?.text)}
            >
              {#if index === now && army.success}<Laurels /><span class="unseen">Nothing, after its success</span>
              {:else if dues?.owes}{@render sum(dues.owes)}
              {:else if dues?.owes === 0}<span class="full">paid</span><span class="brief">0</span>
              {:else if isDiet}diet{/if}
            </td>
          {/each}
          {#if hasNextApril}<td class="campaigning due">
              {#if army.april_pay}{@render sum(army.april_pay)}{/if}
            </td>{/if}
        </tr>
      {:else}
        <tr class="idle">
          <td class="who"></td>
          <td colspan="5" class="campaigning">paid once, in April</td>
          <td colspan="3" class="extended">win, or pay again</td>
          {#if scene.has_bargains}
            <td class="winter"></td>
            <td class="winter">income</td>
            <td class="winter diet" {@attach tip(DIET.says)}>diet</td>
            <td class="winter"></td>
          {:else}
            <td colspan="4" class="winter">income in January</td>
          {/if}
        </tr>
      {/each}
      {#each yielding as { id, terms, siege } (id)}
        {const before = $derived(months.findIndex(({ month }) => month === terms))}
        {const words = $derived(`${campaign.realm.fortress(id)?.name} yields`)}
        <tr class="terms" {@attach tip(siege)}>
          <td class="who"></td>
          {#if before}<td colspan={before} class="before">{before > 5 ? words : ''}</td>{/if}
          <td class="day"><Glyph of="terms" /><span class="unseen">{siege}</span></td>
          <td colspan={months.length - before - 1} class="after">{before > 5 ? '' : words}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .calendar {
    position: relative;
    z-index: 1;
    display: flex;
    gap: 0.2rem 0.7rem;
    align-items: center;
    padding: 0.3rem 0.7rem;
    border-bottom: 1px solid var(--ink-soft);
    box-shadow: var(--lift);
  }
  .purse {
    display: flex;
    flex: none;
    gap: 0.6rem;
    align-items: center;
  }
  .lines {
    display: grid;
    min-width: 9.6rem;
    line-height: 1.1;
  }
  h2 {
    font-size: 1.02rem;
  }
  .money {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  .money > :global(svg) {
    font-size: 0.85em;
    color: var(--gilt-deep);
  }
  table {
    width: 100%;
    font-size: 0.84rem;
    line-height: 1.15;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    text-align: center;
    white-space: nowrap;
  }
  :is(th, td):not(.who) {
    border: 1px solid rgb(92 72 48 / 35%);
  }
  .who {
    width: 2rem;
  }
  .chosen .who {
    color: var(--vellum);
    background: var(--oak-light);
  }
  .campaigning {
    --season: var(--vert);
    background: #e2e6bf;
  }
  .extended {
    --season: #8f3512;
    background: #f4d5a4;
  }
  .winter {
    --season: #3d556e;
    background: #e0e6e4;
  }
  .season {
    font: 0.68rem / 1.5 var(--display);
    color: var(--vellum);
    letter-spacing: 0.12em;
    background: var(--season);
  }
  .month {
    font-size: 0.9rem;
    line-height: 1.35;
  }
  th.diet {
    box-shadow: inset 0 -3px var(--purpure);
  }
  td.diet {
    font-weight: 700;
    color: var(--purpure);
  }
  .past {
    font-weight: 500;
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  [aria-current] {
    color: var(--gilt);
    background: var(--oak);
  }
  tbody td {
    font-style: italic;
    color: var(--ink-soft);
  }
  td > :global(svg) {
    font-size: 0.8em;
    color: var(--vert);
    vertical-align: middle;
  }
  td.now {
    box-shadow:
      inset 2px 0 var(--oak),
      inset -2px 0 var(--oak);
  }
  td.due {
    font-style: normal;
    font-weight: 700;
    color: #7d1a17;
  }
  .terms td:not(.who) {
    padding: 0 0.3rem;
    overflow: hidden;
    font-weight: 700;
    color: var(--gules);
    text-overflow: ellipsis;
    border: 0;
  }
  .terms :is(.before, .after) {
    max-width: 0;
  }
  .before {
    text-align: right;
  }
  .after {
    text-align: left;
  }
  .day {
    background: var(--gules);
  }
  td.day > :global(svg) {
    font-size: 1em;
    color: #fff;
  }
  .brief {
    display: none;
  }
  @container (max-width: 820px) {
    .calendar {
      flex-direction: column;
      align-items: stretch;
      padding: 0.25rem 0.3rem;
    }
    .purse > :global(svg) {
      width: 17px;
      height: 20px;
    }
    .lines {
      display: flex;
      flex: 1;
      gap: 0.5rem;
      align-items: baseline;
    }
    h2 {
      font-size: 0.92rem;
    }
    .money {
      margin-left: auto;
    }
    /* The months that have sums take the room that they need from those that have none. */
    table {
      table-layout: auto;
    }
    table,
    .month {
      font-size: 0.74rem;
    }
    td.due {
      padding: 0 3px;
    }
    .season {
      font-size: 0.62rem;
      letter-spacing: 0.03em;
    }
    .who {
      width: 1.6rem;
    }
    .full {
      display: none;
    }
    .brief {
      display: inline;
      font-size: 0.92em;
    }
  }
</style>
