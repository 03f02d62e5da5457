/** The houses' coats of arms. */
import type { Arms, Paint } from '../../ui/arms';

const OR = '#e3b53c';
const ARGENT = '#f6f1e4';
const GULES = '#b3271e';
const AZURE = '#24509a';
const VERT = '#2c7a3f';
const SABLE = '#211c1a';
const PURPURE = '#6b3a86';
const TENNE = '#b85c14';

export interface HouseArms extends Arms {
  blazon: string;
  /** What the house's lands are tinted. */
  colour: string;
}

const PAW = 'M2 -3L-4 -8L-9 -7L-5 -3L-11 -2L-11 2L-5 2L-8 7L-3 7L3 3Z';
const HEAD =
  'M46 10L50 5L53 12C58 14 61 19 61 24L67 27L61 30L66 37L59 36L62 45L54 42L52 50L47 44L41 49L41 42L35 42L39 36' +
  'L35 33L41 31L33 30L31 26L41 24L39 20L30 21L28 15L36 13C39 10 42 9 46 10Z';
const TUFT = 'M0 2C-6 -2 -5 -10 2 -15C1 -10 7 -9 5 -3C7 -4 8 -5 9 -7C10 0 5 4 0 2Z';

function head(colour: string, field: string, tongue: string, transform = ''): Paint[] {
  return [
    { path: 'M40 23C34 23 30 25 26 23C24 22 23 20 24 18', colour: tongue, width: 2.4, transform },
    { path: HEAD, colour, transform },
    { path: 'M39 15.5L44 14L43 17.5Z', colour: field, transform },
  ];
}

function paws(colour: string, places: [number, number, number][], within = ''): Paint[] {
  return places.map(([x, y, turn]) => ({
    path: PAW,
    colour,
    transform: `${within} translate(${x} ${y}) rotate(${turn})`,
  }));
}

function lionRampant(colour: string, field: string, tongue: string, twoTails = false): Paint[] {
  const second: Paint[] = [
    { path: 'M75 64C68 56 84 50 84 42', colour, width: 3 },
    { path: TUFT, colour, transform: 'translate(84 42) scale(.8)' },
  ];
  return [
    { path: 'M40 40C38 53 49 58 51 69L53 78L65 75C65 62 60 52 59 36Z', colour },
    { path: 'M46 38L31 35L23 27L19 31L25 38L23 44L29 42L31 47L34 43L44 48Z', colour },
    { path: 'M44 47L32 53L22 50L20 55L28 59L28 65L33 60L37 64L38 59L50 56Z', colour },
    { path: 'M54 64C46 62 38 64 38 70L39 77L31 77L31 82L45 83L49 85L46 78L47 74L56 76Z', colour },
    { path: 'M53 72C50 80 53 86 60 90L54 96L57 100L68 92L73 91L66 86L64 82L66 72Z', colour },
    ...paws(colour, [
      [21, 28, 50],
      [21, 52, 15],
      [32, 79, 0],
      [55, 98, -20],
    ]),
    { path: 'M63 72C80 76 80 62 75 53C70 44 70 34 76 27', colour, width: 3.4 },
    { path: TUFT, colour, transform: 'translate(76 27) rotate(10)' },
    ...(twoTails ? second : []),
    ...head(colour, field, tongue),
  ];
}

function lionPassant(y: number, size: number): Paint[] {
  const transform = `translate(${50 - 50 * size} ${y}) scale(${size})`;
  const colour = SABLE;
  return [
    { path: 'M28 12C42 12 52 17 62 14C72 11 80 14 79 21L66 23C54 21 44 27 30 25Z', colour, transform },
    {
      path: 'M30 20L19 21L13 16M34 23L30 30L23 31M68 20L63 26L66 31L58 31M76 19L80 25L87 27L85 31',
      colour,
      width: 4.4,
      transform,
    },
    { path: 'M77 15C92 14 90 5 78 6C68 7 62 9 56 6', colour, width: 2.4, transform },
    { path: TUFT, colour, transform: `${transform} translate(57 6) rotate(-80) scale(.6)` },
    { path: PAW, colour, transform: `${transform} translate(13 16) rotate(40) scale(.55)` },
    ...head(colour, OR, GULES, `${transform} translate(4 -3) scale(.54)`),
  ];
}

const BARS = [0, 1, 2, 3, 4].map((bar) => `M0 ${3 + bar * 22}h100v11H0Z`).join('');
const RUE = [16, 40, 64, 88].map((along): Paint => ({
  path: 'M-3 0L-2 -6C-11 -3 -11 -15 -3 -12C-7 -22 7 -22 3 -12C11 -15 11 -3 2 -6L3 0Z',
  colour: VERT,
  transform: `rotate(46) translate(${along + 12} -3)`,
}));

const HOUSES: Record<string, HouseArms> = {
  ascanian: {
    blazon: 'Barry of ten sable and or, a crancelin vert',
    field: OR,
    paints: [{ path: BARS, colour: SABLE }, { path: 'M-2 2Q52 44 92 100', colour: VERT, width: 13 }, ...RUE],
    colour: '#359a48',
    deep: '#23622f',
  },
  brabant: {
    blazon: 'Sable, a lion rampant or',
    field: SABLE,
    paints: lionRampant(OR, SABLE, GULES),
    colour: '#7d4bb5',
    deep: '#42305a',
  },
  premyslid: {
    blazon: 'Gules, a lion rampant with a forked tail argent',
    field: GULES,
    paints: lionRampant(ARGENT, GULES, OR, true),
    colour: '#c4392c',
    deep: '#96211a',
  },
  staufer: {
    blazon: 'Or, three lions passant sable',
    field: OR,
    paints: [...lionPassant(8, 0.9), ...lionPassant(40, 0.86), ...lionPassant(71, 0.62)],
    colour: '#dfa414',
    deep: '#7d5600',
  },
  wettin: {
    blazon: 'Or, two pallets azure',
    field: OR,
    paints: [{ path: 'M21 0h19v116H21ZM60 0h19v116H60Z', colour: AZURE }],
    colour: '#2f78e0',
    deep: '#1f4788',
  },
};

/** For houses of the player's own making: each seat has its own colour and its own shape. */
const PLAIN: [blazon: string, field: string, metal: string, path: string][] = [
  ['Tenné, a chevron argent', TENNE, ARGENT, 'M0 78L50 28L100 78V104L50 54L0 104Z'],
  ['Azure, a cross argent', '#17707e', ARGENT, 'M39 0h22v116H39ZM0 36h100v22H0Z'],
  ['Murrey, a bend or', '#8c2450', OR, 'M-8 8L8 -8L108 92L92 108Z'],
  ['Vert, a saltire or', '#5b6b1c', OR, 'M-6 6L6 -6L106 98L94 110ZM106 6L94 -6L-6 98L6 110Z'],
  ['Quarterly purpure and argent', PURPURE, ARGENT, 'M50 0h50v52H50ZM0 52h50v64H0Z'],
  ['Sable, a fess argent', '#45423f', ARGENT, 'M0 36h100v28H0Z'],
  ['Gules, a pile or', GULES, OR, 'M18 0H82L50 92Z'],
  ['Azure, a lozenge or', AZURE, OR, 'M50 14L80 54L50 94L20 54Z'],
];

/** C37: men of no house. */
const NEUTRAL: HouseArms = {
  blazon: 'Cendrée, a tower argent',
  field: '#5d6468',
  paints: [{ path: 'M28 22h10v9h7v-9h10v9h7v-9h10v20l-6 6v38H57V72a7 7 0 0 0-14 0v14H34V48l-6-6Z', colour: ARGENT }],
  colour: '#5d6468',
  deep: '#454b4f',
};

export function armsOf(house: string, seat: number): HouseArms {
  if (seat < 0) return NEUTRAL;
  const known = Object.entries(HOUSES).find(([stem]) => house.startsWith(stem));
  if (known) return known[1];
  const [blazon, field, colour, path] = PLAIN[seat % PLAIN.length] ?? ['', SABLE, OR, ''];
  return { blazon, field, paints: [{ path, colour }], colour: field, deep: field };
}
