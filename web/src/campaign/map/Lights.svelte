<!-- @component The light on what can be done and on what is pointed at, with what a reserve covers and what falls together. -->
<script lang="ts">
  import { useCampaign } from '../state/campaign.svelte';
  import type { Place } from '../realm';
  import type { Arrangement } from './arrange';
  import { outlinePath, type Point } from './geometry';
  import { TOWNS } from './towns';

  let { arrangement, zoom }: { arrangement: Arrangement; zoom: number } = $props();
  const campaign = useCampaign();
  const id = $props.id();

  const outline = (area: string) =>
    outlinePath(campaign.realm.area(area)?.outline.map(([x, y]): Point => [x * zoom, y * zoom]) ?? []);
  const marked = $derived(
    [campaign.selection.picked, campaign.selection.pointed].filter((place): place is Place => place !== undefined),
  );
  const isMarked = (kind: Place['kind'], id: string) => marked.some((place) => place.kind === kind && place.id === id);
  const { realm, selection } = $derived(campaign);
  const px = ([x, y]: Point): Point => [x * zoom, y * zoom];
  const armies = $derived(realm.scene.armies.filter((army) => isMarked('army', army.id) || army === selection.army));
  const covered = $derived(armies.flatMap(({ covers }) => covers));
  const ties = $derived(
    realm.scene.dependents
      .filter(({ fortress, chief }) => isMarked('fortress', fortress) || isMarked('fortress', chief))
      .map(({ fortress, chief }) =>
        [fortress, chief].map((place) => px(realm.fortress(place)?.at ?? [0, 0]).join(' ')),
      ),
  );
</script>

<svg aria-hidden="true">
  {#each campaign.choices.marches as [area], index (area)}
    <clipPath id="{id}-{index}"><path d={outline(area)} /></clipPath>
    <path class="open" d={outline(area)} clip-path="url(#{id}-{index})" />
    <path class="edge" d={outline(area)} />
  {/each}
  {#each campaign.realm.scene.plundered as area (area)}
    <path class="burnt" d={outline(area)} />
  {/each}
  {#each campaign.realm.atlas.areas.filter((area) => isMarked('area', area.id)) as area (area.id)}
    <path class="marked" d={outline(area.id)} />
  {/each}
  {#each ties as [from, to] (from)}<path class="tie" d="M{from}L{to}" />{/each}
  {#each arrangement.towns as { fortress, at } (fortress.id)}
    {const isLit = $derived(campaign.choices.isLit({ kind: 'fortress', id: fortress.id }))}
    {#if covered.includes(fortress.id)}
      <circle class="covered" cx={at[0]} cy={at[1]} r={(TOWNS[fortress.kind].width / 2 + 14) * arrangement.scale} />
    {/if}
    {#if isLit || isMarked('fortress', fortress.id)}
      <circle
        class={isLit ? 'halo' : 'marked'}
        cx={at[0]}
        cy={at[1]}
        r={(TOWNS[fortress.kind].width / 2 + 10) * arrangement.scale}
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
    stroke-linejoin: round;
  }
  .open {
    fill: rgb(255 253 240 / 22%);
    stroke: rgb(255 253 235 / 62%);
    stroke-width: 9;
  }
  .edge {
    fill: none;
    stroke: #4a3208;
    stroke-width: 1.6;
    stroke-dasharray: 6 4;
  }
  .burnt {
    fill: rgb(50 35 25 / 16%);
  }
  .marked {
    fill: rgb(255 255 255 / 18%);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .tie {
    stroke: var(--ink);
    stroke-width: 2.2;
    stroke-dasharray: 1 5;
    stroke-linecap: round;
  }
  .covered {
    fill: rgb(255 255 255 / 55%);
    stroke: var(--azure);
    stroke-width: 2;
    stroke-dasharray: 5 3;
  }
  .halo {
    fill: rgb(255 226 122 / 80%);
    stroke: #8a5c06;
    stroke-width: 1.5;
  }
</style>
