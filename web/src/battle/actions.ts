import Bandage from '~icons/game-icons/bandage-roll';
import Boots from '~icons/game-icons/boot-prints';
import Swords from '~icons/game-icons/crossed-swords';
import Door from '~icons/game-icons/exit-door';
import Flame from '~icons/game-icons/flame';
import Bow from '~icons/game-icons/high-shot';
import Banner from '~icons/game-icons/knight-banner';
import Return from '~icons/game-icons/return-arrow';
import Shield from '~icons/game-icons/round-shield';
import Hands from '~icons/game-icons/shaking-hands';
import Sprint from '~icons/game-icons/sprint';
import type { BattleOrder, BattleScene } from '../api/types';
import { ahead, along, type Point } from './geometry';
import type { Icon } from '../ui/icon';
import { percent } from '../ui/words';
import type { Action, ActionKind } from './types';

const ICONS: Partial<Record<ActionKind, Icon>> = {
  charge: Swords,
  shoot: Bow,
  march: Sprint,
  regroup: Bandage,
  support: Hands,
  shieldwall: Shield,
  feign: Return,
  burn: Flame,
  leave: Door,
  join: Banner,
};

export const actionIcon = (kind: ActionKind): Icon => ICONS[kind] ?? Boots;

export const kindOf = ({ structured }: Action): ActionKind =>
  structured.type === 'act' ? structured.action.type : 'join';

/** The odds of an action in a few words each, the chief one first. */
export function oddsOf(action: Action): string[] {
  const { chance, fight, strike } = action;
  const arrives = chance != null && `${percent(chance)} ${kindOf(action) === 'burn' ? 'to burn' : 'to reach'}`;
  return [fight && `${percent(fight.wins)} to win`, strike && `${strike.mean.toFixed(1)} wounds`, arrives].filter(
    (it) => typeof it === 'string',
  );
}

/** The indices of the units that an order names. */
export function unitsOf(order: BattleOrder): number[] {
  const target = order.type === 'act' && 'target' in order.action ? [order.action.target] : [];
  return 'unit' in order ? [order.unit, ...target] : [];
}

/** Where an order would take a unit or a leader, if it names a place. */
export function wayOf(scene: BattleScene, order: BattleOrder): { from?: Point | null; to?: Point } {
  if (order.type === 'ride') return { from: scene.leaders[order.leader]?.at, to: order.to };
  const unit = 'unit' in order ? scene.units.find(({ index }) => index === order.unit) : undefined;
  if (order.type === 'place') return { from: unit?.centre, to: order.place.at };
  if (order.type !== 'act' || !unit) return {};
  const { action } = order;
  const from = unit.centre;
  if (action.type === 'advance') return { from, to: along(from, ahead(unit.facing), action.distance) };
  return { from, to: 'to' in action ? action.to.at : action.type === 'shoot' ? action.from?.at : undefined };
}
