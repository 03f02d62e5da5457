import type PanZoom from '../../ui/PanZoom.svelte';
import { type Box, boxOf, type Point } from './geometry';

export interface Size {
  width: number;
  height: number;
}

/** Brings points of the map into `room`, a part of the board in pixels, and no closer than they were. */
export function frame(viewport: PanZoom, points: Point[], room: Box, board: Size): void {
  const isInRoom = ([x, y]: Point) => x >= room.left && x <= room.right && y >= room.top && y <= room.bottom;
  if (points.every((point) => isInRoom(viewport.toSurface(point)))) return;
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
