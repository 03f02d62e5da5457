import { endButton, press, raise, uncover } from './campaign';
import { button, expect, openGame, piece, prompt, settled, test } from './helpers';

const TABLE_DICE = { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true };

async function roll(page, ...scores) {
  for (const score of scores) await button(page, `Score ${score}`).click();
  await settled(page);
}

test('at one screen, a mistyped attack roll is taken back after the other side is asked', async ({ page }) => {
  await openGame(page, TABLE_DICE);
  await piece(page, 'archers').click();
  await page.locator('[data-order="shoot archers housecarls"]').first().click();
  await roll(page, 4);
  await expect(prompt(page)).toContainText('Normans: roll 2 D6');
  await roll(page, 5, 6);
  await expect(prompt(page)).toContainText('Saxons: roll');
  await button(page, 'Undo').click();
  await expect(prompt(page)).toContainText('Normans: roll 2 D6');
});

test('one undo takes back a die mistyped during Advance all, and a turn can be started again', async ({ page }) => {
  await openGame(page, TABLE_DICE);
  const opening = await prompt(page).innerText();
  await button(page, 'Advance all').click();
  await expect(prompt(page)).toContainText('roll 1 D');
  const first = await prompt(page).innerText();
  await roll(page, 4);
  await expect(prompt(page)).toContainText(/roll 1 D.*archers/);
  await button(page, 'Undo').click();
  await expect(prompt(page)).toHaveText(first, { useInnerText: true });

  await roll(page, 5);
  await expect(prompt(page)).not.toHaveText(first, { useInnerText: true });
  await button(page, 'Menu').click();
  await button(page, 'Start my turn again').click();
  await expect(prompt(page)).toHaveText(opening, { useInnerText: true });
  await expect(button(page, 'Advance all')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a muster that was ended too soon is taken back from the cover, which stays on', async ({ page }) => {
  await openGame(page, { scenario: 'pay-day', seats: ['human', 'human'], seed: 1 });
  const house = await uncover(page);
  await raise(page, 'Escort');
  await press(page, endButton(page));
  await expect(page.getByRole('heading')).not.toHaveText(house);
  await button(page, 'Take back the last order').click();
  await expect(page.getByRole('heading')).toHaveText(house);
  expect(await uncover(page)).toBe(house);
  await expect(button(page, 'Raise another army')).toBeVisible();
});
