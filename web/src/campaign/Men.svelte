<!-- @component A number of men, a line for each kind. -->
<script lang="ts">
  import type { CampaignTroops } from '../api/types';
  import { figure, KINDS } from './words';

  let { troops }: { troops: CampaignTroops } = $props();
</script>

<ul class="plain">
  {#each KINDS.filter(({ id }) => troops[id]) as { id, name } (id)}
    <li><b>{figure(troops[id])}</b> {name.toLowerCase()}</li>
  {:else}
    <li>None</li>
  {/each}
</ul>
