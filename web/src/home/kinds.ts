import Castle from '~icons/game-icons/castle';
import Ship from '~icons/game-icons/drakkar';
import Knight from '~icons/game-icons/mounted-knight';

/** The three kinds of game, as the home page offers them. */
export const KINDS = {
  battle: {
    name: 'Battle',
    about: 'Two armies of miniatures on an open table. Hastings, a river crossing, an ambush.',
    icon: Knight,
    colour: 'var(--gules)',
    first: 'hastings',
  },
  invasion: {
    name: 'Invasion',
    about: 'Linked battles. Each result picks the next field, and only the survivors march on.',
    icon: Ship,
    colour: 'var(--azure)',
    first: '',
  },
  campaign: {
    name: 'Campaign',
    about: 'Noble houses contend for the Empire of 1250. Summer is cheap; September is dear.',
    icon: Castle,
    colour: 'var(--vert)',
    first: 'interregnum',
  },
};

export type Kind = keyof typeof KINDS;
