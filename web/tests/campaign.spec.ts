import { readFileSync } from 'node:fs';
import { date, dialog, endButton, endUntil, panel, press, raise, settled, skipAhead, tab, uncover } from './campaign';
import { button, drag, expect, expectAccessible, fightUntil, openGame, PHONE, test } from './helpers';

const TWO_HOUSES = { scenario: 'pay-day', seats: ['human', 'human'], seed: 1 };

/** Both houses raise an escort, and in May the Wettins cross their border and attack. The Ascanians stand. */
async function comeToBlows(page) {
  for (let houses = 0; houses < 2; houses++) {
    await raise(page, 'Escort', (await uncover(page)) === 'Wettins' ? 'bautzen' : 'spandau');
    await press(page, endButton(page));
  }
  await endUntil(page, 'Wettins', /march/);
  await press(page, button(page, 'March to Barnim').first());
  await expect(panel(page).locator('[data-verb=attack]')).toContainText('A win is a success');
  await press(page, panel(page).getByRole('button', { name: /^Attack/ }));
  expect(await uncover(page)).toBe('Ascanians');
  await press(page, button(page, 'Stand and fight'));
  expect(await uncover(page)).toBe('Wettins');
}

test('the tutorial shows that September costs as much as the whole summer', async ({ page }) => {
  await page.goto('/#/learn/pay-day');
  const coach = page.getByRole('complementary', { name: 'Tutorial' });
  const lesson = (title) => expect(coach.getByRole('heading')).toHaveText(title);
  const end = async (name) => press(page, button(page, name));

  await button(page, 'Next').click();
  await button(page, 'Next').click();
  await button(page, 'Raise an army').click();
  await expect(dialog(page)).toContainText('12,000 marks');
  await expectAccessible(page);
  await end('Raise it for 12,000 marks');
  await end('End the muster');

  await lesson('Can we be done by August?');
  await page.locator('g[data-kind=fortress][data-id=erfurt]').hover();
  await expect(page.getByRole('region', { name: 'Erfurt' }).getByRole('row', { name: /Taken by/ })).toContainText('%');
  await button(page, 'Next').click();
  await press(page, button(page, 'March to Osterland').first());
  await end('End the turn');
  await end('End May');
  await press(page, button(page, 'March to Thuringia').first());
  await end('Besiege Erfurt');
  await lesson('The siege runs on');
  for (const name of ['End the turn', 'End June', 'End the turn', 'End July', 'End the turn']) await end(name);

  await lesson('August’s hard choice');
  await end('End August');
  await end('End the turn');
  await lesson('Why September is dear');
  await end(/^End September, paying 11,\d\d\d$/);
  await end('End the turn');
  await lesson('Go home on a victory');
  await expect(page.getByRole('region', { name: 'News' })).toContainText('take Erfurt');
  await end(/^Disband/);
  await end('End October');

  await expect(coach).toContainText(/One bad die cost you 11,\d\d\d marks/);
  await button(page, 'Finish').click();
  await expect(coach).toBeHidden();
  await expect(dialog(page)).toContainText('Wettins');
});

test('a year is played to its end, with a battle fought by hand and a reload in the middle of it', async ({ page }) => {
  await openGame(page, TWO_HOUSES);
  await comeToBlows(page);
  await expectAccessible(page);
  await press(page, button(page, 'Fight move by move'));
  await uncover(page);
  await press(page, button(page, 'Leave it to the captain'));

  await expect(page.getByRole('tab', { name: 'Campaign' })).toBeVisible();
  await page.reload();
  await fightUntil(page, button(page, 'Back to the map').or(button(page, 'Uncover the board')), 4);
  await uncover(page);
  await expect(dialog(page)).toContainText(/(win|wins) the battle/);
  await expectAccessible(page);
  await button(page, 'Back to the map').click();
  await expect(date(page)).toHaveText('May 1250');

  const closing = page.getByRole('dialog').filter({ hasText: 'The luck of the dice' });
  for (let turns = 0; turns < 80 && !(await closing.isVisible()); turns++) {
    await uncover(page);
    const deeds = [button(page, 'Back to the map'), button(page, /^Disband/), button(page, /^Rest /), endButton(page)];
    for (const deed of deeds) {
      if (!(await deed.isVisible())) continue;
      await press(page, deed);
      break;
    }
  }
  await expect(closing).toContainText('prestige');
  await expect(date(page)).toHaveText('March 1250/51');
});

test('a battle goes to the tabletop and back, and an impossible result changes nothing', async ({ page }) => {
  const made = await openGame(page, TWO_HOUSES);
  const state = async () => {
    const { step, view } = await skipAhead(page, made, () => undefined);
    return { step, view };
  };
  await skipAhead(page, made, ({ awaiting: { kind, side }, view, legal }) => {
    const [commander] = view.houses.find(({ id }) => id === side).family;
    const muster = `raise ${side === 'wettins' ? 'bautzen' : 'spandau'} knights 150 pikemen 900 with ${commander.id}`;
    if (kind === 'muster') return commander.army ? 'end' : muster;
    if (kind === 'order' && side === 'wettins')
      return legal.find((line) => /^attack/.test(line)) ?? 'march wettins-1 barnim';
    return { withdraw: 'pass', order: 'end' }[kind];
  });
  await page.reload();
  await uncover(page);
  await press(page, button(page, 'Fight on the tabletop'));
  await uncover(page);
  await press(page, button(page, 'Accept'));
  expect(await uncover(page)).toBe('Wettins');
  await expect(dialog(page).getByRole('img', { name: /^The table/ })).toBeVisible();
  await expectAccessible(page);

  // The club meets another day.
  await page.reload();
  await uncover(page);
  const before = await state();
  await button(page, 'We have fought it').click();
  await page.getByRole('radio', { name: 'Ascanians' }).check();
  for (const fled of await page.getByRole('table', { name: 'Losses of the Ascanians' }).getByRole('checkbox').all())
    await fled.check();
  await expect(dialog(page).getByRole('alert')).toContainText('broke, so the Wettins have won');
  await button(page, 'Enter this result').click({ force: true });
  await settled(page);
  expect(await state()).toEqual(before);

  await page.getByRole('radio', { name: 'Wettins' }).check();
  await page
    .getByRole('table', { name: 'Losses of the Ascanians' })
    .getByRole('button', { name: /more$/ })
    .first()
    .click();
  const losers = page.getByRole('region', { name: 'What follows for the Ascanians' });
  await expect(losers).toContainText(/Men lost\s*\d/);
  await expect(losers).toContainText(/Money owed\s*12,000 marks/);
  await expectAccessible(page);
  await press(page, button(page, 'Enter this result'));

  expect(await uncover(page)).toBe('Ascanians');
  await expect(dialog(page)).toContainText('The Wettins won');
  await expect(losers).toContainText('12,000 marks');
  expect((await state()).view.armies).toEqual(before.view.armies);
  await press(page, button(page, 'Confirm the result'));
  await uncover(page);
  await expect(dialog(page)).toContainText('The Wettins win the battle');
  expect((await state()).view.armies).toMatchObject([{ house: 'wettins', success: true }]);
});

test('on a phone every paper of the house can be read and used', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const made = await openGame(page, TWO_HOUSES);
  const house = await uncover(page);
  await raise(page, 'Field army');
  await raise(page, 'Escort');

  await tab(page, 'House');
  await press(page, button(page, /to the Church/).first());
  await expect(page.getByRole('img', { name: '0 of 10 months of training' })).toBeVisible();
  await expectAccessible(page);

  await tab(page, 'Rivals');
  await panel(page).getByRole('button').filter({ hasNotText: house }).first().click();
  await press(page, button(page, 'Pay them 1,000'));
  await expectAccessible(page);

  await tab(page, 'Money');
  await expect(panel(page).getByRole('row', { name: /Payment|Paid/ })).toContainText('−1,000');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('church,-2000');

  await button(page, 'Standing orders').click();
  await page.getByLabel('Field battles').selectOption('The captain fights them');
  await settled(page);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await endUntil(page, house, /march/);
  await button(page, /^Exchange men/).click();
  await button(page, 'Knights: fewer').click();
  await expectAccessible(page);
  await press(page, button(page, 'Make the exchange'));
  const { view } = await skipAhead(page, made, () => undefined);
  expect(view.armies.map((army) => army.troops.knights)).toEqual([145, 30]);
  expect(view.houses.find(({ name }) => name === house).standing.battles).toBe('captain');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('the Empire’s names never collide, and any place can be reached by keys', async ({ page }) => {
  const made = await openGame(page, { scenario: 'interregnum-3', seats: ['human', 'human', 'human'], seed: 1 });
  await skipAhead(
    page,
    made,
    ({ awaiting, legal }) => awaiting.kind !== 'gifts' && (legal.includes('rest') ? 'rest' : 'end'),
  );
  await page.reload();
  await uncover(page);

  await page.keyboard.press('Escape');
  const map = page.getByRole('application', { name: /^The map/ });
  for (const key of ['0', '+', '+', '+']) {
    await map.press(key);
    const boxes = await page
      .locator('.name')
      .evaluateAll((names) =>
        names
          .filter((name) => !name.style.rotate)
          .map((name) => ({ name: name.textContent, ...name.getBoundingClientRect().toJSON() })),
      );
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    expect(boxes.length).toBeGreaterThan(40);
    expect(
      boxes.flatMap((a, place) => boxes.slice(0, place).flatMap((b) => (meet(a, b) ? `${a.name}, ${b.name}` : []))),
    ).toEqual([]);
  }
  const mainz = page.locator('g[data-kind=fortress][data-id=mainz]').last();
  const { x } = await mainz.boundingBox();
  await drag(page, map, { x: 100, y: 0 });
  expect((await mainz.boundingBox()).x - x).toBeCloseTo(100, -1);

  await button(page, 'Index and key').press('Enter');
  await page.getByLabel('Place').pressSequentially('Aachen');
  await button(page, 'Show it').press('Enter');
  await expect(page.getByRole('region', { name: 'Aachen' })).toContainText('Kings are crowned here');

  await tab(page, 'Realm');
  await expectAccessible(page);
});

test('a hint that is followed leads to the next', async ({ page }) => {
  await openGame(page, { scenario: 'pay-day', seats: ['human', 'captain'], seed: 1 });
  await button(page, 'Hint').click();
  const hint = page.getByRole('status').filter({ hasText: 'Hint:' });
  await expect(hint).toContainText(/Hint: \w/, { timeout: 60_000 });
  const first = await hint.innerText();
  await press(page, button(page, 'Do it'));
  await expect(hint).toContainText(/Hint: \w/, { timeout: 60_000 });
  await expect(button(page, 'Undo')).toBeEnabled();
  expect(await hint.innerText()).not.toBe(first);
});
