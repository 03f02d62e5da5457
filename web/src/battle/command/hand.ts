/** What presses, drags and taps on the table mean. */
import {
  ahead,
  along,
  bearing,
  distance,
  dot,
  isInside,
  keptInside,
  minus,
  turnBetween,
  wholeFacing,
  type Point,
} from '../geometry';
import { isUnit } from '../types';
import type { Command } from './command.svelte';
import { lineOf, paceOf } from './line';

/** The ghost and its handle answer to these in place of a piece's id. */
export const [GHOST, HANDLE] = ['@ghost', '@handle'];

type ToTable = (event: PointerEvent) => Point;

interface Drag {
  begin?: () => void;
  move: (at: Point) => void;
  drop: (at: Point) => void;
}

function follow(command: Command, press: PointerEvent, toTable: ToTable, drag: Drag): void {
  const done = new AbortController();
  const surface = (press.target as Element).closest('[role=application]');
  let hasBegun = false;
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), { signal: done.signal });
  on('pointermove', (event) => {
    if (!hasBegun && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 5) return;
    if (!hasBegun) {
      // With the pointer captured, the browser need not search the table for what lies under it.
      surface?.setPointerCapture(event.pointerId);
      drag.begin?.();
    }
    hasBegun = true;
    drag.move(toTable(event));
  });
  on('pointerup', (event) => {
    done.abort();
    if (!hasBegun) return;
    // The click that ends a drag is no tap.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
    drag.drop(toTable(event));
  });
  on('pointercancel', () => {
    done.abort();
    command.cancel();
  });
}

const unitAt = (command: Command, at: Point) => command.scene.units.find((unit) => isInside(at, unit.corners));

function reachOf(command: Command): Point[] | null | undefined {
  if (command.game.asked === 'deploy')
    return command.scene.sides.find(({ id }) => id === command.game.reply.side)?.zone;
  return command.mover.pace === 'march' ? command.reach?.march : command.reach?.move;
}

function turning(command: Command): Drag {
  const { ghost, piece, mover } = command;
  function facingFor(at: Point): number {
    if (!ghost || !piece || !isUnit(piece)) return 0;
    const isFree = mover.pace === 'reform' || command.game.asked === 'deploy';
    const most = isFree ? 180 : (command.reach?.pivot ?? 180);
    const turn = Math.max(-most, Math.min(most, turnBetween(piece.facing, bearing(ghost.place.at, at))));
    return wholeFacing(piece.facing + (Math.abs(turn) < 4 ? 0 : turn));
  }
  return {
    begin: () => (mover.isHeld = true),
    move: (at) => ghost && void mover.aim({ ...ghost, place: { at: ghost.place.at, facing: facingFor(at) } }),
    drop: (at) => void command.put({ facing: facingFor(at) }, true),
  };
}

function carrying(command: Command, id: string, from: Point): Drag {
  const { mover } = command;
  let grip: Point = [0, 0];
  const placeFor = (at: Point) => keptInside(along(at, grip, 1), reachOf(command));
  return {
    begin() {
      command.select([id]);
      if (mover.pace === 'reform') command.setPace('move');
      grip = command.ghost?.width ? minus(command.ghost.place.at, from) : grip;
      mover.isHeld = true;
    },
    move(at) {
      const { ghost } = command;
      if (ghost?.id === id) void mover.aim({ ...ghost, place: { ...ghost.place, at: placeFor(at) } });
    },
    drop(at) {
      const [onto, piece] = [unitAt(command, at), command.piece];
      const action = command.actions.find(({ target }) => target === onto?.id);
      if (!action || !piece) return void command.put({ at: placeFor(at) }, true);
      mover.clear();
      if (isUnit(piece)) aimAt(command, action.target ?? '');
      else command.give(action.order);
    },
  };
}

function marching(command: Command, facing: number, from: Point): Drag {
  const lay = (at: Point) => {
    const wanted = Math.round(dot(minus(at, from), ahead(facing)) * 4) / 4;
    command.planMarch(Math.max(0.25, Math.min(wanted, paceOf(command.line))), true);
  };
  return { move: lay, drop: lay };
}

function measuring(command: Command, id: string | undefined, from: Point): Drag {
  const leaderAt = (at: Point) => command.scene.leaders.find((it) => it.at && distance(it.at, at) < 1);
  return {
    move: (at) => command.ruler.stretch(from, at),
    drop: (at) => void command.ruler.lay({ at: from, id }, { at, id: (unitAt(command, at) ?? leaderAt(at))?.id }),
  };
}

export function press(command: Command, id: string | undefined, event: PointerEvent, toTable: ToTable): void {
  const [from, piece] = [toTable(event), id === GHOST ? command.piece : command.find(id)];
  const start = (drag: Drag) => follow(command, event, toTable, drag);
  if (command.ruler.isOut) start(measuring(command, piece?.id, from));
  else if (id === HANDLE) start(turning(command));
  else if (!piece || !command.canMove(piece)) return;
  else if (isUnit(piece) && command.selected.length > 1 && command.selected.includes(piece.id))
    start(marching(command, piece.facing, from));
  else {
    if (id !== GHOST) command.mover.clear();
    start(carrying(command, piece.id, from));
  }
}

/** Opens the odds against a target, or says why there are none. */
function aimAt(command: Command, id: string): void {
  const actions = (command.mover.ghost ? command.mover.shots : command.actions).filter(({ target }) => target === id);
  if (actions.some((action) => !action.refusal)) command.target = id;
  else command.game.refuse([...new Set(actions.map((action) => action.refusal?.message))].join('\n'));
}

function pickGround(command: Command, at: Point): void {
  const [reach, { ghost }] = [reachOf(command), command];
  const building = command.scene.ground.find((it) => it.target && isInside(at, it.outline));
  if (building && command.actions.some(({ target }) => target === building.id)) aimAt(command, building.id);
  else if (!ghost || !command.canMove(command.piece)) command.select([]);
  else if (command.mover.pace === 'reform') void command.put({ facing: bearing(ghost.place.at, at) });
  else if (reach && distance(at, keptInside(at, reach)) < 1) void command.put({ at: keptInside(at, reach) });
  else if (command.mover.ghost || command.acting) command.cancel();
  else command.select([]);
}

export function pick(
  command: Command,
  id: string | undefined,
  at: Point | undefined,
  event: MouseEvent | KeyboardEvent,
): void {
  const { game, selected, piece: held } = command;
  const piece = command.find(id);
  if (!game.isPresent && !game.playback.isReplay) return game.playback.stop();
  if (command.ruler.isOut) {
    const end = at ?? (piece && (isUnit(piece) ? piece.centre : piece.at));
    return void (end && command.ruler.tap({ at: end, id: piece?.id }));
  }
  if (id === GHOST) return void command.confirm();
  if (id === HANDLE) return;
  if (!piece) return at && pickGround(command, at);
  if (game.asked === 'fight' && command.scene.fights.flat().includes(piece.id))
    return void game.send(`fight ${piece.id}`);

  const mayJoinLine = isUnit(piece) && game.asked === 'order' && !command.acting && command.isReady(piece);
  const isTarget = command.isReady(held) && command.actions.some(({ target }) => target === piece.id);
  if (mayJoinLine && event.shiftKey) {
    const others = command.waiting
      .filter((unit) => selected.includes(unit.id) && unit.id !== piece.id)
      .map((unit) => unit.id);
    command.select(selected.includes(piece.id) ? others : [...others, piece.id]);
  } else if (mayJoinLine && event.detail === 2) command.select(lineOf(piece, command.waiting).map((unit) => unit.id));
  else if (isTarget && piece.side !== held?.side) aimAt(command, piece.id);
  else command.select([piece.id]);
}
