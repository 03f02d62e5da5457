/**
 * The first year of `wittenberg`: what the full game adds. The coach plays the rival and throws the dice. The rival
 * withdraws from the relief, so that nothing hangs on a battle, and either house may come first in any month.
 */
import type { CampaignScene } from '../api/types';
import type { LiveGame } from '../game/live.svelte';
import type { Lesson } from '../tutorial/lesson';

const [HOUSE, RIVAL] = ['wettins', 'ascanians'];
const [RESERVE, ESCORT, BESIEGER] = [`${HOUSE}-1`, `${HOUSE}-2`, `${RIVAL}-1`];
const [HENRY, DIETRICH, HEDWIG] = ['henry', 'dietrich', 'hedwig'];
const FIEF = 'wittenberg';

const sceneOf = (game: LiveGame) => game.reply.view as CampaignScene;
const armyOf = (game: LiveGame, army: string) => sceneOf(game).armies.find(({ id }) => id === army);
const fiefOf = (game: LiveGame) => sceneOf(game).fortresses.find(({ id }) => id === FIEF);
const handOf = (game: LiveGame) => sceneOf(game).houses.find(({ id }) => id === HOUSE)?.hand ?? [];
const isAsked = (kind: string, month: CampaignScene['month']) => (game: LiveGame) =>
  game.asked === kind && sceneOf(game).month === month;

function rivalsOrder(game: LiveGame): string {
  const { question, month, armies } = sceneOf(game);
  const army = armies.find(({ house }) => house === RIVAL);
  switch (question?.kind) {
    case 'muster':
      return army ? 'end' : 'raise brandenburg knights 120 pikemen 300 missile 1200 with otto';
    case 'order':
      if (!army) return 'rest';
      if (army.besieging) return 'end';
      if (month !== 'may') return `disband ${army.id}`;
      return army.area === 'saxony' ? `besiege ${army.id} ${FIEF}` : `march ${army.id} saxony`;
    case 'withdraw':
      return 'withdraw';
    case 'bargain':
      return `offer ${HOUSE} ask 3000 truce because price`;
    default:
      return 'end';
  }
}

/** The siege gains a step a month, and the besieger gets away from the relief. */
const dice = (game: LiveGame) => (sceneOf(game).engagement ? '6' : '3');

const only =
  (...orders: string[]) =>
  () =>
    orders;

const ORDERS = '[role=tab]:first-child:not([aria-selected=true])';
const END = '[data-coach=end]';
const SEND = 'dialog .is-primary';
const HEARD = '[data-coach=heard]';
const QUESTION = '[data-coach=question]';
const card = (army: string) => `[data-army=${army}]`;
const choosing = (army: string) => `${card(army)} [aria-expanded=false]`;
const sendingHome = (army: string) => [
  HEARD,
  ORDERS,
  choosing(army),
  `${card(army)} [data-coach=home]:not([open]) summary`,
  `${card(army)} [data-verb=disband] button`,
];

export default {
  newGame: {
    scenario: 'wittenberg',
    options: ['full'],
    seats: ['human', 'human'],
    shared_screen: true,
    table_dice: true,
  },
  rival: { side: RIVAL, order: rivalsOrder },
  steps: [
    {
      title: 'A rival who fights back',
      text: 'You lead the Wettins, in blue, and the Ascanians mean to take Wittenberg from you. In the full game you have more to stop them with than an army: a reserve, your princes, cards and bargains.',
    },
    {
      title: 'A reserve, and who leads it',
      text: 'A reserve waits safe at home, and can come at once to the relief of a fief some way off (C34). It matters who leads it, for each prince has a command and a trait (C44). Press “Keep a reserve”.',
      sheet:
        'The small map lights the fiefs that it covers. Henry is good only at plunder, so tick Dietrich, who is valiant, and untick Henry. Then raise it.',
      point: [
        `[data-person=${DIETRICH}]:not(:has(:checked))`,
        `[data-person=${HENRY}]:has(:checked)`,
        SEND,
        ORDERS,
        '[data-coach=reserve]',
      ],
      orders: only(`reserve meissen knights 150 pikemen 500 missile 400 with ${DIETRICH}`),
      isDone: (game) => armyOf(game, RESERVE) !== undefined,
    },
    {
      title: 'An escort for a bride',
      text: 'Whoever wins a marriage, a feud or a Church post also draws a card (C45). A suitor waits at Freiberg, so raise another army to take Hedwig to him.',
      sheet: 'Press “Escort”, which takes 25 knights and a princess, and raise it.',
      point: ['[data-pattern=Escort][aria-pressed=false]', SEND, ORDERS, '[data-coach=raise]'],
      orders: only(`raise meissen knights 25 with ${HENRY} ${HEDWIG}`),
      isDone: (game) => armyOf(game, ESCORT) !== undefined,
    },
    {
      title: 'On to May',
      text: 'End the muster, and see what the Ascanians do.',
      point: [END],
      orders: only('end'),
      dice,
      isDone: isAsked('order', 'may'),
    },
    {
      title: 'A wedding brings a card',
      text: 'Wittenberg’s walls will hold for a month or two, so see to the wedding first. The order is on your 2nd army’s card.',
      point: [ORDERS, choosing(ESCORT), '[data-verb=marry] button'],
      orders: only(`marry ${ESCORT} freiberg ${HEDWIG}`),
      isDone: (game) => handOf(game).length > 0,
    },
    {
      title: 'Send the escort home',
      text: 'Its work is done. Open “Send it home” on its card, and disband it.',
      sheet: 'A card is a secret until you play it. This one waits for a besieger.',
      point: sendingHome(ESCORT),
      orders: only(`disband ${ESCORT}`),
      isDone: (game) => armyOf(game, ESCORT) === undefined,
    },
    {
      title: 'Let them dig',
      text: 'End the turn. A besieger is tied to his trenches, and that is when he is weakest.',
      point: [END],
      orders: only('end'),
      dice,
      isDone: isAsked('order', 'june'),
    },
    {
      title: 'The right moment',
      text: 'Wittenberg is under siege by more men than your reserve has. Now is the time for your card: open your hand, at the foot of the panel.',
      sheet: 'Beside the card is what it would do, and what they will think of you for it. Play it.',
      point: ['[data-card] .order', '[data-coach=hand]'],
      orders: (game) => handOf(game).map(({ id }) => `play ${id} on ${BESIEGER}`),
      isDone: (game) => handOf(game).length === 0,
    },
    {
      title: 'The relief',
      text: 'The red box holds all that the besieged can do (C35). Otto is dreaded, so the garrison dares not sally alone, but half of it will join your reserve. Relieve the place: he must fight you both, or try to get away.',
      point: [ORDERS, '[data-verb=relieve] button'],
      orders: only(`relieve ${RESERVE} ${FIEF}`),
      dice,
      isDone: (game) => !fiefOf(game)?.besieger && game.asked === 'order',
    },
    {
      title: 'Send an envoy',
      text: 'Otto has fled, and the siege is lifted. But he could be back next month. A truce would let your men go home, so press “Offer a bargain” (C42).',
      sheet:
        'A bargain can hold marks, fiefs, captives, votes and help in war. Tick only the truce, read what would follow, and send it.',
      point: ['[data-term=truce]:not(:has(:checked))', SEND, ORDERS, '[data-coach=bargain]'],
      orders: only(`offer ${RIVAL} truce`),
      isDone: (game) => game.asked === 'bargain',
    },
    {
      title: 'They name a price',
      text: 'Their answer waits for yours.',
      sheet:
        'A house may accept, decline or name its own terms. One month of autumn pay would cost you four times this. Accept.',
      point: ['[data-coach=accept]', QUESTION],
      orders: only('accept'),
      isDone: (game) => sceneOf(game).truces.length > 0,
    },
    {
      title: 'Houses remember',
      text: 'Under Rivals is what each house thinks of you, and why (C43): here a card against them and a bargain with them. Bots set their prices by it. You could break the truce there too, but it would cost prestige, and every house would hold it against you.',
      point: ['[role=tab]:nth-child(4)'],
    },
    {
      title: 'Home for the harvest',
      text: 'With the truce sealed you need no army. Send the 1st army home as you did the escort. It was called out and won no battle, so it owes its fee (C9).',
      point: sendingHome(RESERVE),
      orders: only(`disband ${RESERVE}`),
      isDone: (game) => armyOf(game, RESERVE) === undefined,
    },
    {
      title: 'Winter passes by itself',
      text: 'Press “Rest until April”. You are asked only once in between, at the diet in February (C46).',
      point: ['[data-coach=rest]', END],
      orders: (game) => (game.asked === 'order' ? ['rest'] : ['end']),
      isDone: isAsked('diet', 'february'),
    },
    {
      title: 'The diet',
      text: 'Go back to the diet, and build a work.',
      sheet:
        'At the diet houses bargain, ransom, build and, in an election year, bribe the electors. Under Works, choose Wittenberg and fortify it.',
      point: [`dialog [data-verb=fortify][data-aim=${FIEF}] button`, 'dialog [data-coach=works]', QUESTION],
      orders: only(`fortify ${FIEF}`),
      isDone: (game) => Boolean(fiefOf(game)?.works),
    },
    {
      title: 'Leave the diet',
      text: 'Go back to the diet, and leave it.',
      sheet:
        'Wittenberg will be harder to take. The poorest house draws cards here, so it is never harmless. Leave the diet.',
      point: [END, QUESTION],
      orders: only('end'),
      isDone: isAsked('muster', 'april'),
    },
    {
      title: 'That is the full game',
      text: 'Keep a reserve, mind who leads, hold a card for its moment, and buy what is cheaper than fighting for it. The truce has run out: play on against the captain, or take on four rivals in Interregnum.',
    },
  ],
} satisfies Lesson;
