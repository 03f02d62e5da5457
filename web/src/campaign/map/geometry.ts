export type Point = readonly [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxOf(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function boxAround([x, y]: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return wide > 0 ? wide * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) : 0;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Each point of a line with the next. */
export function legs<T>(line: readonly T[]): [T, T][] {
  return line.slice(1).map((to, index) => [line[index] as T, to]);
}

export function encloses(outline: readonly Point[], [x, y]: Point): boolean {
  let inside = false;
  let last = outline.at(-1) ?? [x, y];
  for (const next of outline) {
    const [ax, ay] = last;
    const [bx, by] = next;
    if (ay > y !== by > y && x < ((bx - ax) * (y - ay)) / (by - ay) + ax) inside = !inside;
    last = next;
  }
  return inside;
}

/** Points at even steps along a line. */
export function along(line: readonly Point[], step: number): Point[] {
  const points: Point[] = [];
  let ahead = 0;
  for (const [from, to] of legs(line)) {
    const length = distance(from, to);
    for (; ahead < length; ahead += step) points.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return points;
}

/** The points of a staggered grid that lie inside an outline. */
export function gridWithin(outline: readonly Point[], step: number): Point[] {
  const { left, top, right, bottom } = boxOf(outline);
  const points: Point[] = [];
  for (let y = top + step / 2, row = 0; y < bottom; y += step * 0.8, row++) {
    for (let x = left + (row % 2 ? step : step / 2); x < right; x += step) {
      if (encloses(outline, [x, y])) points.push([x, y]);
    }
  }
  return points;
}

export function linePath(line: readonly Point[]): string {
  return line.length ? `M${line.map((point) => point.join(' ')).join('L')}` : '';
}

export function outlinePath(outline: readonly Point[]): string {
  return outline.length ? `${linePath(outline)}Z` : '';
}

/** A line with its corners rounded off. */
export function flowingPath(line: readonly Point[]): string {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return '';
  const bends = legs(line.slice(1)).map(([bend, next]) => `Q${bend.join(' ')} ${between(bend, next, 0.5).join(' ')}`);
  return `M${first.join(' ')}${bends.join('')}L${last.join(' ')}`;
}

/** A number from 0 to 1 that is always the same for a place, so that the engraving never shifts. */
export function speckle([x, y]: Point, salt = 0): number {
  let hash = Math.imul(Math.round(x) + salt * 7919, 0x9e3779b1) ^ Math.imul(Math.round(y) + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}
