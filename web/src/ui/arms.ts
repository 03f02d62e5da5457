/** One shape on a shield 100 wide and 116 high. It is filled, or stroked if it has a `width`. */
export interface Paint {
  path: string;
  colour: string;
  width?: number;
  transform?: string;
}

/** A side's arms. What is painted on them tells sides apart where colour does not. */
export interface Arms {
  field: string;
  paints: Paint[];
  /** The side's colour, dark enough to carry white letters. */
  deep: string;
}

/** Gives each side of a game its arms. `place` is its place in the order of seats, or -1 if it has none. */
export type Livery = (side: string, place: number) => Arms;

export const SHIELD = 'M3 3H97V52C97 82 76 102 50 113C24 102 3 82 3 52Z';

const [OR, ARGENT] = ['#e9c05a', '#f7f2e6'];
const plain = (field: string, colour: string, path: string): Arms => ({
  field,
  deep: field,
  paints: [{ path, colour }],
});

const FIRST = plain('#9a2420', OR, 'M50 26 100 74v26L50 52 0 100V74z');
const ARMS = [
  FIRST,
  plain('#1f4a86', ARGENT, 'M41 0h18v38h41v18H59v60H41V56H0V38h41z'),
  plain('#2c5f2d', OR, 'M0 0h16l84 92v24H92L0 18z'),
  plain('#262220', OR, 'M0 24h100v16H0zM0 58h100v16H0z'),
  plain('#632a6b', ARGENT, 'M50 18 78 54 50 92 22 54z'),
];

/** The arms of a side that has none of its own. */
export function armsOf(place: number): Arms {
  return ARMS[place % ARMS.length] ?? FIRST;
}
