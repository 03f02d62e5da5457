/** What is drawn on a piece of ground. Outlines here are in the drawing's inches. */
import { scatter } from '../../ui/scatter';
import { ahead, along, between, boxOf, distance, edges, isInside, minus, nearestOnEdge, type Point } from '../geometry';

export interface Spot {
  at: Point;
  /** From 0 to 1, to vary size and shade. */
  whim: number;
}

/** Spots about `gap` apart, at least `margin` inside an outline. */
export function sown(outline: Point[], gap: number, margin: number, seed: number): Spot[] {
  const [box, next, spots] = [boxOf(outline), scatter(seed + 7), [] as Spot[]];
  for (let row = 0; row * gap * 0.87 < box.height + gap; row++) {
    for (let x = box.x + (row % 2) * gap * 0.5; x < box.x + box.width; x += gap) {
      const at: Point = [x + (next() - 0.5) * gap * 0.7, box.y + (row * 0.87 + (next() - 0.5) * 0.7) * gap];
      if (isInside(at, outline) && distance(at, nearestOnEdge(at, outline)) >= margin) spots.push({ at, whim: next() });
    }
  }
  return spots;
}

/** One small shape at every spot, as a single path. */
export function stamped(spots: Spot[], shape: string): string {
  return spots.map(({ at: [x, y] }) => `M${x.toFixed(2)} ${y.toFixed(2)}${shape}`).join('');
}

/** In relative commands, for stamping. */
export function oval(x: number, y: number, across: number, down: number): string {
  return `m${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0z`;
}

/** A tree's crown of eight boughs, about `radius` across each way. */
export function crown(radius: number): string {
  const bough = (place: number) => along([0, 0], ahead(place * 45), radius);
  const arcs = Array.from(
    { length: 8 },
    (_, place) =>
      `a${radius * 0.44} ${radius * 0.44} 0 0 0 ${minus(bough(place + 1), bough(place))
        .map((it) => it.toFixed(3))
        .join(' ')}`,
  );
  return `m0 ${radius}${arcs.join('')}z`;
}

/** The wedges by which a map shows a slope, running in from a hill's foot. None stand on the table's own edge. */
export function hachures(outline: Point[], isOnEdge: (point: Point) => boolean): string {
  const next = scatter(outline.length);
  const strokes = edges(outline).flatMap(([from, to]) => {
    const length = distance(from, to);
    if (!length || isOnEdge(between(from, to))) return [];
    const way = along([0, 0], minus(to, from), 1 / length);
    const left: Point = [-way[1], way[0]];
    const inward = isInside(along(between(from, to), left, 0.02), outline) ? 1 : -1;
    const count = Math.max(1, Math.round(length / 0.3));
    return Array.from({ length: count }, (_, place) => {
      const foot = between(from, to, (place + 0.5) / count);
      const top = along(foot, left, inward * (place % 2 ? 0.5 : 0.85 + next() * 0.25));
      return `M${foot.join()}L${along(top, way, 0.045).join()}L${along(top, way, -0.045).join()}z`;
    });
  });
  return strokes.join('');
}

/** The slopes of a hipped roof: one for each wall, rising to a ridge along the longest. */
export function roof(outline: Point[]): { points: string; light: number }[] {
  const walls = edges(outline);
  const box = boxOf(outline);
  const middle: Point = [box.x + box.width / 2, box.y + box.height / 2];
  const longest = walls.reduce(
    (best, it) => (distance(...it) > distance(...best) ? it : best),
    walls[0] ?? [middle, middle],
  );
  const ridge = [-0.27, 0.27].map((share) => along(middle, minus(...longest), share));
  return walls.map(([from, to]) => {
    const [x, y] = minus(between(from, to), middle);
    const points = [from, to, nearestOnEdge(to, ridge), nearestOnEdge(from, ridge)].join(' ');
    return { points, light: -(x + y) / (Math.hypot(x, y) * Math.SQRT2 || 1) };
  });
}
