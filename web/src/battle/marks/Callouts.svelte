<!-- The buttons that stand on the table: the odds on each target, and the one that confirms a move. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import type { Box } from '../../ui/PanZoom.svelte';
  import { capital } from '../../ui/words';
  import { actionIcon, kindOf, oddsOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { opensFlank, warningsOf } from '../dangers';
  import { boxOf, type Point } from '../geometry';
  import { isUnit } from '../types';
  import { placeBeside } from './placing';

  let { command, toSurface }: { command: Command; toSurface: (point: Point) => Point } = $props();
  let [width, height] = $state([0, 0]);
  let size = $state({ width: 0, height: 0 });
  const { mover, march, piece, scene } = $derived(command);
  const within = (value: number, most: number) => Math.max(4, Math.min(value, most - 4));
  const middleOf = (box: Box): Point => [box.x + box.width / 2, box.y + box.height / 2];
  const screenBox = (points: Point[]) => boxOf(points.map(toSurface));

  /** The size of one button, in pixels. */
  const CHIP = { width: 108, height: 36 };

  const chips = $derived.by(() => {
    const { ghost } = command;
    const targets = Map.groupBy(command.ruler.isOut ? [] : command.offered, ({ target }) => target);
    const wishes = [...targets].flatMap(([id, actions]) => {
      const outline =
        scene.units.find((it) => it.id === id)?.corners ?? scene.ground.find((it) => it.id === id)?.outline;
      if (!outline || !ghost) return [];
      const target = screenBox(outline);
      // On the far side of the target, to leave the ground between in sight.
      const isAbove = toSurface(ghost.place.at)[1] > target.y + target.height / 2;
      return [{ id, actions, target, isAbove, width: CHIP.width, height: actions.length * CHIP.height }];
    });
    const centres = scene.units.map(({ centre }) => toSurface(centre));
    const boxes = placeBeside(wishes, centres, [width, height]);
    return wishes.flatMap((wish, place) => (boxes[place] ? [{ ...wish, box: boxes[place] }] : []));
  });

  /** The chief one: the table marks them all. */
  const [warning] = $derived(warningsOf(...(march?.moves ?? [mover.choice]).map((move) => move?.dangers)));

  const laid = $derived.by(() => {
    if (march?.isLaid)
      return [...march.moves.flatMap((move) => move.corners), ...command.line.flatMap((unit) => unit.corners)];
    if (!mover.choice || !mover.ghost || !piece || (!mover.isSettled && mover.isHeld && !mover.objection && !warning))
      return [];
    return [mover.choice.place.at, ...mover.choice.corners, ...(isUnit(piece) ? piece.corners : [])];
  });
  const spot = $derived.by(() => {
    const box = screenBox(laid);
    const below = box.y + box.height + 30;
    const top = below + size.height < height ? below : box.y - size.height - 46;
    return {
      left: within(box.x + box.width / 2 - size.width / 2, width - size.width),
      top: within(top, height - size.height),
    };
  });
  const deed = $derived(command.game.asked === 'deploy' ? 'place' : march ? 'advance' : mover.pace);
  const mustRoll = $derived(deed !== 'place' && !command.acting && (!piece || isUnit(piece)));
</script>

<div class="callouts" bind:clientWidth={width} bind:clientHeight={height}>
  <svg aria-hidden="true">
    {#each chips as { id, box, target } (id)}
      {const [x, y] = $derived(middleOf(target))}
      <path d="M{middleOf(box)}L{x} {y}" /><circle cx={x} cy={y} r="2.5" />
    {/each}
  </svg>
  {#each chips as { id, actions, box } (id)}
    <div
      class="chips"
      style:left="{box.x}px"
      style:top="{box.y}px"
      style:width="{box.width}px"
      style:height="{box.height}px"
    >
      {#each actions as action (action.order)}
        {const Glyph = $derived(actionIcon(kindOf(action)))}
        {const [chief, ...rest] = $derived(oddsOf(action))}
        <button
          class={[kindOf(action), { risky: opensFlank(action) }]}
          tabindex="-1"
          aria-label="{action.label}: {oddsOf(action).join(', ')}"
          data-order={action.order}
          onclick={() => command.give(action.order)}
          onpointerenter={(event) => event.pointerType === 'mouse' && (command.considered = action)}
          onpointerleave={() => (command.considered = undefined)}
        >
          <Glyph />
          <span>
            <b>{chief ?? capital(action.verb)}</b>{#each rest as line (line)}<small>{line}</small>{/each}
          </span>
        </button>
      {/each}
    </div>
  {/each}

  {#if laid.length}
    <div
      class={['confirm parchment', { held: mover.isHeld }]}
      style:left="{spot.left}px"
      style:top="{spot.top}px"
      bind:offsetWidth={size.width}
      bind:offsetHeight={size.height}
    >
      {#if mover.objection}<p class="bad small">{capital(lengths.within(mover.objection))}</p>{/if}
      {#if warning}<p class="bad small">{warning}</p>{/if}
      {#if !mover.isHeld}
        <div class="row">
          {#if march}
            <span>{lengths.show(march.distance)}</span>
          {:else if mover.choice && deed !== 'place' && deed !== 'reform'}
            <span>{lengths.show(mover.choice.cost)} of {lengths.show(mover.choice.allowance)}</span>
          {/if}
          <Button small kind="primary" onclick={() => command.confirm()}>
            {mustRoll ? `Roll and ${deed}` : capital(deed)}
          </Button>
          <Button small aria-label="Cancel" onclick={() => command.cancel()}>×</Button>
        </div>
      {/if}
    </div>
  {/if}
</div>

<style>
  .callouts {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .callouts > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--gilt);
    stroke: var(--oak);
    stroke-width: 1.5;
  }
  .chips,
  .confirm {
    position: absolute;
    pointer-events: auto;
  }
  .chips {
    display: grid;
    gap: 2px;
    grid-auto-rows: minmax(0, 1fr);
    place-content: stretch center;
  }
  .chips button {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding: 2px 0.4rem 2px 0.3rem;
    font-size: 0.85rem;
    line-height: 1;
    color: #fff6df;
    white-space: nowrap;
    cursor: pointer;
    background: var(--oak);
    border: 1px solid var(--gilt);
    border-radius: var(--radius);
    box-shadow: var(--lift);
  }
  .chips .charge {
    background: #7d1a17;
  }
  .chips .risky {
    border-left: 5px solid #ffab1f;
  }
  .chips button:hover {
    outline: 2px solid #fff;
  }
  small {
    display: block;
    font-size: 0.78rem;
  }
  .confirm {
    width: max-content;
    max-width: min(18rem, 100% - 8px);
    padding: 0.25rem 0.3rem 0.25rem 0.5rem;
    border: 1px solid var(--ink-soft);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .confirm p {
    line-height: 1.1;
  }
  .confirm .row {
    gap: 0.3rem;
    justify-content: center;
  }
  .held {
    pointer-events: none;
  }
</style>
