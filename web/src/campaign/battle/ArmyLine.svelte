<!-- @component An army that a question concerns: whose it is, where, and its men. -->
<script lang="ts">
  import type { SceneArmy } from '../../api/types';
  import Shield from '../heraldry/Shield.svelte';
  import Leader from '../house/Leader.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure } from '../words';

  let { army }: { army: SceneArmy } = $props();
  const campaign = useCampaign();
</script>

<div class="army small">
  <Shield house={army.house} seat={campaign.realm.seat(army.house)} size={28} />
  <div>
    <p><b>{army.name}: {figure(army.men)} men {army.place}.</b> {army.about}</p>
    <Leader {army} />
  </div>
</div>

<style>
  .army {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    line-height: 1.2;
  }
</style>
