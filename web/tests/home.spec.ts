import { button, expect, expectAccessible, prompt, test } from './helpers';

const NAME = '<img src=x> & "Odo"';

test('a game is started, exported, deleted and imported, and a name stays text', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'New Battle' }).click();
  await page.getByRole('radio', { name: 'Pitched battle' }).check();
  await page.getByLabel('Player’s name').fill(NAME);
  await page.getByLabel('Army').first().selectOption('vikings');
  await expectAccessible(page);
  await button(page, 'Start the battle').click();
  await expect(prompt(page)).toContainText('Vikings');
  await page.getByRole('tab', { name: 'Armies' }).click();
  await page.getByLabel('Always take the best').check();
  await expectAccessible(page);

  await page.getByRole('link', { name: /home page/ }).click();
  await expect(page.getByRole('heading', { name: 'Go on with a game' })).toBeVisible();
  const listed = page.getByRole('listitem');
  await expect(listed).toContainText(`Vikings (${NAME})`);
  await expect(listed).toContainText('Your turn');
  await expectAccessible(page);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, /^Export(?! everything)/).click()]);
  await button(page, /^Delete/).click();
  await button(page, 'Delete it').click();
  await expect(page.getByText('No games yet')).toBeVisible();

  const choose = async (file) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
    await chooser.setFiles(file);
  };
  await choose({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{"half a') });
  await expect(page.getByRole('alert')).toContainText(/saved game/);
  await choose(await saved.path());
  await page.getByRole('tab', { name: 'Armies' }).click();
  await expect(page.getByLabel('Always take the best')).toBeChecked();
});

test('an invasion opens on its tree, and the other screens are accessible', async ({ page }) => {
  await page.goto('/#/new/invasion');
  await button(page, 'Start the invasion').click();
  await expect(page.getByRole('dialog').locator('[aria-current=true]')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'To the field').click();
  await button(page, 'Menu').click();
  await expectAccessible(page);

  for (const [path, words] of [
    ['credits', 'game-icons.net'],
    ['rules', 'B30'],
    ['game/none', 'The game did not open'],
  ]) {
    await page.goto(`/#/${path}`);
    await expect(page.getByRole('main')).toContainText(words);
    await expectAccessible(page);
  }
});
