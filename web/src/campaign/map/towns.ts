/** The five kinds of fortress, drawn as an engraver would: standing on y = 0, and the stronger the wider. */
import type { FortressKind } from '../../api/types';

export interface Town {
  name: string;
  width: number;
  height: number;
  /** From back to front. Roofs take the holder's colour. */
  parts: [paint: 'stone' | 'roof' | 'dark', path: string][];
}

type Part = Town['parts'][number];

/** A wall or tower with battlements. */
function wall(left: number, width: number, height: number): Part {
  const merlons = Math.max(2, Math.round(width / 4.4));
  const tooth = width / (merlons * 2 - 1);
  const top = Array.from({ length: merlons }, () => `h${tooth}`).join(`v1.8h${tooth}v-1.8`);
  return ['stone', `M${left} 0v${-height}${top}V0Z`];
}

function spire(centre: number, width: number, height: number, roof: number): Part[] {
  const half = width / 2;
  return [
    ['stone', `M${centre - half} 0v${-height}h${width}V0Z`],
    ['roof', `M${centre - half - 1} ${-height}L${centre} ${-height - roof}L${centre + half + 1} ${-height}Z`],
    ['dark', `M${centre - 0.6} ${2 - height}h1.2v2.6h-1.2Z`],
  ];
}

function hall(left: number, width: number, height: number): Part[] {
  return [
    ['stone', `M${left} 0v${-height}h${width}V0Z`],
    ['roof', `M${left - 0.5} ${-height}l2 -4h${width - 3}l2 4Z`],
  ];
}

const GATE: Part = ['dark', 'M-1.9 0v-2.8a1.9 1.9 0 0 1 3.8 0V0Z'];

export const TOWNS: Record<FortressKind, Town> = {
  tower: { name: 'Tower', width: 11, height: 17, parts: [...spire(0, 7, 11, 6), GATE] },
  castle: {
    name: 'Castle',
    width: 19,
    height: 18,
    parts: [wall(-6, 12, 8), ...spire(-6, 5, 11, 6), ...spire(6, 5, 11, 6), GATE],
  },
  town: {
    name: 'Town',
    width: 24,
    height: 23,
    parts: [...hall(-9, 9, 9), ...hall(2, 8, 8), ...spire(1, 5, 14, 9), wall(-11.5, 23, 6.5), GATE],
  },
  stronghold: {
    name: 'Stronghold',
    width: 29,
    height: 26,
    parts: [...spire(0, 10, 18, 8), wall(-11, 22, 8), ...spire(-11, 5.5, 13, 7), ...spire(11, 5.5, 13, 7), GATE],
  },
  city: {
    name: 'City',
    width: 37,
    height: 30,
    parts: [
      ...hall(-13, 26, 11),
      ...spire(-3.6, 5, 19, 11),
      ...spire(3.6, 5, 19, 11),
      wall(-15, 30, 8),
      ...spire(-15, 5.5, 12, 7),
      ...spire(15, 5.5, 12, 7),
      GATE,
    ],
  },
};
