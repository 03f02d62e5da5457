<!-- @component A house's shield and name. -->
<script lang="ts">
  import { useDesk } from './desk.svelte';
  import Shield from './heraldry/Shield.svelte';

  let { house, size = 16 }: { house: string; size?: number } = $props();
  const desk = useDesk();
</script>

<span><Shield {house} seat={desk.realm.seat(house)} {size} />{desk.realm.house(house)?.name}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
    vertical-align: bottom;
  }
</style>
