<!-- @component The planner's route, with the month in which each area is reached and the chance at each crossing. -->
<script lang="ts">
  import type { CampaignPlan } from '../../api/types';
  import { percent } from '../../ui/words';
  import type { Realm } from '../realm';
  import { figure, odds, seasonOf, shortMonth } from '../words';
  import type { Arrangement } from './arrange';
  import { distance, flowingPath, type Point } from './geometry';

  interface Props {
    realm: Realm;
    plan: CampaignPlan;
    goal: Point;
    /** Whether the goal is a whole area. */
    isArea: boolean;
    paysTolls: boolean;
    arrangement: Arrangement;
    zoom: number;
  }
  let { realm, plan, goal, isArea, paysTolls, arrangement, zoom }: Props = $props();
  const px = ([x, y]: Point): Point => [x * zoom, y * zoom];

  const legs = $derived.by(() => {
    let from = realm.army(plan.army)?.area ?? '';
    return plan.route.map((leg) => {
      const border = realm.atlas.borders.find(({ between }) => between.includes(from) && between.includes(leg.area));
      const bridge = leg.port ? undefined : border?.crossing?.at;
      const [x, y] = px(realm.area(leg.area)?.label ?? goal);
      const signpost = arrangement.signposts.get(leg.area);
      const isLast = leg.area === plan.area && !(isArea && signpost);
      const at: Point = isLast ? px(goal) : (signpost ?? [x, y + 24]);
      from = leg.area;
      // The month stands clear of a token or a fortress.
      const lift = isLast || signpost ? 25 : 0;
      return { ...leg, at, lift, bridge: bridge && px(bridge) };
    });
  });
  /** Whether a crossing's label here would hide no month, token or fortress. If it would, it joins its month's. */
  const hasRoom = (mark: Point) =>
    legs.every(({ at, lift }) => {
      const isOnMonth = Math.abs(mark[0] - at[0]) < 70 && Math.abs(mark[1] - (at[1] - lift)) < 24;
      return !isOnMonth && distance(mark, at) >= 45;
    });
  const path = $derived.by(() => {
    const start = arrangement.banners.find(({ army }) => army.id === plan.army)?.at ?? px(goal);
    return flowingPath([start, ...legs.flatMap(({ at, bridge }) => (bridge ? [bridge, bridge, at] : [at, at]))]);
  });
</script>

<svg class="route" aria-hidden="true">
  <path class="bed" d={path} />
  <path class="road" d={path} />
</svg>
{#each legs as { area, at, lift, month, crossing, bridge } (area)}
  {const mark = $derived(bridge && hasRoom(bridge) ? bridge : undefined)}
  {const chance = $derived(
    crossing?.sure_toll ? (paysTolls ? `toll ${figure(crossing.sure_toll)}` : percent(odds(crossing.chance))) : '',
  )}
  <b class={seasonOf(month)} aria-hidden="true" style:left="{at[0]}px" style:top="{at[1] - lift}px">
    {month ? shortMonth(month) : 'Too late'}{chance && !mark ? `, ${chance}` : ''}
  </b>
  {#if chance && mark}<b aria-hidden="true" style:left="{mark[0]}px" style:top="{mark[1]}px">{chance}</b>{/if}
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
