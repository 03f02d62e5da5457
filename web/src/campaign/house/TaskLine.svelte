<!-- @component C30: a house's task and how far it has come, or C32's race for prestige where there is no task. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';
  import Meter from '../../ui/Meter.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure } from '../words';
  import MonthsKept from './MonthsKept.svelte';

  let { house }: { house: SceneHouse } = $props();
  const campaign = useCampaign();
  const { tasks, houses, last_date, throne, next_vote, year, years } = $derived(campaign.realm.scene);
  const place = $derived(tasks.findIndex(({ kind }) => kind === house.task));
  const task = $derived(tasks[place]);
  const done = $derived(house.progress[place] ?? 0);
  const coronation = $derived(campaign.realm.atlas.fortresses.find((fortress) => fortress.coronation));
  const rival = $derived(Math.max(...houses.filter(({ id }) => id !== house.id).map(({ prestige }) => prestige)));
</script>

{#if task}
  <p>{capital(task.text)}, and you win{task.months ? '' : ' at once'}.</p>
  <div class="row">
    <Meter value={Math.max(done, 0)} max={task.needs} label="Progress with the task" />
    <b class="small">{figure(done)} of {figure(task.needs)}</b>
  </div>
  {#if task.months}<p class="small">
      Months kept: <MonthsKept kept={house.held[place] ?? 0} months={task.months} />
    </p>{/if}
  {#if task.counts}<p class="soft small">{task.counts}</p>{/if}
{:else}
  <p>
    Have the most prestige at the end of {last_date}. You have <b>{figure(house.prestige)}</b>, and your best rival
    <b>{figure(rival)}</b>.
  </p>
  <!-- Whoever is elected in the last winter has no summer left in which to be crowned. -->
  {#if coronation && (throne || year < years)}
    <p>
      The crown is worth <b>{figure(campaign.realm.atlas.rules.prestige.crown)}</b>.
      {#if throne}
        {campaign.realm.person(throne.person)?.name}
        {throne.crowned ? 'wears it' : `is elected, and has yet to be crowned at ${coronation.name}`}.
      {:else}{next_vote}{/if}
    </p>
  {/if}
{/if}
