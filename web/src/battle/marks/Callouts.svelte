<!-- The buttons that stand on the table: the odds on each target, and the one that confirms a move. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import { capital } from '../../ui/words';
  import { actionIcon, oddsOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { boxOf, type Point } from '../geometry';
  import { isUnit } from '../types';

  let { command, toSurface }: { command: Command; toSurface: (point: Point) => Point } = $props();
  let [width, height] = $state([0, 0]);
  let size = $state({ width: 0, height: 0 });
  const { mover, march, piece, scene } = $derived(command);
  const within = (value: number, most: number) => Math.max(4, Math.min(value, most - 4));
  const screenBox = (points: Point[]) => boxOf(points.map(toSurface));

  const wanted = $derived(
    [...Map.groupBy(command.ruler.isOut ? [] : command.offered, ({ target }) => target)].flatMap(([id, actions]) => {
      const outline =
        scene.units.find((it) => it.id === id)?.corners ?? scene.ground.find((it) => it.id === id)?.outline;
      if (!outline || !command.ghost) return [];
      const box = screenBox(outline);
      // On the far side of the target, to leave the ground between in sight.
      const isAbove = toSurface(command.ghost.place.at)[1] > box.y + box.height / 2;
      return [{ id, actions, isAbove, x: box.x + box.width / 2, y: isAbove ? box.y - 3 : box.y + box.height + 3 }];
    }),
  );

  /** About the size of one button, in pixels. */
  const CHIP = { width: 104, height: 36 };

  /** Buttons that would overlap are moved outward until they are clear. */
  const chips = $derived.by(() => {
    const placed: ((typeof wanted)[number] & { top: number; bottom: number })[] = [];
    for (const chip of wanted.toSorted((a, b) => (a.isAbove ? -a.y : a.y) - (b.isAbove ? -b.y : b.y))) {
      const tall = chip.actions.length * CHIP.height;
      let top = chip.isAbove ? chip.y - tall : chip.y;
      const inWay = () =>
        placed.find((it) => Math.abs(it.x - chip.x) < CHIP.width && it.top < top + tall - 1 && top + 1 < it.bottom);
      for (let other = inWay(); other; other = inWay()) top = chip.isAbove ? other.top - tall : other.bottom;
      placed.push({ ...chip, top, bottom: top + tall, y: chip.isAbove ? top + tall : top });
    }
    return placed;
  });

  const laid = $derived.by(() => {
    if (march?.isLaid)
      return [...march.moves.flatMap((move) => move.corners), ...command.line.flatMap((unit) => unit.corners)];
    if (!mover.choice || !mover.ghost || !piece || (!mover.isSettled && mover.isHeld && !mover.objection)) return [];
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
  {#each chips as { id, actions, isAbove, x, y } (id)}
    <div class={['chips', { above: isAbove }]} style:left="{x}px" style:top="{y}px">
      {#each actions as action (action.order)}
        {const Glyph = $derived(actionIcon(action.verb))}
        {const [chief, ...rest] = $derived(oddsOf(action))}
        <button
          class={action.verb}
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
      {#if mover.objection}<p class="bad small">{capital(mover.objection)}</p>{/if}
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
  .chips,
  .confirm {
    position: absolute;
    pointer-events: auto;
  }
  .chips {
    display: grid;
    gap: 2px;
    translate: -50% 0;
  }
  .chips:hover {
    z-index: 1;
  }
  .above {
    translate: -50% -100%;
  }
  .chips button {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    min-height: 26px;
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
  .chips button:hover {
    outline: 2px solid #fff;
  }
  small {
    display: block;
    font-size: 0.78rem;
  }
  .confirm {
    width: max-content;
    max-width: 18rem;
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
