import { date, dialog, skipAhead, uncover } from './campaign';
import { button, expect, expectAccessible, openGame, PHONE, test } from './helpers';

const leaf = (page) => page.getByRole('region', { name: 'The chronicle of 1247' });

/** Two people have let the first year pass, and the screen is covered for the second. */
async function inSecondYear(page) {
  const made = await openGame(page, { scenario: 'thuringian-war', seats: ['human', 'human'], seed: 1 });
  await skipAhead(page, made, ({ view }) => (view.year < 2 ? 'pass' : undefined));
  await page.reload();
  await uncover(page);
  return made;
}

test('a year is shown once to each house as it ends, and can be read again at any time', async ({ page }) => {
  const made = await inSecondYear(page);
  await expect(leaf(page)).toContainText('no house drew the sword');
  await expectAccessible(page);
  await button(page, 'Raise an army').click();
  await expect(leaf(page)).toBeHidden();

  await page.reload();
  await uncover(page);
  await page.keyboard.press('Escape');
  await button(page, 'The chronicle').click();
  await expect(dialog(page)).toContainText('1247: The quiet year');
  await expect(dialog(page).getByRole('img', { name: 'The map at the end of 1247' })).toBeVisible();
  await expect(leaf(page)).toBeHidden();

  const lines = ['end'];
  await skipAhead(page, made, () => lines.shift());
  await page.reload();
  await uncover(page);
  await button(page, 'Put it away').click();
  await expect(leaf(page)).toBeHidden();
  await expect(date(page)).toHaveText('April 1248');
});

test('the closing screen tells the whole reign, on a phone too', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const made = await inSecondYear(page);
  await expect(button(page, 'Put it away')).toBeInViewport();
  await expect(button(page, 'Raise an army')).toBeInViewport();
  await skipAhead(page, made, ({ result }) => (result ? undefined : 'pass'));
  await page.reload();
  await expect(dialog(page)).toContainText('1247: The quiet year');
  await button(page, 'Read on: 1248').click();
  await expect(dialog(page)).toContainText('Here the chronicle ends.');
  await expect(dialog(page).getByRole('img', { name: 'The map at the end of 1248' })).toBeVisible();
  await expectAccessible(page);
});
