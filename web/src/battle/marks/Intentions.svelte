<!-- What is being thought out: the ghost and its handle, a line's advance, a charge or shot, and the ruler. -->
<script lang="ts">
  import Turn from '~icons/game-icons/clockwise-rotation';
  import { lengths } from '../../ui/lengths.svelte';
  import { kindOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { GHOST, HANDLE } from '../command/hand';
  import { BASE_DEPTH, BASE_WIDTH, between, MM, type Lens } from '../geometry';
  import Bases from '../table/Bases.svelte';
  import { isUnit } from '../types';
  import Arrow from './Arrow.svelte';

  let { command, lens, k }: { command: Command; lens: Lens; k: number } = $props();
  const { mover, piece, ghost, march, ruler } = $derived(command);
  const unit = $derived(piece && isUnit(piece) ? piece : undefined);
  const action = $derived(command.eyed);
  const target = $derived(command.scene.units.find(({ id }) => id === action?.target));
  const edge = $derived(mover.objection && !mover.isSettled ? '#e02a12' : '#fff');
</script>

<g stroke-width={2 / k} stroke-linejoin="round">
  {#each march?.moves ?? [] as move (move.unit)}
    <polygon points={lens.points(move.corners)} class="outline" stroke-dasharray="{5 / k} {3 / k}" />
    {const from = $derived(command.scene.units.find(({ id }) => id === move.unit)?.centre)}
    {#if from}<Arrow {from} to={between(move.corners[0], move.corners[2])} colour="#fffbe8" {lens} {k} />{/if}
  {/each}

  {#if action?.corners}<polygon
      points={lens.points(action.corners)}
      class="outline"
      stroke-dasharray="{5 / k} {3 / k}"
    />{/if}
  {#if action && target && ghost}
    <Arrow
      from={ghost.place.at}
      to={action.corners ? between(action.corners[0], action.corners[2]) : target.centre}
      colour={kindOf(action) === 'charge' ? '#8f1a10' : '#1d130b'}
      weight={3.5}
      isDotted={kindOf(action) === 'shoot'}
      {lens}
      {k}
    />
  {/if}

  {#if ghost && piece && command.canMove(piece) && !ruler.isOut}
    {const width = $derived(ghost.width ?? 1)}
    {const [across, down] = $derived([width * BASE_WIDTH, Math.ceil((unit?.bases ?? 1) / width) * BASE_DEPTH])}
    {#if mover.ghost}
      <Arrow
        from={isUnit(piece) ? piece.centre : (piece.at ?? ghost.place.at)}
        to={ghost.place.at}
        colour="#fffbe8"
        {lens}
        {k}
      />
      {#if mover.objection && mover.isHeld && mover.choice?.corners.length}
        <polygon points={lens.points(mover.choice.corners)} class="outline" stroke-dasharray="{5 / k} {3 / k}" />
      {/if}
    {/if}
    <g transform={lens.place(ghost.place)}>
      {#if mover.ghost}
        <g class="grip" data-piece={GHOST} data-grab>
          {#if unit}
            <rect
              x={-across / 2 - 3 / k}
              y={-down / 2 - 3 / k}
              width={across + 6 / k}
              height={down + 6 / k}
              rx={3 / k}
              class="outline"
              style:stroke={edge}
            />
            {#if unit.width === width}
              <g transform="scale({MM})" opacity="0.8">
                <Bases {unit} colour={command.game.armsOf(unit.side).deep} />
              </g>
            {/if}
          {:else}
            <circle r={13 / k} class="outline" style:stroke={edge} />
          {/if}
        </g>
      {/if}
      {#if unit && !command.target}
        <g transform="translate(0 {-down / 2}) scale({1 / k})" stroke-width="1.5">
          <path d="M0-5V-20" stroke="#fff" />
          <g class="grip" data-piece={HANDLE} data-grab data-drag-only transform="translate(0 -30)">
            <circle r="17" fill="transparent" />
            <circle r="10" fill="#fbf5e4" stroke="#2b1d12" />
            <Turn x="-7" y="-7" width="14" height="14" color="#2b1d12" />
          </g>
        </g>
      {/if}
    </g>
  {/if}

  {#if ruler.line}
    {const { from, to, length } = $derived(ruler.line)}
    <polyline points={lens.points([from, to])} stroke="#1d130b" stroke-width={7 / k} stroke-linecap="round" />
    <polyline points={lens.points([from, to])} stroke="#ffe27a" stroke-width={4 / k} stroke-dasharray="1 1" />
    <g transform={lens.pin(between(from, to), k)}>
      <rect x="-36" y="-30" width="72" height="22" rx="3" fill="#2a1c13" />
      <text y="-13">{lengths.show(length)}</text>
    </g>
  {/if}
</g>

<style>
  .outline {
    fill: rgb(255 255 255 / 35%);
    stroke: #fff;
  }
  .grip {
    pointer-events: auto;
    cursor: move;
  }
  text {
    font: 700 17px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    fill: #ffe27a;
  }
</style>
