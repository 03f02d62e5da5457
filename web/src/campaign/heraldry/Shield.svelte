<!-- @component A house's coat of arms, `size` pixels wide. -->
<script lang="ts">
  import Shield from '../../ui/Shield.svelte';
  import { armsOf } from './arms';

  let { house, seat, size = 22 }: { house: string; seat: number; size?: number } = $props();
</script>

<Shield arms={armsOf(house, seat)} width={size} height={size * 1.16} />
