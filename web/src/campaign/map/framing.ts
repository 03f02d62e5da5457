import type PanZoom from '../../ui/PanZoom.svelte';
import { type Box, boxOf, type Point } from './geometry';

export interface Size {
  width: number;
  height: number;
}

const holds = (box: Box, [x, y]: Point) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * Brings points of the map into `whole`, a part of the board in pixels, and no closer than they were. They are kept
 * from under `cover`, which hangs from its top.
 */
export function frame(viewport: PanZoom, points: Point[], whole: Box, board: Size, cover?: Box): void {
  const isInSight = (at: Point) => holds(whole, at) && !(cover && holds(cover, at));
  if (points.every((point) => isInSight(viewport.toSurface(point)))) return;
  const room = { ...whole, top: cover?.bottom ?? whole.top };
  const { left, top, right, bottom } = boxOf(points);
  const present = viewport.toSurface([1, 0])[0] - viewport.toSurface([0, 0])[0];
  const scale = Math.min(present, (room.right - room.left) / (right - left), (room.bottom - room.top) / (bottom - top));
  if (!(scale > 0)) return;
  viewport.show({
    x: (left + right - (room.left + room.right) / scale) / 2,
    y: (top + bottom - (room.top + room.bottom) / scale) / 2,
    width: board.width / scale,
    height: board.height / scale,
  });
}
