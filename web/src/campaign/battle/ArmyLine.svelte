<!-- @component An army that a question concerns: whose it is, where, and its men. -->
<script lang="ts">
  import type { SceneArmy } from '../../api/types';
  import Shield from '../heraldry/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure } from '../words';

  let { army }: { army: SceneArmy } = $props();
  const campaign = useCampaign();
</script>

<div class="small">
  <Shield house={army.house} seat={campaign.realm.seat(army.house)} size={28} />
  <p><b>{army.name}: {figure(army.men)} men {army.place}.</b> {army.about}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    line-height: 1.2;
  }
</style>
