import { dialog, panel, press, skipAhead, uncover } from './campaign';
import { button, expect, expectAccessible, openGame, PHONE, test } from './helpers';

const house = (name, first, second, princes) => `
[[houses]]
name = "${name}"
treasury = 300000
fiefs = [{ fortress = "${first}", brings = { income = 60000, levy = 900, hire = 9000 } }, { fortress = "${second}" }]
princes = ${JSON.stringify(princes)}
`;

const BORDER_WAR = `
game = "campaign"
based-on = "pay-day"
name = "A border war"
open = ["freiberg"]
marriages = []
posts = []
feuds = [{ name = "A quarrel", place = "freiberg", ally = "the miners", enemy = 600, brings = { hire = 100 } }]
${house('Wettins', 'meissen', 'bautzen', ['Otto', 'Henry'])}
${house('Ascanians', 'brandenburg', 'spandau', ['John'])}`;

const HOST = 'raise spandau knights 300 pikemen 1000 missile 1000 with john';

/** Opens the war with table dice and the Wettins' musters. `reach` then plays both houses until one is asked something. */
async function openWar(page, ...wettins) {
  const musters = { wettins, ascanians: [HOST] };
  const response = await page.request.put('/api/content/scenario/border-war', { data: BORDER_WAR });
  expect(response.ok(), await response.text()).toBe(true);
  const seats = ['human', 'human'];
  const made = await openGame(page, { scenario: 'border-war', seats, seed: 1, table_dice: true, options: ['full'] });

  /** Each house gives its `orders` in turn, each as soon as it can. All else is declined, and every die shows 3. */
  return async function reach(side, kind, orders = {}) {
    await skipAhead(page, made, ({ awaiting, legal }) => {
      const own = orders[awaiting.side] ?? [];
      if (awaiting.kind === 'roll') return `roll ${'3 '.repeat(awaiting.count)}`;
      if (awaiting.kind === 'muster' && musters[awaiting.side].length) return musters[awaiting.side].shift();
      if (legal.includes(own[0])) return own.shift();
      const isThere = awaiting.side === side && awaiting.kind === kind && !Object.values(orders).flat().length;
      return isThere ? undefined : 'pass';
    });
    await page.reload();
    await uncover(page);
  };
}

const inDialog = (page, name) => dialog(page).getByRole('button', { name });

test('a besieged fief sallies, asks terms, shelters its beaten reserve and is relieved at last', async ({ page }) => {
  const reach = await openWar(page);
  await reach('wettins', 'muster');
  await button(page, 'Keep a reserve').click();
  await expect(dialog(page).getByRole('img', { name: 'It would cover 2 of your 2 fiefs' })).toBeVisible();
  await press(page, button(page, /^Raise it for/));
  await expect(page.getByRole('button', { name: /men, in reserve$/ })).toBeVisible();
  await panel(page).getByText('Fortify a fief').click();
  await press(page, button(page, /^Fortify Meissen.*\d/));
  await expect(page.locator('[data-id=meissen] .work')).toHaveCount(1);

  await reach('wettins', 'order', { ascanians: ['march ascanians-1 lusatia', 'besiege ascanians-1 bautzen'] });
  const siege = page.getByRole('region', { name: 'The siege of Bautzen' });
  await expect(siege).toContainText(/1 of \d steps gained/);
  await expectAccessible(page);
  await press(page, button(siege, 'Sally from Bautzen'));
  await expect(page.getByRole('region', { name: 'Table dice' })).toContainText('Wettins: throw 1 D6 (sally)');
  await page.keyboard.press('6');
  await expect(siege).toContainText(/0 of \d steps gained/);

  await button(siege, /^Yield Bautzen in \w+ unless relieved/).click();
  await expect(dialog(page)).toContainText('neither pressed nor stormed');
  await press(page, page.locator('[data-coach=meant]'));
  await expect(page.getByRole('region', { name: 'The calendar' })).toContainText('Bautzen yields');

  await press(page, button(siege, 'Relieve Bautzen'));
  await reach('wettins', 'shelter', {
    wettins: ['method tabletop', 'result ascanians'],
    ascanians: ['accept', 'accept'],
  });
  await inDialog(page, 'Back to the map').click();
  await expect(dialog(page)).toContainText(/holds out.*Bautzen opens its gates/s);
  await press(page, inDialog(page, 'Take shelter in Bautzen'));
  await expect(panel(page)).toContainText('sheltering in Bautzen');

  await reach('wettins', 'result', {
    wettins: ['relieve wettins-1 bautzen', 'method tabletop'],
    ascanians: ['accept'],
  });
  await expect(dialog(page)).toContainText(/Bautzen is freed if the Wettins win.*garrison of Bautzen/s);
  await inDialog(page, 'We have fought it').click();
  await page.getByRole('radio', { name: 'Wettins' }).check();
  await press(page, inDialog(page, 'Enter this result'));
  await reach('wettins', 'order', { ascanians: ['accept'] });
  await expect(dialog(page)).toContainText('The field is yours');
  await inDialog(page, 'Back to the map').click();
  await expect(siege).toBeHidden();
  await expect(page.getByRole('region', { name: 'The calendar' })).not.toContainText('yields');
});

test('on a phone, an army intercepts and another joins its battle', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const reach = await openWar(
    page,
    'raise bautzen knights 100 pikemen 500 with otto',
    'reserve meissen knights 200 missile 600 with henry',
  );
  await reach('wettins', 'intercept', { ascanians: ['march ascanians-1 lusatia'] });
  await expect(dialog(page)).toContainText(/600 men in Lusatia.*2,300 men in Lusatia/s);
  await press(page, inDialog(page, 'Intercept'));
  await reach('wettins', 'help');
  await expect(dialog(page)).toContainText(/800 men in reserve.*comes on in round/s);
  await press(page, inDialog(page, 'Join the battle'));

  await reach('wettins', 'result', { wettins: ['method tabletop'], ascanians: ['accept'] });
  await inDialog(page, 'We have fought it').click();
  await expect(page.getByRole('table', { name: 'Losses of the Wettins' })).toContainText(/Wettins. 2nd army/);
  await page.getByRole('radio', { name: 'Ascanians' }).check();
  await expect(dialog(page).getByRole('region', { name: /^What follows/ })).toHaveCount(3);
  await expectAccessible(page);
  await press(page, inDialog(page, 'Enter this result'));
  await reach('wettins', 'order', { ascanians: ['accept'] });
  await expect(dialog(page)).toContainText('The field is lost');
  await expect(dialog(page).getByText('Men lost')).toHaveCount(3);
});

test('a feud is won on the tabletop with nobody to confirm it, and an army is sent and halted', async ({ page }) => {
  const reach = await openWar(page, 'raise meissen knights 300 missile 1500 with otto');
  await reach('wettins', 'order');
  await press(page, panel(page).locator('[data-verb=feud] button'));
  await expect(dialog(page)).toContainText(/The Challengers.*they gain the miners as an ally/s);
  await press(page, inDialog(page, 'Fight on the tabletop'));
  await inDialog(page, 'We have fought it').click();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Wettins' }).check();
  await press(page, inDialog(page, 'Enter this result'));
  await expect(dialog(page)).toContainText(/The field is yours.*the miners/s);
  await inDialog(page, 'Back to the map').click();
  await expect(dialog(page)).toContainText('You draw a card');
  await inDialog(page, 'Keep it').click();

  await page.locator('g[data-kind=fortress][data-id=erfurt]').last().click();
  await press(page, button(page, 'March on to besiege Erfurt'));
  await expect(page.locator('.objective')).toHaveCount(1);
  await press(page, button(page, 'Halt, and await orders'));
  await expect(page.locator('.objective')).toHaveCount(0);
});
