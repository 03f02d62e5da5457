<!-- The label behind a unit: its troop type, as much of its name as fits, and a token for each state. -->
<script lang="ts">
  import Cracked from '~icons/game-icons/cracked-shield';
  import Chains from '~icons/game-icons/crossed-chains';
  import Swords from '~icons/game-icons/crossed-swords';
  import Drop from '~icons/game-icons/drop';
  import Run from '~icons/game-icons/run';
  import Hands from '~icons/game-icons/shaking-hands';
  import { widthOf } from '../../ui/measure';
  import { ahead, along, BASE_DEPTH, BASE_WIDTH, distance, isInside, type Lens } from '../geometry';
  import { shortName, troopIcon } from '../troops';
  import type { Unit } from '../types';
  import type { Look } from './look';

  interface Props {
    unit: Unit;
    others: Unit[];
    colour: string;
    /** One side's labels are round and the other's square, so that colour alone need not tell them apart. */
    isRound: boolean;
    lens: Lens;
    k: number;
    look: Look;
  }

  let { unit, others, colour, isRound, lens, k, look }: Props = $props();
  const [TYPE, TOKEN] = [13, 16];

  const Troop = $derived(troopIcon(unit.profile));
  const tokens = $derived([
    ...(unit.fleeing ? [{ icon: Run, fill: '#fff', ink: '#1d130b' }] : []),
    ...(unit.engaged ? [{ icon: Swords, fill: '#1d130b', ink: '#fff' }] : []),
    ...(unit.supporting ? [{ icon: Hands, fill: '#2c5f2d', ink: '#fff' }] : []),
    ...(unit.dangers?.pinned ? [{ icon: Chains, fill: '#4a2358', ink: '#fff' }] : []),
    ...(unit.small ? [{ icon: Cracked, fill: '#f6edd4', ink: '#6b4a12' }] : []),
    ...(unit.wounds ? [{ icon: Drop, fill: '#fff', ink: '#c01810' }] : []),
  ]);
  const extra = $derived((tokens.length + (look.roll ? 1 : 0)) * TOKEN);
  const forward = $derived(ahead(unit.facing));
  const size = $derived(Math.max(0.72, Math.min(1.2, 0.62 + k / 60)));
  const room = $derived(((unit.width * BASE_WIDTH + 1.2) * k) / size - 26 - extra);
  const at = $derived(along(unit.centre, forward, -(unit.ranks * BASE_DEPTH) / 2 - (11.5 * size) / k));

  /** A name gives way to troops that stand close behind. */
  function fits(text: string): boolean {
    const half = ((widthOf(text, TYPE) + 26 + extra) * size) / k / 2;
    const spots = [-1, -0.5, 0, 0.5, 1].map((share) => along(at, ahead(unit.facing + 90), half * share));
    return widthOf(text, TYPE) <= room && !near.some((other) => spots.some((spot) => isInside(spot, other.corners)));
  }

  const near = $derived(others.filter((other) => other !== unit && distance(other.centre, at) < 10));
  const otherNames = $derived(others.filter((other) => other !== unit).map(({ name }) => name));
  const name = $derived(k < 9 ? '' : shortName(unit.name, otherNames, fits));
  const plate = $derived(name ? widthOf(name, TYPE) + 26 : 17);
  const [x, y] = $derived(lens.at(at));
  /** Along the unit's rear edge, and never upside down. */
  const slant = $derived(((lens.angle(unit.facing) + 90) % 180) - 90);
</script>

<g class="tag" style:transform="translate({x}px, {y}px)" aria-hidden="true">
  <g transform="rotate({slant}) scale({size / k}) translate({-(plate + extra) / 2} 0)">
    <rect
      y="-8.5"
      width={plate}
      height="17"
      rx={isRound ? 8.5 : 1.5}
      fill={look.isReady ? 'var(--lit)' : '#f6edd4'}
      stroke={colour}
      stroke-width="1.2"
    />
    <rect y="-8.5" width="17" height="17" rx={isRound ? 8.5 : 1.5} fill={colour} />
    <Troop x="2" y="-6.5" width="13" height="13" color="#fff" />
    {#if name}<text x={plate / 2 + 8} y="3.8">{name}</text>{/if}
    {#each tokens as token, place (place)}
      <g transform="translate({plate + (place + 0.5) * TOKEN} 0) rotate({-slant})">
        <circle r="7.5" fill={token.fill} stroke="#1d130b" />
        <token.icon x="-5.5" y="-5.5" width="11" height="11" color={token.ink} />
      </g>
    {/each}
    {#if look.roll}
      <g transform="translate({plate + extra - TOKEN / 2} 0) rotate({-slant})">
        <path d="M0-9 8-4.5v9L0 9l-8-4.5v-9z" fill={look.roll === 1 ? '#ffb199' : '#fffaf0'} stroke="#1d130b" />
        <text class="score" y="4">{look.roll}</text>
      </g>
    {/if}
  </g>
</g>

<style>
  .tag {
    pointer-events: none;
    transition: transform var(--glide) ease-in-out;
  }
  text {
    font: 13px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    fill: var(--ink);
  }
  .score {
    font-weight: 700;
  }
</style>
