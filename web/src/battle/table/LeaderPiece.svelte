<!-- A leader is a point, marked by his shield. With a unit he stands at its right hand. -->
<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import type { Arms } from '../../ui/arms';
  import Shield from '../../ui/Shield.svelte';
  import { capital } from '../../ui/words';
  import { ahead, along, BASE_WIDTH, distance, type Lens, type Point } from '../geometry';
  import type { Leader, Unit } from '../types';
  import type { Look } from './look';

  interface Props {
    leader: Leader;
    at: Point;
    units: Unit[];
    arms: Arms;
    lens: Lens;
    k: number;
    look: Look;
  }

  let { leader, at, units, arms, lens, k, look }: Props = $props();
  /** In pixels: his marker's radius at full size, and what it leaves free round a unit's centre for picking that unit. */
  const RADIUS = 14;
  const CLEAR = 4;
  const unit = $derived(units.find(({ id }) => id === leader.unit));
  const size = $derived(Math.max(0.55, Math.min(1.6, k / (unit ? 25 : 17))));
  const spot = $derived.by(() => {
    const aside = (RADIUS * size + CLEAR) / k;
    if (unit) return along(unit.centre, ahead(unit.facing + 90), Math.max(aside, ((unit.width - 1) * BASE_WIDTH) / 2));
    const under = units.find(({ centre }) => distance(centre, at) < aside / 2);
    return under ? along(under.centre, ahead(under.facing - 90), aside) : at;
  });
  const [x, y] = $derived(lens.at(spot));
  const touch = $derived(Math.min(RADIUS * size, ...units.map(({ centre }) => distance(centre, spot) * k - CLEAR)));
</script>

<g
  role="button"
  tabindex="0"
  aria-label="{capital(leader.name)}, {leader.rank}{unit ? `, with the ${unit.name}` : ''}"
  aria-pressed={!!look.isSelected}
  data-piece={leader.id}
  data-grab={look.canDrag || undefined}
  style:transform="translate({x}px, {y}px)"
>
  <circle r={Math.max(0, touch) / k} fill="transparent" />
  <g transform="scale({size / k})" pointer-events="none">
    <circle class="rim" r={RADIUS} fill={look.isSelected ? '#fff' : look.isReady ? 'var(--lit)' : '#d9cba4'} />
    <Shield {arms} x="-9" y="-9.5" width="18" height="21" />
    {#if leader.rank === 'general'}
      <Crown
        x="-10"
        y="-27"
        width="20"
        height="20"
        color="#ffd24d"
        stroke="#1d130b"
        stroke-width="36"
        paint-order="stroke"
      />
    {/if}
  </g>
</g>

<style>
  [role='button'] {
    cursor: pointer;
    outline: none;
    transition: transform var(--glide) ease-in-out;
  }
  .rim {
    stroke: #1d130b;
    stroke-width: 1.3;
  }
  :focus-visible .rim {
    stroke: #10204a;
    stroke-width: 5;
  }
</style>
