<!-- @component The planner's route, with the month in which each area is reached and the chance at each crossing. -->
<script lang="ts">
  import type { CampaignPlan } from '../../api/types';
  import { percent } from '../../ui/words';
  import type { Realm } from '../realm';
  import { odds, seasonOf, shortMonth } from '../words';
  import type { Arrangement } from './arrange';
  import { distance, flowingPath, type Point } from './geometry';

  interface Props {
    realm: Realm;
    plan: CampaignPlan;
    goal: Point;
    arrangement: Arrangement;
    zoom: number;
  }
  let { realm, plan, goal, arrangement, zoom }: Props = $props();
  const px = ([x, y]: Point): Point => [x * zoom, y * zoom];

  const legs = $derived.by(() => {
    let from = realm.army(plan.army)?.area ?? '';
    return plan.route.map((leg) => {
      const border = realm.atlas.borders.find(({ between }) => between.includes(from) && between.includes(leg.area));
      const bridge = leg.port ? undefined : border?.crossing?.at;
      const heart = realm.area(leg.area)?.label ?? goal;
      const at = arrangement.signposts.get(leg.area) ?? px([heart[0], heart[1] + 24 / zoom]);
      from = leg.area;
      return { ...leg, at, bridge: bridge && px(bridge) };
    });
  });
  const path = $derived.by(() => {
    const start = arrangement.banners.find(({ army }) => army.id === plan.army)?.at ?? px(goal);
    const stops = legs.flatMap(({ at, bridge }) => [...(bridge ? [bridge] : []), at, at]);
    const last = stops.at(-1) ?? start;
    const isBeyond = plan.goal !== plan.area || distance(last, px(goal)) > 60;
    return flowingPath([start, ...stops, ...(isBeyond ? [px(goal)] : [])]);
  });
</script>

<svg aria-hidden="true">
  <path class="bed" d={path} />
  <path class="road" d={path} />
</svg>
{#each legs as { area, at, month, crossing, bridge } (area)}
  <b
    class={seasonOf(month)}
    aria-hidden="true"
    style:left="{at[0]}px"
    style:top="{at[1] - (arrangement.signposts.has(area) ? 24 : 0)}px"
  >
    {month ? shortMonth(month) : 'Too late'}
  </b>
  {#if crossing && bridge}
    <b aria-hidden="true" style:left="{bridge[0]}px" style:top="{bridge[1]}px">{percent(odds(crossing.chance))}</b>
  {/if}
{/each}

<style>
  svg,
  b {
    position: absolute;
    pointer-events: none;
  }
  svg {
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bed {
    stroke: rgb(251 245 228 / 90%);
    stroke-width: 8;
  }
  .road {
    stroke: #7d1a17;
    stroke-width: 4;
    stroke-dasharray: 7 8;
  }
  b {
    z-index: 3;
    padding: 1px 7px;
    font-size: 14px;
    line-height: 1.2;
    color: #fff;
    white-space: nowrap;
    background: var(--oak);
    border: 1.5px solid var(--vellum);
    border-radius: 10px;
    box-shadow: var(--lift);
    translate: -50% -50%;
  }
  .campaigning {
    background: var(--vert);
  }
  .extended {
    background: #8f3512;
    border-radius: 2px;
  }
</style>
