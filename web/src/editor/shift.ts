import type { BattleScene } from '../api/types';
import { along, isInside, type Point } from '../battle/geometry';
import type { Picked } from './draft.svelte';
import { onTable, tidy, type Layout } from './layout';

/** Moves what is picked. A leader who is put down on a friendly unit joins it. */
export function shift(layout: Layout, scene: BattleScene, picked: Picked, by: Point): void {
  if (picked.kind === 'ground') {
    const ground = layout.ground[picked.place];
    if (ground) ground.outline = ground.outline.map((corner) => onTable(layout, along(corner, by, 1)));
    return;
  }
  const unit = layout.units.find(({ id }) => id === picked.id);
  if (unit?.front) unit.front = tidy(along(unit.front, by, 1));
  const leader = layout.leaders.find(({ id }) => id === picked.id);
  const from = scene.leaders.find(({ id }) => id === picked.id)?.at;
  if (!leader || !from) return;
  const to = tidy(along(from, by, 1));
  leader.with = scene.units.find(({ side, corners }) => side === leader.side && isInside(to, corners))?.id;
  leader.at = leader.with ? undefined : to;
}
