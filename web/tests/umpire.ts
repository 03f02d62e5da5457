import { button, chooseFile, expect } from './helpers';

const NORMANS = 'army,unit,bases\nnormans,Norman Knights,3\nnormans,Norman Archers,2\nnormans,Noble,1\n';
const SAXONS = 'army,unit,bases\nanglo-saxons,Greater Fyrd,4\nanglo-saxons,Housecarls,4\nanglo-saxons,Noble,1\n';

/** `interrupt` comes in the middle of the fight, and gives the page to go on with. */
export async function umpireWorkedTurn(page, interrupt, inspect = async () => {}) {
  const unit = (name) => button(page, new RegExp(`^${name}`));
  async function settled(act) {
    await act();
    await expect(page.locator('[aria-busy=false]')).toBeVisible();
  }
  const roll = (...scores) =>
    settled(async () => {
      for (const score of scores) await button(page, `Score ${score}`).tap();
    });
  async function reroll(score) {
    const dice = page.getByRole('group', { name: 'Dice to throw again' });
    while (await dice.getByRole('button', { pressed: true }).count())
      await dice.getByRole('button', { pressed: true }).first().tap();
    await dice.getByRole('button', { name: new RegExp(`^${score} on`) }).tap();
    await settled(() => button(page, `Re-roll the ${score}`).tap());
  }

  await page.goto('#/umpire');
  await chooseFile(page, button(page, 'Open a roster').first(), 'normans.csv', NORMANS);
  await chooseFile(page, button(page, 'Open a roster').last(), 'saxons.csv', SAXONS);
  await expect(page.getByText('Greater Fyrd (4)')).toBeVisible();
  await page.getByLabel('The full game').uncheck();
  await inspect(page);
  await button(page, 'Begin the battle').tap();

  await unit('Norman Archers').tap();
  await unit('Housecarls').tap();
  await inspect(page);
  await settled(() => button(page, 'Shoot').tap());
  await roll(3, 5);
  await settled(() => button(page, 'Take back').tap());
  await roll(3, 6);
  await roll(4, 3);
  await button(page, 'Back to the armies').tap();
  await expect(unit('Housecarls')).toContainText('4 bases, a spare wound');

  await page.getByRole('region', { name: 'Normans' }).getByRole('combobox').selectOption('with the Norman Knights');
  await unit('Norman Knights').tap();
  await unit('Greater Fyrd').tap();
  await button(page, 'Fight').tap();
  await page.getByRole('group', { name: 'Norman Knights' }).getByLabel('Charged').tap();
  await settled(() => button(page, 'To the dice').tap());
  await expect(page.getByRole('group', { name: 'Fight strength of the Normans' })).toContainText(/Normans\s*5/);
  await expect(page.getByText('The Normans split 4 re-rolls')).toBeInViewport();
  await expect(page.getByRole('group', { name: 'Fight strength of the Anglo-Saxons' })).toContainText(/Saxons\s*1/);
  await settled(() => button(page, /^2 attack, 2 armour/).tap());
  await roll(1, 3, 4, 7);
  await reroll(1);
  await roll(6);
  await roll(1, 4);
  await expect(page.getByText('Norman Knights on the Greater Fyrd: 3 wounds')).toBeVisible();

  page = await interrupt(page);
  await roll(1, 3, 4, 4);
  await roll(2, 5, 8);
  await inspect(page);
  await reroll(2);
  await roll(3);
  await expect(page.getByText('Greater Fyrd on the Norman Knights: 0 wounds')).toBeVisible();
  await roll(3);
  await roll(2);
  await settled(() => button(page, 'Still on the table').tap());
  await settled(() => button(page, 'Try to hold back').tap());
  await roll(7);
  await button(page, 'Back to the armies').tap();
  await expect(unit('Greater Fyrd')).toContainText('3 bases, a spare wound, fleeing');
  await expect(unit('Norman Knights')).toContainText('3 bases, with');
}
