<script lang="ts">
  import type { ArmyList } from '../api/types';
  import { armyLabel } from './own';

  interface Props {
    armies: ArmyList[];
    value: string;
    label?: string;
    onchoose?: (army: string) => void;
  }

  let { armies, value = $bindable(), label = 'Army', onchoose }: Props = $props();
</script>

<label class="field">
  <span class="small soft">{label}</span>
  <select bind:value={() => value, (army: string) => (onchoose ? onchoose(army) : (value = army))}>
    {#each armies as list (list.id)}<option value={list.id}>{armyLabel(list, armies)}</option>{/each}
  </select>
</label>
