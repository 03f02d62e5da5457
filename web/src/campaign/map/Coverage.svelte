<!-- @component C34: a sketch of the house's lands, with the fiefs that a reserve would cover lit. -->
<script lang="ts">
  import { useCampaign } from '../state/campaign.svelte';
  import { boxOf, outlinePath } from './geometry';
  import TownMark from './TownMark.svelte';

  let { house, at, covers }: { house: string; at: string; covers: string[] } = $props();
  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const fiefs = $derived(realm.fiefs(house));
  const covered = $derived(fiefs.filter(({ id }) => covers.includes(id)));
  const { left, top, right, bottom } = $derived(boxOf(fiefs.map((fief) => fief.at)));
  /** The map's units to a pixel of a sketch that is about 300 by 160. */
  const unit = $derived(Math.max((right - left) / 230, (bottom - top) / 110, 1));
</script>

<svg
  viewBox="{(left + right) / 2 - 150 * unit} {(top + bottom) / 2 - 80 * unit} {300 * unit} {160 * unit}"
  role="img"
  aria-label="It would cover {covered.length} of your {fiefs.length} fiefs"
>
  {#each realm.atlas.areas as { id, outline } (id)}
    <path class={['area', { covered: covered.some(({ area }) => area === id) }]} d={outlinePath(outline)} />
  {/each}
  {#each fiefs as fief (fief.id)}
    <g transform="translate({fief.at.join(' ')}) scale({unit * 0.7})" opacity={covered.includes(fief) ? 1 : 0.6}>
      {#if covered.includes(fief)}<circle r="17" cy="-7" class={{ home: fief.id === at }} />{/if}
      <TownMark kind={fief.kind} roof={realm.arms(house).colour} />
    </g>
  {/each}
  {#each fiefs.filter(({ id }) => !realm.chiefOf(id)) as fief (fief.id)}
    <text transform="translate({fief.at.join(' ')}) scale({unit})" y="16">{fief.name}</text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-height: 12rem;
    background: #d9c595;
    border: 1px solid var(--rule);
  }
  .area {
    fill: var(--parchment-deep);
    stroke: var(--rule);
    vector-effect: non-scaling-stroke;
  }
  .covered {
    fill: var(--vellum);
  }
  circle {
    fill: var(--lit);
    stroke: #8a5c06;
  }
  .home {
    stroke: var(--ink);
    stroke-width: 3;
  }
  text {
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
    paint-order: stroke;
    stroke: var(--vellum);
    stroke-width: 2.5;
  }
</style>
