/** The little engraved mountains, hills, trees and reeds, and where they stand. */
import { along, distance, gridWithin, type Point, speckle } from './geometry';
import type { CampaignAtlas, Landscape } from '../../api/types';

interface Stroke {
  path: string;
  fill?: string;
  line?: string;
  width?: number;
}

const INK = '#5c4a32';

const STAMPS = {
  peak: [
    { path: 'M-34 8L-20 -12L-15 -14L-3 -38L6 -27L11 -26L22 -7L36 8Q0 14 -34 8Z', fill: '#efe4c6' },
    { path: 'M-3 -38L6 -27L11 -26L22 -7L36 8Q18 11 4 11L8 -2L0 -12L2 -22Z', fill: '#ad9a76' },
    { path: 'M-34 8L-20 -12L-15 -14L-3 -38L6 -27L11 -26L22 -7L36 8', line: INK, width: 2 },
    { path: 'M-3 -38L2 -22L0 -12L8 -2M8 -20l5 12M14 -12l7 15M-15 -14l2 10M-21 -3l-2 7', line: INK, width: 1 },
  ],
  crag: [
    { path: 'M-36 8L-22 -20L-12 -11L3 -32L16 -12L21 -14L36 8Q0 14 -36 8Z', fill: '#efe4c6' },
    { path: 'M3 -32L16 -12L21 -14L36 8Q20 11 9 11L5 -6L7 -16ZM-22 -20L-12 -11L-8 6L-19 -5Z', fill: '#ad9a76' },
    { path: 'M-36 8L-22 -20L-12 -11L3 -32L16 -12L21 -14L36 8', line: INK, width: 2 },
    { path: 'M3 -32L7 -16L5 -6M-12 -11L-7 2M13 -9l5 13M21 -7l5 12', line: INK, width: 1 },
  ],
  hill: [
    { path: 'M0 -13Q12 -12 24 4Q14 6 7 5Q8 -6 0 -13Z', fill: '#a58d5c55' },
    { path: 'M-24 4Q-10 -14 0 -13Q12 -12 24 4', line: '#86704a', width: 1.6 },
    { path: 'M6 -8l2 7M11 -5l2 7M16 -1l1 4', line: '#86704a', width: 0.9 },
  ],
  tree: [
    { path: 'M0 -2V7M-3 7H8', line: '#65593a', width: 1.4 },
    {
      path: 'M-5 0C-12 -1 -11 -9 -7 -10C-8 -19 6 -20 7 -11C12 -9 11 0 5 0Q0 2 -5 0Z',
      fill: '#b9c192',
      line: '#7a8355',
      width: 1.2,
    },
    { path: 'M7 -10C11 -8 10 0 5 0Q1 1 -2 0Q6 -2 7 -10Z', fill: '#97a473' },
  ],
  fir: [
    { path: 'M0 0V7M-3 7H8', line: '#65593a', width: 1.4 },
    {
      path: 'M0 -22L5 -12L3 -12L7 -5L5 -5L9 2H-9L-5 -5L-7 -5L-3 -12L-5 -12Z',
      fill: '#a6b489',
      line: '#6f7d54',
      width: 1.1,
    },
  ],
  reeds: [
    { path: 'M-14 2H14M-7 7H9', line: '#6f949699', width: 1.3 },
    { path: 'M0 1V-11M-3 1L-7 -8M3 1L7 -8', line: '#74805299', width: 1.2 },
  ],
  furrows: [{ path: 'M-12 0l7 -6M-6 1l7 -6M0 2l7 -6M6 3l7 -6', line: '#a08a5466', width: 1.1 }],
} satisfies Record<string, Stroke[]>;

type Kind = keyof typeof STAMPS;

export interface Stamp {
  kind: Kind;
  at: Point;
  size: number;
}

/** For each landscape: how far apart its stamps stand, the share of places that get one, and which. */
const COVER: Record<Landscape, [step: number, share: number, kinds: Kind[]]> = {
  plain: [70, 0.3, ['furrows', 'furrows', 'furrows', 'tree']],
  hills: [62, 0.62, ['hill', 'hill', 'hill', 'hill', 'tree']],
  forest: [30, 0.8, ['tree', 'tree', 'fir']],
  marsh: [56, 0.55, ['reeds']],
  mountains: [70, 0.75, ['peak', 'crag', 'hill', 'fir']],
};

function shaken(at: Point, by: number): Point {
  return [at[0] + (speckle(at, 1) - 0.5) * by, at[1] + (speckle(at, 2) - 0.5) * by];
}

/** Every stamp of a map, from north to south so that the nearer hides the farther. */
export function relief({ drawing, areas, fortresses }: CampaignAtlas): Stamp[] {
  const wet = new Set<string>();
  const cell = ([x, y]: Point) => `${Math.round(x / 30)} ${Math.round(y / 30)}`;
  for (const river of drawing.rivers) for (const point of along(river.course, 10)) wet.add(cell(point));
  const clear = (at: Point) => !wet.has(cell(at)) && fortresses.every((fortress) => distance(fortress.at, at) > 46);

  const stamps: Stamp[] = [];
  for (const { landscape, outline, label } of areas) {
    const [step, share, kinds] = COVER[landscape];
    for (const spot of gridWithin(outline, step)) {
      const at = shaken(spot, step * 0.55);
      // Woods stand in clumps, with a clearing for the area's name.
      const glade = landscape === 'forest' && speckle([Math.floor(at[0] / 85), Math.floor(at[1] / 70)], 3) < 0.45;
      const named = Math.abs(at[0] - label[0]) < 110 && Math.abs(at[1] - label[1]) < 30;
      if (glade || named || speckle(spot, 4) > share || !clear(at)) continue;
      const kind = kinds[Math.floor(speckle(spot, 5) * kinds.length)] ?? 'hill';
      stamps.push({ kind, at, size: 0.8 + speckle(spot, 6) * 0.3 });
    }
  }
  for (const { ridge } of drawing.ranges) {
    const foreign = (at: Point) => areas.every((area) => distance(area.label, at) > 330);
    const peaks = along(ridge, 34).flatMap((at): Point[] =>
      foreign(at) ? [at, [at[0] + 20, at[1] + 62], [at[0] - 14, at[1] + 124]] : [at],
    );
    for (const spot of peaks) {
      const kind = speckle(spot, 5) < 0.55 ? 'peak' : 'crag';
      stamps.push({ kind, at: shaken(spot, 30), size: 1 + speckle(spot, 6) * 0.55 });
    }
  }
  return stamps.sort((a, b) => a.at[1] - b.at[1]);
}

const shapes = new Map<string, Path2D>();

export function engrave(pen: CanvasRenderingContext2D, { kind, at, size }: Stamp): void {
  pen.save();
  pen.transform(size, 0, 0, size, at[0], at[1]);
  for (const { path, fill, line, width } of STAMPS[kind] as Stroke[]) {
    const shape = shapes.get(path) ?? new Path2D(path);
    shapes.set(path, shape);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(shape);
    }
    if (line) {
      pen.strokeStyle = line;
      pen.lineWidth = width ?? 1;
      pen.stroke(shape);
    }
  }
  pen.restore();
}
