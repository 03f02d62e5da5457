import { isShortcut } from '../../ui/keys';
import { kindOf } from '../actions';
import { along, wholeFacing, type Point } from '../geometry';
import { isUnit } from '../types';
import type { Command } from './command.svelte';
import { hold, lineOf } from './line';

const ARROWS: Record<string, Point> = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export function selectNext(command: Command): void {
  const { units, leaders } = command.scene;
  const ready = [...units, ...leaders].filter((piece) => command.isReady(piece));
  const next = ready[(ready.findIndex(({ id }) => id === command.piece?.id) + 1) % ready.length];
  if (!next) return;
  command.select([next.id]);
  document.querySelector<SVGElement>(`[role=button][data-piece="${CSS.escape(next.id)}"]`)?.focus();
}

export function turnBy(command: Command, degrees: number): void {
  const { ghost } = command;
  if (ghost?.width) void command.put({ facing: wholeFacing(ghost.place.facing + degrees) });
}

function putDown(command: Command): void {
  if (command.ruler.isOut) command.ruler.toggle();
  else if (command.queue.isRunning) command.queue.stop();
  else if (command.settler.isOn) command.settler.stop();
  else if (command.mover.ghost || command.march || command.target) command.cancel();
  else command.select(command.acting ? [command.acting.id] : []);
}

/** The battle's keys, which docs/browser.md lists. */
export function onKey(command: Command, event: KeyboardEvent, isTurned: boolean): void {
  const is = (key: string) => isShortcut(event, key);
  const { piece, ghost, game } = command;
  const isOnTable = event.target === document.body || !!(event.target as Element).closest('[role=application]');
  const isOrdering = game.asked === 'order' && !command.queue.isRunning;
  const way = ARROWS[event.key];

  if (is('Escape')) return putDown(command);
  if (way && is(event.key) && isOnTable && ghost && command.canMove(piece)) {
    void command.put({ at: along(ghost.place.at, way, (event.shiftKey ? 0.1 : 0.5) * (isTurned ? -1 : 1)) });
  } else if (is('Enter') && isOnTable && command.confirm()) event.stopPropagation();
  else if (is('q') || is('e')) turnBy(command, (is('q') ? -1 : 1) * (event.shiftKey ? 1 : 15));
  else if (is('n')) selectNext(command);
  else if (is('m')) command.ruler.toggle();
  else if (is('r')) command.roll();
  else if (is('l') && isOrdering && piece && isUnit(piece) && piece.must_roll)
    command.select(lineOf(piece, command.waiting).map(({ id }) => id));
  else if (is('h') && isOrdering) {
    if (piece && isUnit(piece)) command.give('pass');
    else command.run(hold(command.line));
  } else if (is('a') && isOrdering) {
    const straight = command.actions.find((action) => kindOf(action) === 'advance');
    if (straight) command.give(straight.order);
    else if (!piece) command.advanceLine();
  } else return;
  event.preventDefault();
}
