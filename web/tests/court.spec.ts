import { dialog, panel, press, skipAhead, tab, uncover } from './campaign';
import { button, doubleClick, expect, expectAccessible, openGame, ordersOf, PHONE, test } from './helpers';

const house = (name, income, fiefs, prince, more = '') => `
[[houses]]
name = "${name}"
treasury = 100000
fiefs = [{ fortress = "${fiefs[0]}", brings = { income = ${income}, levy = 300, hire = 3000 } }, { fortress = "${fiefs[1]}" }]
princes = ["${prince}", "${prince}son"]
${more}`;

/** The Wettins are the poorest, so at the diet they draw the one card. */
const THREE_HOUSES = `
game = "campaign"
based-on = "pay-day"
name = "Three at court"
years = 2
rules = "early-vote"
coronation = "erfurt"
electors = [{ name = "the Abbot", seat = "fulda" }, { name = "the Provost", seat = "erfurt" }, { name = "the Dean", seat = "goslar" }]
cards = [{ name = "Robber <b>knights</b>", effect = "robbers", about = "They know the roads." }]
${house('Wettins', 10000, ['meissen', 'bautzen'], 'Henry', 'characters = [{ prince = "Henry", command = 3, trait = "valiant" }]')}
${house('Ascanians', 30000, ['brandenburg', 'spandau'], 'John')}
${house('Welfs', 30000, ['brunswick', 'wittenberg'], 'Albert')}`;

/** `reach` gives each house's `orders` in turn, each as soon as it can, and declines all else until one is asked this. */
async function openCourt(page) {
  const put = async (path, data) => {
    const response = await page.request.put(`/api/content/${path}`, { data });
    expect(response.ok(), await response.text()).toBe(true);
  };
  const rules = await (await page.request.get('/api/content/rules/campaign')).text();
  await put('rules/early-vote', rules.replaceAll(/from-year = \d/g, 'from-year = 1'));
  await put('scenario/court', THREE_HOUSES);
  const made = await openGame(page, { scenario: 'court', seats: Array(3).fill('human'), seed: 1, options: ['full'] });

  async function reach(side, kind, orders = []) {
    const reply = await skipAhead(page, made, ({ awaiting }) => {
      const [house, asked, order] = orders[0] ?? [side, kind];
      if (awaiting.side !== house || awaiting.kind !== asked) return 'pass';
      orders.shift();
      return order;
    });
    await page.reload();
    await uncover(page);
    return reply;
  }
  return { made, reach };
}

const inDialog = (page, name) => dialog(page).getByRole('button', { name });
const part = (page, name) => dialog(page).getByRole('region', { name });
const purse = (page) => page.locator('[data-coach=purse]');

test('on a phone two people haggle out of a third’s sight, strike a bargain and break it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const { reach } = await openCourt(page);
  await reach('wettins', 'muster');
  const compose = async () => {
    await button(page, 'Offer a bargain').click();
    await inDialog(page, 'Ascanians').click();
  };
  const asking = page.getByRole('spinbutton', { name: 'Marks that you get' });
  await compose();
  await page.getByRole('checkbox', { name: /^A truce/ }).check();
  await part(page, 'You give').getByRole('checkbox', { name: 'The town of Bautzen' }).check();
  await asking.fill('31700');
  await page.mouse.click(2, 400);
  await expect(part(page, 'What would follow')).toContainText(/Bautzen passes to the Ascanians.*31,700.*make war/s);
  await expectAccessible(page);

  await page.reload();
  await uncover(page);
  await compose();
  await expect(asking).toHaveValue('31700');
  const orders = ordersOf(page);
  await expect(part(page, 'What would follow')).toContainText('31,700');
  await doubleClick(page, inDialog(page, 'Send this offer to the Ascanians'));
  await expect(button(page, 'Uncover the board')).toBeVisible();
  expect(orders).toEqual(['offer ascanians give fief bautzen ask 31700 truce']);
  await expect(page.locator('body')).not.toContainText('Bautzen');

  expect(await uncover(page)).toBe('Ascanians');
  await expect(part(page, 'You give')).toContainText('31,700 marks');
  await expect(part(page, 'You get')).toContainText('The town of Bautzen');
  await inDialog(page, 'Other terms').click();
  await expect(part(page, 'You get').getByRole('checkbox', { name: /Bautzen/ })).toBeChecked();
  await page.getByRole('spinbutton', { name: 'Marks that you give' }).fill('20000');
  await press(page, inDialog(page, 'Answer the Wettins with these terms, paying 20,000'));

  expect(await uncover(page)).toBe('Wettins');
  await expect(part(page, 'You get')).toContainText('20,000 marks');
  await expect(inDialog(page, 'Other terms')).toBeHidden();
  await press(page, inDialog(page, 'Accept'));
  await expect(purse(page)).toContainText('120,000 marks');
  await compose();
  await expect(asking, 'the draft of a bargain that is struck').toHaveValue('0');
  await page.keyboard.press('Escape');

  await tab(page, 'Rivals');
  await expect(panel(page)).toContainText(/The (Ascanians|Wettins) and the \w+ have a truce/);
  await button(page, 'Break faith with the Ascanians').click();
  await expect(dialog(page)).toContainText(/ends the truce.*prestige.*regard/s);
  expect(orders).toHaveLength(3);
  await press(page, page.locator('[data-coach=meant]'));
  await expect(panel(page)).toContainText('No house has given its word');
  await panel(page)
    .getByRole('button', { name: /^Wettins/ })
    .click();
  await expect(panel(page)).toContainText('Broken faith: 1');
  await expect(page.getByRole('table', { name: 'Regard' })).toContainText(/Ascanians.*betrayal.*Welfs.*faith broken/s);

  await reach('welfs', 'diet');
  await page.keyboard.press('Escape');
  await tab(page, 'Log');
  await expect(panel(page)).toContainText(/send an envoy.*strike a bargain.*20,000/s);
  await expect(page.locator('body')).not.toContainText('31,700');
});

test('the diet deals a card that only its house sees, which is played on the map, and ends with gifts', async ({
  page,
}) => {
  const { made, reach } = await openCourt(page);
  const NAME = 'Robber <b>knights</b>';
  const { view } = await reach('wettins', 'diet');
  await expect(dialog(page).getByRole('heading')).toHaveText(['You draw a card', NAME]);
  await inDialog(page, 'Keep it').click();
  await expect(dialog(page)).toContainText(/Election.*Houses.*Church.*Works.*Cards/s);
  await expectAccessible(page);
  await page.getByRole('spinbutton', { name: 'The Abbot, gift' }).fill('7000');
  await press(page, inDialog(page, /^Fortify Meissen/));
  await expect(page.locator('[data-id=meissen] .work')).toHaveCount(1);

  await page.reload();
  await uncover(page);
  await expect(dialog(page).getByRole('heading', { name: 'The diet' })).toBeVisible();
  await inDialog(page, 'Choose on the map').click();
  await expect(page.locator('.halo'), 'the rivals’ four fiefs').toHaveCount(4);
  await button(page, 'Put the card back').click();
  await press(page, inDialog(page, 'Seal gifts of 7,000 marks, and leave'));

  await reach('ascanians', 'muster');
  expect(view.houses[0].hand.map(({ name }) => name)).toEqual([NAME]);
  await tab(page, 'Rivals');
  await expect(page.getByRole('region', { name: 'The Wettins' })).toContainText('1 card');
  await tab(page, 'Log');
  await expect(panel(page)).toContainText(/The Wettins draw a card.*The Wettins have sent 7,000/s);
  await expect(page.locator('body')).not.toContainText('Robber');

  await reach('wettins', 'order');
  await button(page, 'Your cards: 1').click();
  await inDialog(page, 'Choose on the map').click();
  await page.locator('g[data-kind=fortress][data-id=spandau]').last().click();
  await press(page, button(page, `Play “${NAME}” on Spandau`));
  await expect(button(page, /^Your cards/)).toBeHidden();
  const after = await skipAhead(page, made, () => undefined);
  expect(after.view.plundered).toEqual(['barnim']);
});

test('a house is asked before it fails a friend, and an offer that has gone stale says why', async ({ page }) => {
  const { made, reach } = await openCourt(page);
  const musters = {
    wettins: 'raise bautzen knights 200 pikemen 1000 with henry',
    ascanians: 'raise spandau knights 100 pikemen 1000 with john johnson',
    welfs: 'raise wittenberg knights 100 pikemen 1000 with albert',
  };
  await skipAhead(page, made, ({ awaiting: { side, kind }, view }) => {
    if (kind === 'muster') return view.armies.some(({ house }) => house === side) ? 'end' : musters[side];
  });
  await reach('welfs', 'help', [
    ['welfs', 'order', 'offer wettins give help against ascanians'],
    ['wettins', 'bargain', 'accept'],
    ['wettins', 'order', 'march wettins-1 barnim'],
    ['wettins', 'order', 'attack wettins-1 ascanians-1'],
  ]);
  await expect(dialog(page).getByRole('img', { name: 'command 3, valiant' })).toBeVisible();
  const orders = ordersOf(page);
  await inDialog(page, 'Stay out of it').click();
  await expect(dialog(page).last()).toContainText(/break faith with the Wettins.*promise of help/s);
  expect(orders).toEqual([]);
  await press(page, page.locator('[data-coach=meant]'));

  const { view } = await skipAhead(
    page,
    made,
    ({ awaiting }) => ({ method: 'method tabletop', offer: 'accept' })[awaiting.kind],
  );
  const [leader] = view.engagement.forces[1].leaders;
  await reach('ascanians', 'bargain', [
    ['wettins', 'result', `result wettins captured ${leader}`],
    ['ascanians', 'confirm', 'accept'],
    ['wettins', 'order', 'offer ascanians give captive john ask 2000'],
  ]);
  await expect(part(page, 'You get')).toContainText('The freedom of John');
  await inDialog(page, 'Look at the map').click();
  await press(page, button(panel(page), /^Ransom John/));
  await expect(dialog(page).getByRole('alert')).toContainText(/It can no longer be kept.*John/s);
  await expect(inDialog(page, /^Accept/)).toBeDisabled();
  await press(page, inDialog(page, 'Decline'));
  await uncover(page);
  await expect(dialog(page)).toContainText('The Ascanians decline');
});

test('a new campaign tells each house’s strength while it is the full game', async ({ page }) => {
  await page.goto('/#/new/campaign');
  const strength = page.getByText('Their knights have better armour dice.');
  await expect(strength).toBeVisible();
  await page.getByRole('checkbox', { name: /^The full game/ }).uncheck();
  await expect(strength).toBeHidden();
});
