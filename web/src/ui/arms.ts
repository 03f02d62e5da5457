/** A side's colours. The ordinary tells sides apart where colour does not. */
export interface Arms {
  field: string;
  metal: string;
  /** A path on a shield 100 wide and 116 high. */
  ordinary: string;
}

export const SHIELD = 'M4 4h92v50c0 30-22 48-46 58C26 102 4 84 4 54z';

const FIRST: Arms = { field: '#9a2420', metal: '#e9c05a', ordinary: 'M50 26 96 72v26L50 52 4 98V72z' };
const ARMS: Arms[] = [
  FIRST,
  { field: '#1f4a86', metal: '#f7f2e6', ordinary: 'M41 0h18v38h41v18H59v60H41V56H0V38h41z' },
  { field: '#2c5f2d', metal: '#e9c05a', ordinary: 'M0 0h16l84 92v24H92L0 18z' },
  { field: '#262220', metal: '#e9c05a', ordinary: 'M0 24h100v16H0zM0 58h100v16H0z' },
  { field: '#632a6b', metal: '#f7f2e6', ordinary: 'M50 18 78 54 50 92 22 54z' },
];

/** The arms of the side in this place in the order of seats. */
export function armsOf(place: number): Arms {
  return ARMS[place % ARMS.length] ?? FIRST;
}
