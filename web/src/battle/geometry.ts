/** Plain plane geometry for drawing and dragging. What is legal is always the server's answer. */

export type Point = [number, number];

export interface Place {
  at: Point;
  facing: number;
}

/** A base is 40 mm by 20 mm. */
export const MM = 1 / 25.4;
export const BASE_WIDTH = 40 * MM;
export const BASE_DEPTH = 20 * MM;

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point): number => Math.hypot(...minus(a, b));
export const along = (from: Point, way: Point, length: number): Point => [
  from[0] + way[0] * length,
  from[1] + way[1] * length,
];
export const between = (a: Point, b: Point, share = 0.5): Point => along(a, minus(b, a), share);

/** One inch straight ahead. Facings run clockwise from up the table. */
export function ahead(facing: number): Point {
  return [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
}

export function bearing(from: Point, to: Point): number {
  return wholeFacing((Math.atan2(...minus(to, from)) * 180) / Math.PI);
}

export const wholeFacing = (degrees: number): number => ((Math.round(degrees) % 360) + 360) % 360;

/** The shorter way from one facing to another: from -180 to 179. */
export const turnBetween = (from: number, to: number): number => wholeFacing(to - from + 180) - 180;

export function edges(outline: Point[]): [Point, Point][] {
  return outline.map((point, place) => [point, outline[(place + 1) % outline.length] ?? point]);
}

export function isInside([x, y]: Point, outline: Point[]): boolean {
  const crossings = edges(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossings.length % 2 === 1;
}

export function nearestOnEdge(point: Point, outline: Point[]): Point {
  const nearest = edges(outline).map(([a, b]) => {
    const share = dot(minus(point, a), minus(b, a)) / (distance(a, b) ** 2 || 1);
    return between(a, b, Math.max(0, Math.min(1, share)));
  });
  return nearest.reduce((best, it) => (distance(it, point) < distance(best, point) ? it : best), nearest[0] ?? point);
}

export function keptInside(point: Point, outline: Point[] | null | undefined): Point {
  return !outline?.length || isInside(point, outline) ? point : nearestOnEdge(point, outline);
}

export function boxOf(points: Point[], margin = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Turns the table's inches, with y running up it, into the drawing's, seen from one long side or the other. */
export class Lens {
  constructor(
    readonly width: number,
    readonly depth: number,
    readonly isTurned = false,
  ) {}

  /** Its own inverse. */
  at = ([x, y]: Point): Point => (this.isTurned ? [this.width - x, y] : [x, this.depth - y]);
  angle = (facing: number): number => facing + (this.isTurned ? 180 : 0);
  points = (outline: Point[]): string => outline.map((point) => this.at(point).join()).join(' ');
  /** A transform that stands things upright at a point, measured in pixels when the scale is `k`. */
  pin = (point: Point, k: number): string => `translate(${this.at(point).join()}) scale(${1 / k})`;
  place = ({ at, facing }: Place): string => `translate(${this.at(at).join()}) rotate(${this.angle(facing)})`;
}
