/**
 * The miniatures of a unit, seen from above and facing up, in millimetres. Each kind of part is one path for the whole
 * unit: a node for every helmet would make a table of 30 units too slow to drag on.
 */
import type { Point } from '../geometry';
import type { Unit } from '../types';
import { oval } from './scenery';

interface Part {
  /** In relative commands, from the figure's place. */
  shape: string;
  fill: string;
  stroke: string;
  width: number;
}

const [INK, WOOD, STEEL] = ['#1d130b', '#f0deb0', '#ccd2d6'];
const solid = (shape: string, fill: string, width = 0.5): Part => ({ shape, fill, stroke: INK, width });
const thin = (shape: string, stroke: string, width: number): Part => ({ shape, fill: 'none', stroke, width });

const man = (head: string, y: number) => [
  solid(oval(0, y + 0.5, 3.9, 2.6), 'currentColor'),
  solid(oval(0, y, 2.1, 2.1), head),
];
const SPEARMAN = [thin('m3.3 7v-15l.5-.2-.5-2.4-.5 2.4.5.2', WOOD, 0.8), ...man(STEEL, 2.1)];
const HORSE =
  'm0-11.5c1.5 0 1.8 3 1.7 6 1.6 1.3 1.9 3 1.8 6 .4 5-.4 8.4-3.5 8.4s-3.9-3.4-3.5-8.4c-.1-3 .2-4.7 1.8-6-.1-3 .2-6 1.7-6z';
const FOUR: Point[] = [
  [-13, 2],
  [-4.3, 1.2],
  [4.3, 1.2],
  [13, 2],
];

const TROOPS: Record<string, { places: Point[]; parts: Part[] }> = {
  spearmen: { places: FOUR, parts: SPEARMAN },
  shieldmen: { places: FOUR, parts: [...SPEARMAN, solid('m-4.4-.6q3.6-5.4 7.2 0-3.6-1.3-7.2 0z', '#f7edd0')] },
  pikemen: { places: FOUR, parts: [thin('m3.3 7v-23', INK, 1.6), thin('m3.3 7v-23', WOOD, 0.8), ...man(STEEL, 2.1)] },
  archers: {
    places: [
      [-11.5, 1],
      [0, 3],
      [11.5, 1],
    ],
    parts: [thin('m-4.4-1.2q4.4-6.8 8.8 0m-4.4 1v-8', WOOD, 1), ...man('#c99a5e', 2.1)],
  },
  riders: {
    places: [
      [-12, 0.4],
      [-0.4, 0.4],
      [11.2, 0.4],
    ],
    parts: [
      solid(HORSE, '#e3cda4'),
      thin('m0-8v6m0 10.5v2', INK, 1.1),
      thin('m4.4 6v-17', WOOD, 0.8),
      ...man(STEEL, 0.9),
    ],
  },
};

/** `bases` are the centres of the unit's bases, from its own centre. */
export function figures({ arm, missile, shields, pikes }: Unit['profile'], bases: Point[]): Part[] {
  const foot = pikes ? 'pikemen' : missile ? 'archers' : shields ? 'shieldmen' : 'spearmen';
  const troops = TROOPS[arm === 'cavalry' ? 'riders' : foot];
  const places = bases.flatMap(([x, y]) => troops?.places.map(([across, down]) => `M${x + across} ${y + down}`) ?? []);
  return troops?.parts.map((part) => ({ ...part, shape: places.map((place) => place + part.shape).join('') })) ?? [];
}
