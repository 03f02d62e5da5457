import {
  button,
  drag,
  expect,
  expectAccessible,
  fightUntil,
  middleOf,
  openGame,
  piece,
  prompt,
  settled,
  test,
} from './helpers';

const TABLE_DICE = { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true };
const latest = (page) => page.getByRole('tabpanel').getByRole('listitem');

test('a battle against a bot is played to its end, and can be replayed', async ({ page }) => {
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'captain'], seed: 1 });
  const closing = page.getByRole('dialog', { name: /Victory|Defeat|A draw/ });
  await fightUntil(page, closing);
  await expect(closing.getByRole('row')).toHaveText([/Luck/, /Normans\s*\d+/, /Saxons\s*\d+/]);
  await expectAccessible(page);

  await closing.getByRole('button', { name: 'Replay' }).click();
  await expect(page.getByRole('region', { name: 'The score' })).toContainText('10 rounds');
  await expect(piece(page, 'fyrd')).toHaveAccessibleName(/4 bases/);
  await page.getByRole('slider').press('ArrowRight');
  await expect(page.getByRole('region', { name: 'The score' })).toContainText('Round 1 of 10');
  await page.getByRole('tab', { name: 'Log' }).click();
  await button(page, 'Rule B5').first().click();
  await expect(page.getByRole('dialog').locator('.sought')).toContainText('B5');
  await expectAccessible(page);
});

test('a unit is dragged no farther than its reach, turned, moved with table dice, and taken back', async ({ page }) => {
  await openGame(page, TABLE_DICE);
  const start = await middleOf(piece(page, 'archers'));
  const place = await piece(page, 'archers').getAttribute('style');
  await piece(page, 'archers').click();
  await expect(page.getByTestId('reach')).toBeVisible();
  await drag(page, piece(page, 'archers'), { x: 60, y: -170 });
  await expect(page.getByText('4″ of 4″')).toBeVisible();
  // A click that comes before the server's verdict on the move must still count.
  await page.route('**/query', (route) => setTimeout(() => route.continue().catch(() => {}), 400));
  await drag(page, page.locator('[data-piece="@handle"]'), { x: 30, y: 0 });
  await button(page, 'Roll and move').click();
  await expectAccessible(page);
  await button(page, 'Score 3').click();
  await expect(latest(page).last()).toContainText(/move/);
  expect((await middleOf(piece(page, 'archers'))).y).toBeLessThan(start.y - 40);
  await expect(piece(page, 'archers')).not.toHaveAttribute('style', /rotate\(0deg\)/);

  await button(page, 'Undo').click();
  await expect(piece(page, 'archers')).toHaveAttribute('style', place);
  await button(page, 'Score 3').click();
  await expect(button(page, 'Reform')).toHaveAttribute('aria-disabled', 'true');
  await settled(page);
  await button(page, 'Reform').hover();
  await expect(page.getByRole('tooltip')).toHaveText(/^The archers rolled 3, and a strategic action needs 4 or more/);
  await piece(page, 'housecarls').click();
  await expect(page.getByText('wounds on average')).toBeVisible();
});

test('the keyboard alone measures, moves a unit, and ends the turn', async ({ page }) => {
  // Each question is then pushed before the last order is answered, and no key may be lost in between.
  await page.route('**/orders*', async (route) => {
    const response = await route.fetch();
    await new Promise((done) => setTimeout(done, 300));
    await route.fulfill({ response });
  });
  await openGame(page, TABLE_DICE);
  await piece(page, 'knights').waitFor();
  await page.keyboard.press('m');
  await piece(page, 'knights').press('Enter');
  await piece(page, 'fyrd').press('Enter');
  await expect(page.getByRole('application').getByText('9″', { exact: true })).toBeVisible();
  for (const key of ['Escape', 'n', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByText('1″ of 8″')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toContainText('roll 1 D10');
  await page.keyboard.press('0');
  await expect(latest(page).last()).toContainText('1.0"');
  await expect(page.locator('[data-order=hold-all]')).toBeVisible();
  await page.keyboard.press('h');
  await expect(prompt(page)).toContainText('roll 1 D6');
  await page.keyboard.press('2');
  await button(page, 'End the turn').press('Enter');
  await expect(prompt(page)).toContainText('Saxons');

  await piece(page, 'fyrd').press('Enter');
  await expect(page.getByText('What is out of reach')).toBeVisible();
  await piece(page, 'archers').press('Enter');
  await expect(page.getByRole('alert')).toContainText('B10');
  await page.unrouteAll({ behavior: 'wait' });
});

test('one click advances a line of eight, each unit rolling in turn', async ({ page }) => {
  await openGame(page, { scenario: 'mirror', seats: ['human', 'human'], seed: 3 });
  await button(page, 'Advance all').click();
  await fightUntil(page, button(page, 'End the turn'), 0);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(latest(page).filter({ hasText: /discipline/ })).toHaveCount(8);
  await expect(latest(page).filter({ hasText: /(move|advance).* \d\.\d"/ })).toHaveCount(8);
  await expectAccessible(page);
});

test('two tabs stay in step, and lose nothing when the server goes away @server', async ({ page, context, server }) => {
  const { id } = await openGame(page, TABLE_DICE);
  const other = await context.newPage();
  await other.goto(`/#/game/${id}`);
  await piece(page, 'knights').click();
  await button(page, 'Roll first').click();
  await expect(prompt(other)).toContainText('roll 1 D10');

  await server.stop();
  await expect(page.getByRole('alert')).toContainText('The server does not answer');
  await server.start();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(other, 'Score 6').click();
  await expect(prompt(page)).toContainText('rolled 6');
});
