<!-- @component C43: a house's regard for each other house, and theirs for it. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';
  import HouseName from '../HouseName.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Feeling from './Feeling.svelte';

  let { house }: { house: SceneHouse } = $props();
  const campaign = useCampaign();
  const isOwn = $derived(house.id === campaign.realm.own?.id);
</script>

{#if house.regard.length}
  <table class="ruled small" aria-label="Regard">
    <thead>
      <tr>
        <th scope="col">{isOwn ? 'You think of' : 'They think of'}</th>
        <th scope="col">In return</th>
      </tr>
    </thead>
    {#each house.regard as regard (regard.toward)}
      {const returned = $derived(campaign.realm.regard(regard.toward, house.id))}
      <tbody>
        <tr><th scope="rowgroup" colspan="2"><HouseName house={regard.toward} size={13} /></th></tr>
        <tr>
          <td><Feeling {regard} /></td>
          <td>
            {#if returned}<Feeling regard={returned} />{/if}
          </td>
        </tr>
      </tbody>
    {/each}
  </table>
{/if}

<style>
  table {
    line-height: 1.1;
    table-layout: fixed;
  }
  td {
    vertical-align: top;
  }
  .ruled [scope='rowgroup'] {
    padding-bottom: 0;
    font-weight: 500;
    border: 0;
  }
</style>
