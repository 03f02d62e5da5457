import type { BattleEvent, BattleScene } from '../api/types';
import type { LiveGame } from '../game/live.svelte';
import type { Lesson } from '../tutorial/lesson';

/** The dice of the rulebook's worked turn, by whose they are, what they are for, and their type. */
const THROWS: Record<string, string> = {
  'normans discipline 10': '6',
  'normans charge 4': '2',
  'normans discipline 6': '3',
  'normans attack 6': '3 6',
  'saxons armour 6': '4 3',
  'normans attack 8': '1 3 4 7',
  'saxons armour 4': '1 4',
  'saxons attack 4': '1 3 4 4',
  'normans armour 8': '2 5 8',
  'saxons morale 4': '3',
  'saxons flight 4': '2',
  'normans restraint 10': '7',
};

function dice({ reply: { awaiting, view } }: LiveGame): string | undefined {
  if (awaiting?.purpose === 'reroll') {
    // A second die that is thrown again falls as it did, so that the turn ends as the rulebook's does.
    const scores = (view as BattleScene).fight?.current ? [3, 5] : [6, 3];
    return scores.slice(0, awaiting.count ?? 1).join(' ');
  }
  return THROWS[`${awaiting?.side} ${awaiting?.purpose} ${awaiting?.sides}`];
}

const after =
  (type: BattleEvent['type'], times = 1) =>
  (game: LiveGame) =>
    game.log.filter((entry) => entry.type === type).length >= times;
const only =
  (...orders: string[]) =>
  () =>
    orders;
/** A unit is rolled for, and then given its order. */
const rollThen = (unit: string, action: string) => (game: LiveGame) => [
  (game.reply.view as BattleScene).acting?.unit === unit ? action : `activate ${unit}`,
];
const piece = (id: string) => `[role=button][data-piece="${id}"]`;
const order = (line: string) => `[data-order="${line}"]`;
/** A button in the panel, so long as this piece is the one selected. */
const forPiece = (id: string, line: string) => `body:has(${piece(id)}[aria-pressed=true]) ${order(line)}`;

export default {
  newGame: { scenario: 'example-turn', seats: ['human', 'captain'], table_dice: true },
  steps: [
    {
      title: 'The field',
      text: 'You lead the Normans, in red: knights, archers and a Noble. The Saxons have their fyrd and housecarls. There is no grid; everything is measured in inches.\nFor this one turn the dice are fixed, and thrown for you.',
    },
    {
      title: 'Will they obey?',
      text: 'Every unit rolls its discipline die before it acts (B6). On a 1 it acts rashly; 2 or 3 allows a simple action; 4 or more allows any.\nPick the knights, then press Roll first.',
      point: [forPiece('knights', 'activate'), piece('knights')],
      orders: rollThen('knights', 'charge knights fyrd'),
      dice,
      isDone: after('discipline-rolled'),
    },
    {
      title: 'Charge!',
      text: 'A 6: they will do anything. Gold ground is their move, and red their charge: 8″ and a D4 (B10). The fyrd are 9″ away, so it cannot fail.\nPress the odds on the fyrd to charge them.',
      point: [order('charge knights fyrd'), piece('knights')],
      orders: only('charge knights fyrd'),
      dice,
      isDone: after('charge-rolled'),
    },
    {
      title: 'Loose!',
      text: 'The knights will fight when all have acted. Now pick the archers and press the odds on the housecarls. You need not roll first: they roll, and shoot if they can (B11).',
      point: [order('shoot archers housecarls'), piece('archers')],
      orders: rollThen('archers', 'shoot archers housecarls'),
      dice,
      isDone: after('struck'),
    },
    {
      title: 'Dice against dice',
      text: 'There is no number to hit. Each attack die is met by an armour die, which must equal or beat it (B17). Their 3 stops your 3, but their 4 cannot stop your 6.\nThat is one wound, marked by a drop. Two remove a base (B18).',
      point: ['.pairs'],
    },
    {
      title: 'Lead from the front',
      text: 'A leader needs no roll, and adds a die and a point of strength to a unit that he joins (B13).\nDrag your Noble on to the knights, or pick him and press Join.',
      point: [order('join norman-noble knights'), piece('norman-noble')],
      orders: only('join norman-noble knights'),
      isDone: after('leader-joined'),
    },
    {
      title: 'To the fight',
      text: 'Everyone has acted. Go on to the Fight phase.',
      point: [order('end')],
      orders: only('end'),
      isDone: after('fight-began'),
    },
    {
      title: 'Strength buys re-rolls',
      text: 'Skill, the charge and the Noble give you a strength of 5 against 1 (B21). Each point of your lead is a re-roll, to be shared out before any die is thrown (B22).\nEach split shows the wounds to expect. Take the best: 2 and 2.',
      point: [order('split 2 2')],
      orders: only('split 2 2'),
      isDone: after('rerolls-split'),
    },
    {
      title: 'Your blows',
      text: 'A 1 always misses. The 7 is beyond any D4 of armour, and wounds outright.\nThe stars mark the dice that are best thrown again. Re-roll them.',
      point: [order('reroll')],
      orders: only('reroll 1 3', 'reroll 1'),
      dice,
      isDone: after('rerolled'),
    },
    {
      title: 'Their blows',
      text: 'Three wounds! But blows are simultaneous (B23), and the fyrd strike back with 3, 4 and 4. Your 5 and 8 stop two of them.\nRe-roll the starred 2.',
      point: [order('reroll')],
      orders: only('reroll 2'),
      dice,
      isDone: after('fled'),
    },
    {
      title: 'They break',
      text: 'The fyrd lost by 3 wounds and rolled 3 for morale. That leaves 0, so they flee (B24). A chase would carry your knights past the housecarls.\nTry to hold them back (B26).',
      point: [order('hold')],
      orders: only('hold'),
      dice,
      isDone: after('held-back'),
    },
    {
      title: 'That is a turn',
      text: 'To move a unit, drag it, and turn it by its handle. Advance all moves a whole army at a stroke, and Hint shows what a good player would do.\nFight this one out, with real dice or the page’s, or go home and take on Hastings.',
    },
  ],
} satisfies Lesson;
