<script lang="ts">
  import Cited from '../rules/Cited.svelte';

  let { checked = $bindable() }: { checked: boolean | undefined } = $props();
</script>

<label class="tick">
  <input type="checkbox" bind:checked /><span>
    <Cited text="The full game, with size, shock and pikes (B31, B32, B33)" />
  </span>
</label>
