import { dialog, endButton, panel, tab } from './campaign';
import { CarelessPlayer } from './careless';
import { battleAnswers, button, expect, openGame, settled, test } from './helpers';

const HOUSE = 'wettins';
const sumIn = (words) => Number(/\d{1,3}(,\d{3})+/.exec(words)?.[0].replaceAll(',', '') ?? 0);

test('a careless player pays what each button says, and loses nothing that he typed', async ({ page }) => {
  await page.goto('/');
  const { id, host_token } = await openGame(page, { scenario: 'pay-day', seats: ['human', 'captain'], seed: 1 });
  const player = new CarelessPlayer(page, 1250);
  const get = async (route) =>
    (await page.request.get(`/api/games/${id}${route}`, { headers: { Authorization: `Bearer ${host_token}` } })).json();
  const payments = async () => (await get('/ledger')).rows.filter(({ house, marks }) => house === HOUSE && marks < 0);

  async function press(locator) {
    const [before, given] = [await payments(), player.orders.length];
    const words = await player.press(locator);
    const made = (await payments()).slice(before.length);
    const paid = made.reduce((sum, { marks }) => sum - marks, 0);
    expect(paid, `the payment for “${words}”`).toBe(player.orders.length > given ? sumIn(words) : 0);
    return paid;
  }

  /** Types, slips, and finds the number still there. Then types another and presses at once. */
  async function pay({ open, box, numbers: [first, second], slips, send }) {
    await open();
    await player.type(box, first);
    for (const slip of slips) {
      await player.slip(slip);
      if (slip !== 'click beside' && !(await box.isVisible())) await open();
      await expect(box, `after a ${slip}`).toHaveValue(String(first));
    }
    // On a slow line, the new price is still on its way when he presses.
    await page.route('**/query*', (route) => setTimeout(() => route.continue(), 500));
    await player.type(box, second);
    let paid = await press(send);
    await page.unrouteAll({ behavior: 'wait' });
    paid ||= await press(send);
    expect(player.orders.at(-1)).toContain(` ${second}`);
    return paid;
  }

  await pay({
    open: () => press(button(page, 'Raise an army')),
    box: page.getByRole('spinbutton', { name: 'Knights' }),
    numbers: [200 + 5 * player.draw(10), 50 + 5 * player.draw(10)],
    slips: ['click beside', 'reload', 'Back'],
    send: button(page, /^Raise it/),
  });
  const gift = 2000 + 1000 * player.draw(3);
  const paid = await pay({
    async open() {
      await tab(page, 'Rivals');
      const box = page.getByRole('spinbutton', { name: /^Marks to pay/ });
      if (!(await box.isVisible())) await panel(page).getByRole('button', { name: 'Ascanians' }).first().click();
    },
    box: page.getByRole('spinbutton', { name: /^Marks to pay/ }),
    numbers: [7000, gift],
    slips: ['reload'],
    send: button(page, /^Pay them/),
  });
  expect(paid).toBe(gift);
  await tab(page, 'Orders');

  const closing = dialog(page).filter({ hasText: 'The luck of the dice' });
  const deeds = panel(page).locator(':is([data-verb=besiege], [data-verb=march]) button:not([aria-disabled=true])');
  const answer = page.locator('dialog .is-primary').first();
  for (let gestures = 0; !(await closing.isVisible()); gestures++) {
    expect(gestures, 'the year ends').toBeLessThan(60);
    if (await answer.isVisible()) await press(answer);
    else if (player.draw(12) === 0) await player.slip(player.pick(['reload', 'Back']));
    else if (player.draw(2) && (await deeds.first().isVisible())) await press(deeds.first());
    else await press(endButton(page));
    await expect(closing.or(answer).or(endButton(page)).first()).toBeVisible();
    await settled(page);
  }
  const paidFor = (await payments()).map(({ month, reason }) => `${month} ${reason}`);
  expect(paidFor).toEqual(expect.arrayContaining(['april pay', 'april payment', 'september pay', 'november fee']));
});

test('a careless player gives one order with each gesture, through a whole battle', async ({ page }) => {
  await page.goto('/');
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'captain'], seed: 1 });
  const player = new CarelessPlayer(page, 1066);
  const closing = button(page, 'See the board');
  // A reload in the middle of Advance all leaves a unit that has rolled and has no order.
  const answers = battleAnswers(page).or(button(page, 'Stand still'));
  const advance = button(page, 'Advance all');
  const pressed = [];
  for (;;) {
    await expect(answers.or(closing).first()).toBeVisible();
    if (await closing.isVisible()) break;
    if (player.draw(10) === 0) await player.slip(player.pick(['reload', 'Back']));
    else
      pressed.push(await player.press(pressed.length < 5 && (await advance.isVisible()) ? advance : answers.first()));
  }
  expect(player.orders).toHaveLength(pressed.length);
  expect(pressed).toEqual(expect.arrayContaining(['Advance all', 'Hold all', 'End the turn']));
});
