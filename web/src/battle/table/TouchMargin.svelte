<!-- The ground round a unit, and under its label, in which a finger still picks it. It lies below every unit. -->
<script lang="ts">
  import { BASE_DEPTH, BASE_WIDTH, type Lens } from '../geometry';
  import type { Unit } from '../types';
  import type { Look } from './look';

  let { unit, lens, k, look }: { unit: Unit; lens: Lens; k: number; look: Look } = $props();
  /** In pixels. */
  const MARGIN = 7;
  const LABEL = 14;
  const width = $derived(unit.width * BASE_WIDTH + (2 * MARGIN) / k);
  const height = $derived(unit.ranks * BASE_DEPTH + (2 * MARGIN) / k);
</script>

<rect
  x={-width / 2}
  y={-height / 2}
  {width}
  height={height + LABEL / k}
  transform={lens.place({ at: unit.centre, facing: unit.facing })}
  fill="transparent"
  cursor="pointer"
  data-piece={unit.id}
  data-grab={look.canDrag || undefined}
/>
