<!-- @component A costly order and the better one, each as a way across the map or a ring, with its name. -->
<script lang="ts" module>
  import type { ShownOrder } from '../../api/types';
  import type { Realm } from '../realm';
  import type { Point } from './geometry';

  /** Where an order's army stands, and where the order is aimed. Either may be missing. */
  export function placesOf(realm: Realm, { army, area, fortress, structured }: ShownOrder): Point[] {
    const aim = structured.type === 'march' ? undefined : realm.fortress(fortress)?.at;
    const from = army ? realm.locate({ kind: 'army', id: army })?.at : undefined;
    return [from, aim ?? realm.area(area)?.label].filter((at) => at !== undefined);
  }
</script>

<script lang="ts">
  import type { ReviewedOrder } from '../../api/types';
  import { INKS } from '../../review/reviewer.svelte';
  import { linePath } from './geometry';

  let { realm, mistake, zoom }: { realm: Realm; mistake: ReviewedOrder; zoom: number } = $props();
</script>

<svg aria-hidden="true">
  {#each ['given', 'better'] as const as which (which)}
    {const points = $derived(placesOf(realm, mistake[which]).map(([x, y]): Point => [x * zoom, y * zoom]))}
    {const end = $derived(points.at(-1))}
    {#if end}
      <g stroke={INKS[which]} data-testid="{which}-order">
        <path class="bed" d={linePath(points)} />
        <path d={linePath(points)} />
        <circle cx={end[0]} cy={end[1]} r={which === 'given' ? 18 : 24} />
        <text x={end[0]} y={end[1] + (which === 'given' ? 42 : -30)} fill={INKS[which]}>
          {which === 'given' ? 'Given' : 'Better'}
        </text>
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke-width: 3.5;
    stroke-linecap: round;
  }
  .bed {
    stroke: #fbf5e4;
    stroke-width: 7;
  }
  text {
    font-size: 17px;
    font-weight: 700;
    stroke: #fbf5e4;
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
