import { button, drag, expect, expectAccessible, piece, PHONE, prompt, test } from './helpers';

const coach = (page) => page.getByRole('complementary', { name: 'Tutorial' });
const step = (page, title) => expect(coach(page).getByRole('heading')).toHaveText(title);
const order = (page, line) => page.locator(`[data-order="${line}"]`).first();
const thrown = (page) => page.getByRole('group', { name: 'Dice to throw again' }).locator('text');

/** Taps dice until just this score is to be thrown again. */
async function rerollOnly(page, score) {
  const dice = page.getByRole('group', { name: 'Dice to throw again' }).getByRole('button');
  for (const die of await dice.all()) {
    const isWanted = (await die.locator('text').textContent()) === String(score);
    if (isWanted !== ((await die.getAttribute('aria-pressed')) === 'true')) await die.click();
  }
  await button(page, `Re-roll the ${score}`).click();
}

test('the tutorial plays the worked turn on a phone, through a reload in the middle of the fight', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await page.getByRole('link', { name: 'Learn the battle' }).click();
  await coach(page).getByRole('button', { name: 'Next' }).click();

  await piece(page, 'archers').click();
  await button(page, 'Roll first').click();
  await expect(page.getByRole('alert')).toContainText('follow the tutorial');

  await piece(page, 'knights').click();
  await button(page, 'Roll first').click();
  await expect(order(page, 'charge knights fyrd')).toContainText('100% to reach');
  await expectAccessible(page);
  await order(page, 'charge knights fyrd').click();

  await step(page, 'Loose!');
  await piece(page, 'archers').click();
  await order(page, 'shoot archers housecarls').click();
  await expect(page.locator('.pairs li')).toHaveText([/3\s*3\s*stopped/, /6\s*4\s*wound/]);
  await expect(piece(page, 'housecarls')).toHaveAccessibleName(/4 bases, one spare wound/);
  await coach(page).getByRole('button', { name: 'Next' }).click();

  await drag(page, piece(page, 'norman-noble'), piece(page, 'knights'));
  await button(page, 'On to the fights').click();
  await expect(page.getByRole('group', { name: 'Fight strength of the Normans' }).locator('.total b')).toHaveText('5');
  await expect(page.getByRole('group', { name: 'Fight strength of the Saxons' }).locator('.total b')).toHaveText('1');
  await expect(page.getByRole('button', { name: /Best$/ })).toHaveCount(1);
  await expectAccessible(page);
  await order(page, 'split 2 2').click();

  await expect(thrown(page)).toHaveText(['1', '3', '4', '7']);
  await page.reload();
  await step(page, 'Your blows');
  await expect(thrown(page)).toHaveText(['1', '3', '4', '7']);
  await expectAccessible(page);
  await rerollOnly(page, 1);
  await expect(thrown(page)).toHaveText(['2', '5', '8']);
  await rerollOnly(page, 2);

  await step(page, 'They break');
  await expect(piece(page, 'fyrd')).toHaveAccessibleName(/3 bases, fleeing, one spare wound/);
  await button(page, 'Try to hold back').click();
  await button(page, 'Finish').click();
  await expect(coach(page)).toBeHidden();
  await expect(piece(page, 'knights')).toHaveAccessibleName(/3 bases/);
  await expect(prompt(page)).toContainText('Saxons');
});
