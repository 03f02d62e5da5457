import { button, expect, expectAccessible, openGame, PHONE, test } from './helpers';

const SLOW = { timeout: 90_000 };

/** Opens a game in which these orders have been given. */
async function after(page, newGame, orders) {
  const made = await (await page.request.post('/api/games', { data: { shared_screen: true, ...newGame } })).json();
  const [route, headers] = [`/api/games/${made.id}`, { Authorization: `Bearer ${made.host_token}` }];
  for (const order of orders) {
    const read = async () => (await page.request.get(route, { headers })).json();
    await expect.poll(async () => (await read()).your_turn).toBe(true);
    const response = await page.request.post(`${route}/orders`, {
      headers,
      data: { order, step: (await read()).step },
    });
    expect(response.ok(), await response.text()).toBe(true);
  }
  await page.goto(`/#/game/${made.id}`);
}

test('a battle’s review names a blunder, and shows it on the table beside the better order', async ({ page }) => {
  const newGame = { scenario: 'example-turn', seats: ['human', 'captain'], table_dice: true };
  await after(page, newGame, ['activate knights', 'roll 6', 'turn knights 90', 'resign']);
  await button(page, 'Review').dblclick();
  await button(page, /^1\. Round 1.*Given: Turn the .*Better: /).click(SLOW);
  await expect(page.getByTestId('better-order')).toBeVisible();
  await expect(page.getByTestId('given-order')).toBeVisible();
  await expect(page.getByText(/of the swing came from/)).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Moment of the game').press('End');
  await expect(page.getByText('The end: 0%')).toBeVisible();
  await expect(page.getByTestId('better-order')).toBeHidden();
  await page.getByLabel('Whose game').selectOption({ index: 1 });
  await expect(page.getByText('The marshal finds no order')).toBeVisible(SLOW);
});

test('on a phone, a campaign’s review marks where an army should have been raised', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const newGame = { scenario: 'pay-day', options: ['full'], seats: ['human', 'captain'], seed: 1 };
  await after(page, newGame, ['end', 'resign']);
  await button(page, 'Review').click();
  await button(page, /^1\. April 1250.*Given: End the muster.*Better: Raise/).click(SLOW);
  await expect(page.getByTestId('better-order').getByText('Better')).toBeInViewport();
});

test('the levels are offered from the easiest up, and a hint says why', async ({ page }) => {
  await page.goto('/#/new/battle');
  const levels = page.getByLabel('Played by').first().locator('optgroup').first().locator('option');
  await expect(levels).toHaveText([/Recruit/, /Squire/, /Captain/, /Veteran/, /Marshal \(hardest\)/]);
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'recruit'], seed: 1 });
  await button(page, 'Hint').click();
  await expect(page.getByTestId('why')).toHaveText(/^[A-Z].*\.$/, SLOW);
});
