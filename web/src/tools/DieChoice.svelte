<script lang="ts">
  import type { Die } from '../api/types';

  let { value = $bindable(), label }: { value: Die; label: string } = $props();
  const DICE: Die[] = ['d4', 'd6', 'd8', 'd10', 'd12'];
</script>

<label class="field">
  <span class="small soft">{label}</span>
  <select bind:value>
    {#each DICE as die (die)}<option value={die}>{die.toUpperCase()}</option>{/each}
  </select>
</label>
