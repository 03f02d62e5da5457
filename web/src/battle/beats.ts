import type { BattleEvent } from '../api/types';

/** What the dice decide is worth a pause whoever gave the order. */
const SURPRISES: Partial<Record<BattleEvent['type'], number>> = {
  'charge-rolled': 600,
  charged: 500,
  struck: 1300,
  'morale-tested': 900,
  'nerve-tested': 1300,
  arrived: 900,
  delayed: 700,
  fled: 700,
  rallied: 600,
  torched: 800,
  'unit-left': 700,
  'leader-left': 1000,
  'battle-ended': 1500,
};

const DEEDS: Partial<Record<BattleEvent['type'], number>> = {
  moved: 420,
  reformed: 400,
  regrouped: 350,
  'support-given': 350,
  'shieldwall-formed': 300,
  'leader-moved': 300,
  'leader-joined': 300,
};

/** How long the table rests on an event, in milliseconds. */
export function battleBeat(event: BattleEvent, isOwn: boolean): number {
  if (event.type === 'moved' && ['rash', 'fell-short', 'chase'].includes(event.how)) return 900;
  return SURPRISES[event.type] ?? (isOwn ? 0 : (DEEDS[event.type] ?? 0));
}
