/** Orders for several units at once. Each is still an ordinary order, given after that unit's own roll. */
import { kindOf } from '../actions';
import { ahead, BASE_WIDTH, dot, minus, turnBetween } from '../geometry';
import type { Action, ActionKind, Answer, Consult, Unit } from '../types';
import type { Intent } from './queue.svelte';

function areAbreast(one: Unit, other: Unit): boolean {
  const apart = minus(other.centre, one.centre);
  const gap = Math.abs(dot(apart, ahead(one.facing + 90))) - ((one.width + other.width) * BASE_WIDTH) / 2;
  return (
    Math.abs(turnBetween(one.facing, other.facing)) <= 25 && Math.abs(dot(apart, ahead(one.facing))) < 1.7 && gap < 7
  );
}

/** The units that stand in one line with this one. */
export function lineOf(unit: Unit, others: Unit[]): Unit[] {
  const line = [unit];
  for (const member of line) line.push(...others.filter((it) => !line.includes(it) && areAbreast(member, it)));
  return line;
}

/** A line keeps the pace of its slowest. */
export const paceOf = (units: Unit[]): number => Math.min(...units.map((unit) => unit.full_move));

export function hold(units: Unit[]): Intent[] {
  return units.map(({ id }) => ({ unit: id, decide: () => 'pass' }));
}

export function advance(units: Unit[], distance: number, consult: Consult): Intent[] {
  // The front rank goes first, to make room for those behind it.
  const lead = (unit: Unit) => dot(unit.centre, ahead(units[0]?.facing ?? 0));
  const decide = async (id: string) =>
    ((await consult({ type: 'advance', units: [id], distance })) as Answer<'advance'>).moves[0]?.order ?? 'pass';
  return units.toSorted((a, b) => lead(b) - lead(a)).map(({ id }) => ({ unit: id, decide: () => decide(id) }));
}

/** Each unit takes the action of this kind that promises most, or stands still if its roll allows none. */
export function attempt(kind: ActionKind, units: Unit[], consult: Consult): Intent[] {
  const worth = (action: Action) => action.strike?.mean ?? 0;
  async function decide(id: string) {
    const { actions } = (await consult({ type: 'actions', id })) as Answer<'actions'>;
    return (
      actions.filter((it) => kindOf(it) === kind && !it.refusal).sort((a, b) => worth(b) - worth(a))[0]?.order ?? 'pass'
    );
  }
  return units.map(({ id }) => ({ unit: id, decide: () => decide(id) }));
}
