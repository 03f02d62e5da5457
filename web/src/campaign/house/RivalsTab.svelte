<!-- @component C30 and C32: the count of prestige, how near each house is to each task, and dealings with them. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { PrestigeItem, SceneHouse } from '../../api/types';
  import Meter from '../../ui/Meter.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { capital, spelt } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import CardCount from '../court/CardCount.svelte';
  import Feeling from '../court/Feeling.svelte';
  import Promises from '../court/Promises.svelte';
  import Regard from '../court/Regard.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import HouseName from '../HouseName.svelte';
  import { iconOf } from '../icons';
  import { brief, figure, listed, marks } from '../words';
  import Alarms from './Alarms.svelte';
  import Dealings from './Dealings.svelte';
  import MonthsKept from './MonthsKept.svelte';
  import Strength from './Strength.svelte';

  const campaign = useCampaign();
  const { scene, own } = $derived(campaign.realm);
  const ranked = $derived(scene.houses.toSorted((a, b) => b.prestige - a.prestige));
  let opened = $state<string>();

  function itemText({ kind, count }: PrestigeItem): string {
    if (kind === 'crown') return 'The crown';
    return kind === 'money' ? marks(count) : `${kind === 'battles' ? 'Battles won' : spelt(kind)}: ${count}`;
  }

  function remarks(house: SceneHouse): string[] {
    // Where there are bargains, truces are listed with the promises.
    const truces = scene.truces.filter(({ between }) => !scene.has_bargains && between.includes(house.id));
    return [
      ...(house.debt ? [`${marks(house.debt)} in debt, of ${figure(house.debt_limit)} at most`] : []),
      ...(house.demoralised ? ['demoralised'] : []),
      ...(house.resigned ? ['resigned'] : []),
      ...truces.map(({ between, term }) => {
        const other = campaign.realm.house(between.find((id) => id !== house.id));
        return `at peace with the ${other?.name} ${term}`;
      }),
    ];
  }
</script>

<Panel title="Prestige and dealings" icon={Laurels}>
  {#each ranked as house (house.id)}
    {const isOpen = $derived(opened === house.id)}
    {const regard = $derived(campaign.realm.regard(house.id, own?.id))}
    <section aria-label="The {house.name}">
      <button type="button" aria-expanded={isOpen} onclick={() => (opened = isOpen ? undefined : house.id)}>
        <b><HouseName house={house.id} size={20} /></b>
        <span
          class="bar"
          style:--share={Math.max(house.prestige, 0) / Math.max(ranked[0]?.prestige ?? 1, 1)}
          style:--house={campaign.realm.arms(house.id).colour}
        ></span>
        <b class="figure">{figure(house.prestige)}</b>
      </button>
      {#if regard || house.cards}
        <p class="row spread soft small">
          <span>
            {#if regard}Towards you: <Feeling {regard} hasCauses={false} />{/if}
          </span>
          <CardCount cards={house.cards} />
        </p>
      {/if}
      {#if remarks(house).length}<p class="soft small">{capital(listed(remarks(house)))}.</p>{/if}
      {#if isOpen}
        <div class="stack">
          <Strength {house} />
          <table class="ruled small">
            <thead><tr><th scope="col">For</th><th scope="col" class="figure">Prestige</th></tr></thead>
            <tbody>
              {#each house.prestige_items.filter((item) => item.count) as item (item.kind)}
                <tr><td>{itemText(item)}</td><td class="figure">{figure(item.points)}</td></tr>
              {/each}
            </tbody>
          </table>
          {#if own && own.id !== house.id && campaign.isLive}<Dealings {own} other={house} />{/if}
          <Regard {house} />
        </div>
      {/if}
    </section>
  {/each}
</Panel>

{#if scene.has_bargains}<Panel title="Truces and promises" icon={iconOf('truce')}><Promises /></Panel>{/if}

{#if scene.tasks.length}
  <Panel title="The secret tasks" icon={iconOf('crown')}>
    <p class="soft small">Each house has one of these. Anyone can count how near the others are.</p>
    <Alarms />
    {#each scene.tasks as task, place (task.kind)}
      {const holder = $derived(scene.houses.find((house) => house.task === task.kind))}
      <div>
        <p>
          <b>{capital(task.text)}</b>
          {#if holder}<i class="bad small">{holder.id === own?.id ? 'yours' : `the ${holder.name}’`}</i>{/if}
        </p>
        <ul class="plain race">
          {#each scene.houses as house, seat (house.id)}
            {const done = $derived(house.progress[place] ?? 0)}
            <li class="small">
              <span><Shield house={house.id} {seat} size={13} /> {brief(done)}</span>
              <Meter
                value={Math.max(done, 0)}
                max={task.needs}
                label="The {house.name}"
                colour={campaign.realm.arms(house.id).colour}
              />
              {#if task.months}
                {const kept = $derived(house.held[place] ?? 0)}
                {#if kept >= task.months && !campaign.game.reply.result}<i class="soft">not theirs</i>
                {:else if kept || done >= task.needs}<MonthsKept {kept} months={task.months} />{/if}
              {/if}
            </li>
          {/each}
        </ul>
        {#if task.counts}<details class="soft small"><summary>What counts</summary>{task.counts}</details>{/if}
      </div>
    {/each}
  </Panel>
{/if}

<style>
  section {
    background: color-mix(in srgb, var(--vellum) 70%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  section > :is(p, div) {
    padding: 0 0.5rem 0.5rem;
  }
  section > .row {
    margin-top: -0.3rem;
    padding-bottom: 0.25rem;
  }
  button {
    display: grid;
    grid-template-columns: 7.6rem 1fr 2rem 0.8rem;
    overflow-wrap: anywhere;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    padding: 0.35rem 0.5rem;
    text-align: left;
    cursor: pointer;
    background: none;
    border: 0;
  }
  button::after {
    content: '';
    width: 0.4rem;
    height: 0.4rem;
    border: solid var(--ink-soft);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  [aria-expanded='true']::after {
    rotate: 225deg;
  }
  .bar {
    width: calc(var(--share) * 100%);
    height: 0.6rem;
    background: var(--house);
    border: 1px solid var(--ink-soft);
  }
  summary {
    cursor: pointer;
  }
  .race {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
    white-space: nowrap;
  }
</style>
