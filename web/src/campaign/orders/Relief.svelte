<!-- @component C35: one army's relief of a place. If it cannot attack now, the planner says whether it can in time. -->
<script lang="ts">
  import type { CampaignChoice, SceneArmy } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import { watch } from '../state/queries.svelte';
  import { figure, reason } from '../words';
  import Choice from './Choice.svelte';
  import Weighed from './Weighed.svelte';

  let { army, choice, fortress }: { army: SceneArmy; choice: CampaignChoice; fortress: string } = $props();
  const planned = watch(() =>
    choice.refusal && !army.reserve ? { type: 'plan', army: army.id, goal: `fortress ${fortress}` } : undefined,
  );
  const plan = $derived(planned.answer?.plan);
  const isInTime = $derived(plan?.deeds.some(({ verb, chance }) => verb === 'relieve' && chance.numerator));
</script>

<div class="relief">
  <p class="small"><b>Your {army.ordinal} army:</b> {figure(army.men)} men {army.place}.</p>
  {#if !choice.refusal}
    <Choice ways={[choice]} />
  {:else}
    <p class="soft small"><Cited text={(plan?.with_tolls ?? plan)?.verdict ?? reason(choice.refusal)} /></p>
    {#if plan?.send && isInTime && army.objective?.area !== plan.area}<Weighed order={plan.send} />{/if}
  {/if}
</div>

<style>
  .relief {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    line-height: 1.2;
  }
</style>
