<!-- @component The table to scale, on a grid of feet, with its ground and each unit by its letter. Reserves are dashed. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import { lengths } from '../../ui/lengths.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { letterOf } from '../words';
  import { boxOf, outlinePath, type Point } from '../map/geometry';

  let { battle }: { battle: BattleScene } = $props();
  const campaign = useCampaign();
  const { width, depth } = $derived(battle.table);
  const late = $derived((battle.reserves ?? []).flatMap(({ side, units }) => units.map((unit) => ({ ...unit, side }))));
  /** The battle's y runs up the table. */
  const down = ([x, y]: Point): Point => [x, depth - y];
  /** A letter stands behind its unit, or on the table's side of a reserve at the edge. */
  function letterOffset([x, y]: Point): Point {
    if (x < 2 || x > width - 2) return [x < 2 ? 2.2 : -2.2, 0];
    const isAtEdge = y < 2 || y > depth - 2;
    return [0, y > depth / 2 !== isAtEdge ? 2.2 : -2.2];
  }
  const feet = (length: number) => Array.from({ length: Math.floor(length / 12) + 1 }, (_, foot) => foot * 12);
  const WASHES: Record<string, string> = {
    hill: '#e0cd9a',
    wood: '#b5c497',
    river: '#a9c8d6',
    marsh: '#c2d3c4',
    ford: '#d6e3e2',
  };
</script>

<svg
  viewBox="-6 -1 {width + 9} {depth + 4.5}"
  role="img"
  aria-label="The table, {lengths.show(width)} by {lengths.show(depth)}, with its ground and units"
>
  <rect {width} height={depth} fill="#f6f2dc" stroke="#2b1d12" stroke-width="0.25" />
  {#each battle.ground as { id, kind, outline } (id)}
    <path d={outlinePath(outline.map(down))} fill={WASHES[kind] ?? '#d9d0bd'} stroke="#5c4830" stroke-width="0.15" />
  {/each}
  {#each feet(width) as x (x)}<path class="grid" d="M{x} 0V{depth}" /><text {x} y={depth + 1.9}>
      {lengths.show(x)}
    </text>{/each}
  {#each feet(depth) as y (y)}<path class="grid" d="M0 {depth - y}H{width}" /><text x="-3" y={depth - y}>
      {lengths.show(y)}
    </text>{/each}
  {#each battle.ground as { id, kind, outline } (id)}
    {const { left, top, right, bottom } = $derived(boxOf(outline.map(down)))}
    <text class="ground" x={(left + right) / 2} y={(top + bottom) / 2}>{kind}</text>
  {/each}
  {#each [...battle.units, ...late] as { id, side, index, corners, centre } (id)}
    {const [x, y] = $derived(down(centre))}
    <path
      d={outlinePath(corners.map(down))}
      class={{ late: late.some((unit) => unit.id === id) }}
      fill={campaign.realm.arms(side).deep}
      stroke="#fff"
      stroke-width="0.15"
    />
    {const [across, along] = $derived(letterOffset([x, y]))}
    <text class="unit" x={x + across} y={y + along}>{letterOf(index)}</text>
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 100%;
    max-height: 25rem;
  }
  text {
    font-size: 1.5px;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .ground {
    font-style: italic;
  }
  .unit {
    font-weight: 700;
  }
  .late {
    fill-opacity: 0.35;
    stroke: var(--ink);
    stroke-dasharray: 0.5 0.3;
  }
  .grid {
    stroke: #5c4830;
    stroke-width: 0.08;
    stroke-dasharray: 0.5 0.5;
  }
</style>
