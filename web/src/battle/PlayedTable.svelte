<!-- The battle table with a player's hand on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Cycle from '~icons/game-icons/cycle';

  import Button from '../ui/Button.svelte';
  import type { Command } from './command/command.svelte';
  import { pick, press } from './command/hand';
  import { onKey } from './command/keys';
  import { ahead, between, type Point } from './geometry';
  import Callouts from './marks/Callouts.svelte';
  import Glance from './marks/Glance.svelte';
  import HintMark from './marks/HintMark.svelte';
  import Intentions from './marks/Intentions.svelte';
  import Reach from './marks/Reach.svelte';
  import RulerIcon from './marks/RulerIcon.svelte';
  import Traces from './marks/Traces.svelte';
  import BattleTable from './table/BattleTable.svelte';
  import type { Look } from './table/look';
  import { isUnit, type Happening } from './types';

  /** `happened` runs up to the moment that the table shows. */
  let { command, happened }: { command: Command; happened: Happening[] } = $props();
  const { game, scene, ruler } = $derived(command);
  let table = $state<BattleTable>();

  /** A player sits behind his own army. On a shared screen the table stays as it is. */
  let isTurned = $state(
    untrack(
      () =>
        game.reply.held.length === 1 &&
        scene.units.reduce((sum, it) => sum + (it.side === game.reply.side ? ahead(it.facing)[1] : 0), 0) < -0.5,
    ),
  );
  const start = untrack((): Point[] => {
    const zones = scene.phase === 'deployment' ? scene.sides.flatMap((side) => side.zone ?? []) : [];
    return [
      ...scene.units.flatMap((unit) => unit.corners),
      ...scene.leaders.flatMap(({ at }) => (at ? [at] : [])),
      ...zones,
      ...(scene.aim.area ?? []),
    ];
  });

  const thisTurn = $derived(
    happened.slice(
      Math.max(
        0,
        happened.findLastIndex(({ event }) => event.type === 'turn-began'),
      ),
    ),
  );
  const rolls = $derived(
    new Map(
      thisTurn.flatMap(({ event }) =>
        event.type === 'discipline-rolled' && event.test === 'activation' ? [[event.unit, event.score]] : [],
      ),
    ),
  );
  const unseen = $derived(happened.filter(({ entry }) => entry.number >= game.reply.last_move).slice(-120));
  const recent = $derived(game.isPresent && scene.active === game.reply.side && !rolls.size ? unseen : thisTurn);
  const aimedAt = $derived([
    command.target,
    scene.acting?.target,
    ...(scene.fight?.sides.flatMap((side) => side.units) ?? []),
    ...(game.hint?.split(' ').slice(1, 3) ?? []),
  ]);

  function look(id: string): Look {
    const piece = command.find(id);
    const isAsked = game.asked === 'inspire' || game.asked === 'chase' || game.mustRoll;
    return {
      isSelected: command.selected.includes(id) || (isAsked && scene.acting?.unit === id),
      isReady: command.isReady(piece) || (game.asked === 'fight' && scene.fights.flat().includes(id)),
      isAimedAt: aimedAt.includes(id),
      canDrag: ruler.isOut || command.canMove(piece),
      roll: piece && isUnit(piece) && scene.phase === 'action' ? rolls.get(piece.index) : undefined,
    };
  }

  // Whatever is in question is brought into sight.
  const focus = $derived.by(() => {
    const event = game.isPresent ? undefined : happened.at(-1)?.event;
    const moved = event && 'unit' in event ? scene.units.find(({ index }) => index === event.unit) : undefined;
    const piece = command.find(scene.fight?.strikes[0]?.target ?? scene.acting?.unit) ?? moved ?? command.piece;
    const at = piece && (isUnit(piece) ? between(piece.corners[0], piece.corners[2]) : piece.at);
    return at && JSON.stringify(at);
  });
  $effect(() => {
    const at = focus && (JSON.parse(focus) as Point);
    untrack(() => {
      if (!at || command.mover.isHeld) return;
      if (game.asked && !command.drill.isRunning) table?.closeIn(at);
      table?.reveal(at);
    });
  });
</script>

<svelte:window onkeydowncapture={(event) => onKey(command, event, isTurned)} />

<BattleTable
  bind:this={table}
  {scene}
  {isTurned}
  {start}
  {look}
  arms={scene.sides.map(({ id }) => game.armsOf(id))}
  onpress={(id, event) => table && press(command, id, event, table.toTable)}
  onpick={(id, at, event) => pick(command, id, at, event)}
  onhover={(id) => (command.hovered = command.mover.isHeld ? undefined : id)}
>
  {#snippet below(lens, k)}
    {#if ruler.isOut}<rect
        width={lens.width}
        height={lens.depth}
        fill="transparent"
        cursor="crosshair"
        data-grab
      />{/if}
    <Traces {scene} {recent} {lens} {k} />
    <Reach {command} {lens} {k} />
  {/snippet}
  {#snippet over(lens, k)}
    {#if game.hint}<HintMark {command} order={game.hint} {lens} {k} />{/if}
    <Intentions {command} {lens} {k} />
  {/snippet}
</BattleTable>
{#if table}
  <Callouts {command} toSurface={table.toSurface} />
  <Glance {command} toSurface={table.toSurface} />
{/if}
<div class="tools">
  <Button
    small
    icon={RulerIcon}
    label="Ruler"
    help="Ruler: drag, or tap two things (M)"
    pressed={ruler.isOut}
    onclick={() => ruler.toggle()}
  />
  <Button small icon={Cycle} label="See the table from the other side" onclick={() => (isTurned = !isTurned)} />
  <output class="unseen">{ruler.line?.length ? `${ruler.line.length.toFixed(1)} inches` : ''}</output>
</div>

<style>
  .tools {
    position: absolute;
    top: 7.4rem;
    right: 0.5rem;
    display: grid;
    gap: 0.25rem;
  }
</style>
