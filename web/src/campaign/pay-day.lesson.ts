/** One year of `pay-day`: a siege that runs past August. The coach plays an idle rival and throws the dice. */
import type { CampaignScene } from '../api/types';
import type { LiveGame } from '../game/live.svelte';
import type { Lesson } from '../tutorial/lesson';
import { happening } from './news';
import { marks, MONTHS } from './words';

const HOUSE = 'wettins';
const GOAL = 'erfurt';

const sceneOf = (game: LiveGame) => game.reply.view as CampaignScene;
const armyOf = (game: LiveGame) => sceneOf(game).armies.find(({ house }) => house === HOUSE);
const siegeOf = (game: LiveGame) => sceneOf(game).fortresses.find(({ id }) => id === GOAL);
const rate = (game: LiveGame) => marks(armyOf(game)?.rate ?? 0);

/** Whether the learner is asked `kind` in this month, or the month is past. */
function reached(month: CampaignScene['month'], kind = 'order') {
  return (game: LiveGame) => {
    const ahead = MONTHS.indexOf(sceneOf(game).month) - MONTHS.indexOf(month);
    return ahead > 0 || (ahead === 0 && (game.asked === kind || game.asked === 'disband'));
  };
}

/** Sickness in July is what makes the siege late. After August no throw matters but the last. */
function dice(game: LiveGame): string {
  return sceneOf(game).month === 'july' ? '1' : sceneOf(game).month === 'october' ? '6' : '3';
}

function paidInAutumn(game: LiveGame): string {
  const settled = game.log.map(happening).flatMap((event) => (event.type === 'dues-settled' ? [event.dues] : []));
  return marks(settled.reduce((sum, dues) => sum + dues.pay + dues.fee, 0));
}

const ARMY = `${HOUSE}-1`;
const only =
  (...orders: string[]) =>
  () =>
    orders;
const SIEGE = only('end', `besiege ${ARMY} ${GOAL}`);

/** The army that the muster opens with, under any of the family. */
function muster(game: LiveGame): string[] {
  const family = sceneOf(game).houses.find(({ id }) => id === HOUSE)?.family ?? [];
  return family.map(({ id }) => `raise meissen knights 150 pikemen 500 missile 400 with ${id}`);
}

const END = ['[data-coach=end]'];
const ORDERS = '[role=tab]:first-child';
const into = (area: string) => [`button[data-kind=area][data-id=${area}]`];

export default {
  newGame: { scenario: 'pay-day', seats: ['human', 'human'], shared_screen: true, table_dice: true },
  rival: { side: 'ascanians', order: (game) => (sceneOf(game).question?.kind === 'order' ? 'rest' : 'end') },
  steps: [
    {
      title: 'One year, two houses',
      text: 'You lead the Wettins, in blue. Whoever has more prestige next March wins, and fortresses bring prestige. Your rivals will stay at home while you learn.',
    },
    {
      title: 'The calendar is the game',
      text: 'An army is paid once in April, and that lasts to the end of August (C7). In September, October and November it must be paid all over again, each month, unless it wins something in that month (C8).',
      point: ['[data-coach=calendar]'],
    },
    {
      title: 'Raise an army',
      text: 'Press “Raise an army”. The muster opens with a sensible one, and shows what it will owe in every month. Raise it as it stands.',
      point: ['dialog .is-primary', '[data-coach=raise]', ORDERS],
      orders: muster,
      isDone: (game) => armyOf(game) !== undefined,
    },
    {
      title: 'On to May',
      text: (game) =>
        `That cost ${rate(game)}, and the calendar now shows the same sum for each month of autumn, with the fee on top in November. Nothing moves in April, so end the muster.`,
      point: END,
      orders: only('end'),
      isDone: reached('may'),
    },
    {
      title: 'Can we be done by August?',
      text: 'Erfurt is a prize. Point at it, or tap it. The planner shows the road, the month you arrive, the chance that a siege has ended by each month, and what each month would cost. August is likely to be too soon.',
      point: [`g[data-kind=fortress][data-id=${GOAL}]`],
    },
    {
      title: 'March',
      text: 'We will risk it. An army marches one area a month (C17), and the areas it can reach are lit. Press the gold token in Osterland.',
      point: into('osterland'),
      orders: only(`march ${ARMY} osterland`),
      isDone: (game) => armyOf(game)?.area === 'osterland',
    },
    {
      title: 'Summer costs nothing',
      text: 'End the turn. At each month’s end you may disband an army; keep this one, for May is already paid.',
      point: END,
      orders: only('end'),
      isDone: reached('june'),
    },
    {
      title: 'March, then act',
      text: 'March into Thuringia. An army may still act after marching (C4), so then press “Besiege Erfurt”. Each month of siege throws one die for a step up the walls (C21).',
      point: [`[data-verb=besiege][data-aim=${GOAL}] button`, ...into('thuringia')],
      orders: (game) => [armyOf(game)?.area === 'thuringia' ? `besiege ${ARMY} ${GOAL}` : `march ${ARMY} thuringia`],
      dice,
      isDone: (game) => Boolean(siegeOf(game)?.steps),
    },
    {
      title: 'The siege runs on',
      text: 'A siege goes on by itself whenever you end your turn. End turns and months until August’s end, and watch the dots over Erfurt.',
      point: END,
      orders: SIEGE,
      dice,
      isDone: reached('august', 'disband'),
    },
    {
      title: 'August’s hard choice',
      text: (game) =>
        `Sickness cost us July, and the paid months are over. Going home now costs a fee of ${rate(game)} (C9) and wins nothing. Staying costs as much for every month without a success. We stay: end the month, and then September’s turn.`,
      point: END,
      orders: SIEGE,
      dice,
      isDone: reached('september', 'disband'),
    },
    {
      title: 'Why September is dear',
      text: (game) =>
        `A step gained is no success: only taking the place is (C13). So September costs ${rate(game)}, as much as the whole summer, and to disband now would cost that twice. Pay, and press the siege in October.`,
      point: END,
      orders: SIEGE,
      dice,
      isDone: reached('october', 'disband'),
    },
    {
      title: 'Go home on a victory',
      text: 'Erfurt is yours! A military success waives this month’s pay and the fee as well, so this is the month to disband. Keep the army and November would cost both.',
      point: ['[data-verb=disband] button', ORDERS],
      orders: only(`disband ${ARMY}`),
      isDone: (game) => armyOf(game) === undefined,
    },
    {
      title: 'Winter',
      text: 'End October: it costs nothing. Winter then passes by itself, January brings your income with Erfurt’s added, and in March the prestige is counted (C32).',
      point: END,
      orders: (game) => ['end', ...game.reply.legal],
      isDone: (game) => game.reply.result !== null,
    },
    {
      title: 'That is Michaelmas',
      text: (game) =>
        `One bad die cost you ${paidInAutumn(game)}. Before you march, ask whether you can be done by August; if not, plan to win in the month you go home. The whole Empire waits in Interregnum.`,
    },
  ],
} satisfies Lesson;
