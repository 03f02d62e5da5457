<!-- @component C44: what sets a house apart. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';

  let { house }: { house: SceneHouse } = $props();
</script>

{#if house.strength}<p class="small"><b>{house.strength.name}.</b> {house.strength.does}</p>{/if}

<style>
  p {
    padding: 0.2rem 0.5rem;
    line-height: 1.15;
    border-left: 3px solid var(--gilt);
  }
</style>
