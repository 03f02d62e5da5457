/** B36: moving units between the table and a scenario's reserves. */
import type { BattleScene, SceneReserveUnit } from '../api/types';
import { ahead, along, distance, type Point } from '../battle/geometry';
import { frontOf, tidy, type LaidReserve, type Layout } from './layout';

/** By a unit's facing, in quarter turns. */
const EDGES_BEHIND = ['bottom', 'left', 'top', 'right'] as const;

export const membersOf = ({ units }: Layout, reserve: string): Layout['units'] =>
  units.filter((unit) => unit.reserve === reserve);

/** It comes on behind the unit, in an early round. */
function newReserve(layout: Layout, scene: BattleScene, { facing, centre }: BattleScene['units'][number]): LaidReserve {
  let number = 1;
  while (layout.reserves?.some(({ id }) => id === `reserve-${number}`)) number++;
  const quarter = Math.round(facing / 90) % 4;
  const at = Math.round(centre[quarter % 2]!);
  return { id: `reserve-${number}`, round: Math.min(3, scene.rounds), edge: EDGES_BEHIND[quarter]!, at };
}

/** Without `reserve`, the unit gets one of its own. */
export function holdBack(layout: Layout, scene: BattleScene, id: string, reserve?: string): void {
  const [laid, shown] = [layout.units.find((it) => it.id === id), scene.units.find((it) => it.id === id)];
  if (!laid || !shown) return;
  if (!reserve) layout.reserves = [...(layout.reserves ?? []), newReserve(layout, scene, shown)];
  Object.assign(laid, { reserve: reserve ?? layout.reserves?.at(-1)?.id, front: undefined, facing: undefined });
}

/** In inches: how far ahead a unit must go to stand clear of all that are on the table. */
function stepsClear(scene: BattleScene, unit: SceneReserveUnit): number {
  const radius = ({ centre, corners }: { centre: Point; corners: Point[] }) => distance(centre, corners[0]!);
  const isTaken = (at: Point) => scene.units.some((it) => distance(it.centre, at) < radius(it) + radius(unit));
  let steps = 0;
  while (isTaken(along(unit.centre, ahead(unit.facing), steps))) steps++;
  return steps;
}

/** The unit stands where it would have come on, or ahead of that. A reserve that it leaves empty is no more. */
export function bringOn(layout: Layout, scene: BattleScene, id: string): void {
  const laid = layout.units.find((it) => it.id === id);
  const shown = scene.reserves?.flatMap(({ units }) => units).find((it) => it.id === id);
  if (!laid?.reserve || !shown) return;
  const { reserve } = laid;
  const front = tidy(along(frontOf(shown), ahead(shown.facing), stepsClear(scene, shown)));
  Object.assign(laid, { reserve: undefined, front, facing: shown.facing });
  const isEmpty = !membersOf(layout, reserve).length;
  for (const leader of layout.leaders.filter((it) => it.reserve === reserve && (isEmpty || it.with === id))) {
    Object.assign(leader, { reserve: undefined, at: leader.with ? undefined : front });
  }
  if (isEmpty) layout.reserves = layout.reserves?.filter((it) => it.id !== reserve);
}
