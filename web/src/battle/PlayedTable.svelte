<!-- The battle table with a player's hand on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Cycle from '~icons/game-icons/cycle';

  import type { BattleOrder } from '../api/types';
  import Button from '../ui/Button.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import { isPhone } from '../ui/phone';
  import { unitsOf } from './actions';
  import type { Command } from './command/command.svelte';
  import { pick, press } from './command/hand';
  import { onKey } from './command/keys';
  import { ahead, along, type Point } from './geometry';
  import Callouts from './marks/Callouts.svelte';
  import Flags from './marks/Flags.svelte';
  import Glance from './marks/Glance.svelte';
  import HintMark from './marks/HintMark.svelte';
  import Intentions from './marks/Intentions.svelte';
  import OpenFlanks from './marks/OpenFlanks.svelte';
  import PinnedGround from './marks/PinnedGround.svelte';
  import Reach from './marks/Reach.svelte';
  import ReviewMarks from './marks/ReviewMarks.svelte';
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
      ...(scene.reserves ?? []).flatMap(({ units }) => units.flatMap((unit) => unit.corners)),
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
  const twoTurns = $derived(
    happened.slice(happened.flatMap(({ event }, place) => (event.type === 'turn-began' ? [place] : [])).at(-2) ?? 0),
  );
  const newcomers = $derived(twoTurns.flatMap(({ event }) => (event.type === 'arrived' ? [event.unit] : [])));
  /** A test of nerve is often a turn's last throw, so its flag stays until the next turn's first. */
  const flagged = $derived(rolls.size ? thisTurn : twoTurns);
  const hinted = $derived(command.hint ? unitsOf(command.hint.structured) : []);
  const aimedAt = $derived([
    command.target,
    scene.acting?.target,
    ...(scene.fight?.sides.flatMap((side) => side.units) ?? []),
    ...scene.units.filter(({ index }) => hinted.includes(index)).map(({ id }) => id),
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

  /** In inches: the view is centred this far before a unit, where its targets are. */
  const LOOK_AHEAD = 3;
  // Whatever is in question is brought into sight.
  const focus = $derived.by(() => {
    const event = game.isPresent ? undefined : happened.at(-1)?.event;
    const moved = event && 'unit' in event ? scene.units.find(({ index }) => index === event.unit) : undefined;
    const piece = command.find(scene.fight?.strikes[0]?.target ?? scene.acting?.unit) ?? moved ?? command.piece;
    if (!piece) return undefined;
    const at = isUnit(piece) ? piece.centre : piece.at;
    return at && JSON.stringify([at, isUnit(piece) ? along(at, ahead(piece.facing), LOOK_AHEAD) : at]);
  });
  $effect(() => {
    const [at, before] = focus ? (JSON.parse(focus) as Point[]) : [];
    untrack(() => {
      if (!at || !before || command.mover.isHeld) return;
      const hasClosedIn = game.asked && !command.queue.isRunning && table?.closeIn(before);
      if (!hasClosedIn) table?.reveal(at);
    });
  });

  $effect(() => {
    const mistake = game.reviewer.shown;
    if (!mistake) return;
    untrack(() => {
      const named = [mistake.given, mistake.better].flatMap(({ structured }) => unitsOf(structured as BattleOrder));
      const own = scene.units.find(({ id, index }) => index === named[0] || id === scene.acting?.unit);
      if (own) table?.show([-1, 1].flatMap((way) => [0, 90].map((turn) => along(own.centre, ahead(turn), way * 20))));
    });
  });

  // A reserve that came on out of sight is shown once, as the player's turn begins.
  let shownNewcomer: number | undefined;
  $effect(() => {
    const unit = game.asked === 'order' ? scene.units.find(({ index }) => index === newcomers.at(-1)) : undefined;
    if (!unit || unit.index === shownNewcomer) return;
    shownNewcomer = unit.index;
    untrack(() => table?.reveal(unit.centre));
  });

  // A phone closes in on each unit that is picked, so a turn begins by drawing back to show both armies.
  let surveyed = untrack(() => `${scene.round} ${scene.active}`);
  $effect(() => {
    const turn = `${scene.round} ${scene.active}`;
    if (game.asked !== 'order' || turn === surveyed) return;
    surveyed = turn;
    untrack(() => isPhone.current && table?.show(scene.units.flatMap((unit) => unit.corners)));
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
    <PinnedGround {command} {lens} {k} />
  {/snippet}
  {#snippet over(lens, k)}
    {#if command.hint}<HintMark {scene} order={command.hint.structured} {lens} {k} />{/if}
    <Intentions {command} {lens} {k} />
    <OpenFlanks {command} {lens} {k} />
    <Flags {command} recent={flagged} {newcomers} {lens} {k} />
    {#if game.reviewer.shown}<ReviewMarks {scene} mistake={game.reviewer.shown} {lens} {k} />{/if}
  {/snippet}
  {#snippet tools()}
    <Button
      small
      icon={RulerIcon}
      label="Ruler"
      help="Ruler: drag, or tap two things (M)"
      pressed={ruler.isOut}
      onclick={() => ruler.toggle()}
    />
    <Button small icon={Cycle} label="See the table from the other side" onclick={() => (isTurned = !isTurned)} />
  {/snippet}
  {#snippet cards(toSurface)}
    <Callouts {command} {toSurface} />
    <Glance {command} {toSurface} />
  {/snippet}
</BattleTable>
<output class="unseen">{ruler.line?.length ? lengths.show(ruler.line.length) : ''}</output>
