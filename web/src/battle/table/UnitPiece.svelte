<script lang="ts">
  import { BASE_DEPTH, BASE_WIDTH, MM, turnBetween, type Lens } from '../geometry';
  import { spoken } from '../troops';
  import type { Unit } from '../types';
  import Bases from './Bases.svelte';
  import type { Look } from './look';

  interface Props {
    unit: Unit;
    side: string;
    colour: string;
    lens: Lens;
    k: number;
    look: Look;
  }

  let { unit, side, colour, lens, k, look }: Props = $props();

  // The angle runs on past a full turn, so that a unit never swings the long way round.
  let swung = 0;
  const angle = $derived((swung += turnBetween(swung, lens.angle(unit.facing))));
  const [x, y] = $derived(lens.at(unit.centre));

  function around(pixels: number) {
    const [width, height] = [unit.width * BASE_WIDTH + (2 * pixels) / k, unit.ranks * BASE_DEPTH + (2 * pixels) / k];
    return { x: -width / 2, y: -height / 2, width, height, rx: pixels / k };
  }
</script>

<g
  role="button"
  tabindex="0"
  aria-label="{spoken(unit)} ({side})"
  aria-pressed={!!look.isSelected}
  data-piece={unit.id}
  data-grab={look.canDrag || undefined}
  class={{ fleeing: unit.fleeing }}
  style:transform="translate({x}px, {y}px) rotate({angle}deg)"
>
  <rect class="halo" {...around(7)} stroke-width={2.5 / k} />
  <rect {...around(1.5)} fill="#3d2810" opacity="0.4" />
  {#if look.isSelected}
    <rect {...around(4)} fill="#fff" stroke="#1d130b" stroke-width={1 / k} />
  {:else if look.isAimedAt}
    <rect {...around(2.5)} fill="#ff7a4d" stroke="#1d130b" stroke-width={0.7 / k} />
  {:else if look.isReady}
    <rect {...around(3)} fill="var(--lit)" stroke="#4a3608" stroke-width={0.7 / k} />
  {/if}
  {#if unit.heading != null}
    <path
      transform="rotate({unit.heading - unit.facing})"
      d="M-.9-1.7 0-2.4l.9.7M-.9-2.3 0-3l.9.7"
      fill="none"
      stroke="#fff"
      stroke-width="0.16"
    />{/if}
  <rect class="body" {...around(0)} fill="transparent" />
  <g class="bases" transform="scale({MM})"><Bases {unit} {colour} /></g>
</g>

<style>
  [role='button'] {
    pointer-events: none;
    cursor: pointer;
    outline: none;
    transition: transform var(--glide) ease-in-out;
  }
  /* Only its bases take a press, so that no rim hides a neighbour. */
  .body {
    pointer-events: auto;
  }
  [data-grab] {
    cursor: move;
  }
  .halo {
    fill: transparent;
  }
  [role='button']:hover .halo {
    fill: rgb(255 255 255 / 25%);
  }
  :focus-visible > .halo {
    stroke: #10204a;
  }
  .fleeing .bases {
    opacity: 0.6;
  }
</style>
