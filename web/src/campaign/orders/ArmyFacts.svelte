<!-- @component What an army is made of and who is with it. -->
<script lang="ts">
  import type { SceneArmy } from '../../api/types';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import { figure, listed, marks, troopsText } from '../words';

  let { army }: { army: SceneArmy } = $props();
  const desk = useDesk();
  const brides = $derived(listed(desk.realm.people(army.princesses)));
</script>

<p class="small">
  {capital(troopsText(army.troops))}, under {listed(desk.realm.people(army.commanders))}{brides && `, with ${brides}`}.
  <span class="soft">Rate {marks(army.rate)}; siege strength {figure(army.siege_strength)}.</span>
</p>
