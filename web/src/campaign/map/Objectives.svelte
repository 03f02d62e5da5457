<!-- @component C41: the way that an army has yet to go, for the viewer's own and for one that he points at. -->
<script lang="ts">
  import { useCampaign } from '../state/campaign.svelte';
  import type { Arrangement } from './arrange';
  import { flowingPath, type Point } from './geometry';

  let { arrangement, zoom }: { arrangement: Arrangement; zoom: number } = $props();
  const campaign = useCampaign();
  const { realm, selection } = $derived(campaign);

  const ways = $derived(
    arrangement.banners.flatMap(({ army: { id, house, objective, besieging }, at }) => {
      const isShown = house === realm.own?.id || [selection.picked?.id, selection.pointed?.id].includes(id);
      if (!objective || besieging || !isShown) return [];
      const areas = objective.fortress ? objective.route.slice(0, -1) : objective.route;
      const stops = [...areas.map((area) => realm.area(area)?.label), realm.fortress(objective.fortress)?.at];
      const points = stops.flatMap((stop): Point[] => (stop ? [[stop[0] * zoom, stop[1] * zoom]] : []));
      const end = points.at(-1);
      return end ? [{ id, end, path: flowingPath([at, ...points, end]), colour: realm.arms(house).deep }] : [];
    }),
  );
</script>

<svg aria-hidden="true">
  {#each ways as { id, end, path, colour } (id)}
    <g class="objective" stroke={colour}>
      <path class="bed" d={path} />
      <path class="road" d={path} />
      <circle cx={end[0]} cy={end[1]} r={20 * arrangement.scale} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .bed {
    stroke: rgb(251 245 228 / 85%);
    stroke-width: 8;
  }
  .road {
    stroke-width: 5;
    stroke-dasharray: 0.1 9;
  }
</style>
