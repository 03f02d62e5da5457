import { endButton, raise, uncover } from './campaign';
import { button, doubleClick, expect, middleOf, openGame, ordersOf, piece, prompt, settled, test } from './helpers';

const TABLE_DICE = { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true };
const ALONE = { scenario: 'pay-day', seats: ['human', 'captain'], seed: 1 };

for (const touch of [false, true]) {
  test.describe(touch ? 'by touch' : 'by mouse', () => {
    test.use({ hasTouch: touch });

    test('a double click ends one turn, and not the month as well', async ({ page }) => {
      await openGame(page, ALONE);
      await raise(page, 'Escort');
      const orders = ordersOf(page);
      for (const [done, gap] of [80, 190, 300].entries()) {
        await doubleClick(page, endButton(page), { gap, touch });
        await settled(page);
        expect(orders).toHaveLength(done + 1);
      }
    });

    test('a double click opens a form and leaves it open, and + counts every click', async ({ page }) => {
      await openGame(page, ALONE);
      await doubleClick(page, button(page, 'Raise an army'), { touch });
      const knights = page.getByRole('spinbutton', { name: 'Knights' });
      await knights.fill('100');
      await doubleClick(page, button(page, 'Knights: more'), { gap: 80, touch });
      await expect(knights).toHaveValue('110');
    });

    test('a double click throws one table die, and puts a unit down without moving it', async ({ page }) => {
      await openGame(page, TABLE_DICE);
      const orders = ordersOf(page);
      await button(page, 'Hold all').click();
      await doubleClick(page, button(page, 'Score 4'), { gap: 300, touch });
      await expect(prompt(page)).toContainText('roll 1 D');
      await button(page, 'Stop').click();
      expect(orders.filter((order) => order.startsWith('roll'))).toEqual(['roll 4']);

      await button(page, 'Score 4').click();
      await expect(button(page, 'Stand still')).toBeVisible();
      const given = orders.length;
      const { x, y } = await middleOf(piece(page, 'archers'));
      await doubleClick(page, page.getByRole('application'), { gap: 300, touch, at: { x, y: y - 80 } });
      await expect(page.locator('[data-piece="@ghost"]')).toBeVisible();
      expect(orders).toHaveLength(given);
    });
  });
}

test('a held Enter key gives one order, and typed dice are all taken', async ({ page }) => {
  await openGame(page, ALONE);
  await uncover(page);
  await raise(page, 'Escort');
  const orders = ordersOf(page);
  await endButton(page).focus();
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down('Enter');
    await settled(page);
    await endButton(page).focus();
  }
  await page.keyboard.up('Enter');
  expect(orders).toEqual(['end']);

  await openGame(page, TABLE_DICE);
  await piece(page, 'archers').click();
  await page.locator('[data-order="shoot archers housecarls"]').first().click();
  await button(page, 'Score 4').click();
  await expect(prompt(page)).toContainText('roll 2 D6');
  await page.keyboard.type('55');
  await expect.poll(() => orders.at(-1)).toBe('roll 5 5');
});

test('a double click on a unit still picks its line', async ({ page }) => {
  await openGame(page, { scenario: 'mirror', seats: ['human', 'human'], seed: 3 });
  await page.getByRole('application').press('n');
  const id = await page.locator('[data-piece][aria-pressed=true]').getAttribute('data-piece');
  await page.keyboard.press('Escape');
  await doubleClick(page, piece(page, id));
  await expect(button(page, 'Advance the line')).toBeVisible();
});
