import { readFile } from 'node:fs/promises';
import { button, chooseFile, drag, expect, expectAccessible, piece, prompt, test } from './helpers';

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test('the odds and the pay calculator need no game', async ({ page }) => {
  await page.goto('/#/odds');
  await expect(page.getByText('The best split is')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Any dice' }).click();
  await page.getByLabel('Show the fractions').check();
  await expect(page.getByText('7779/524288')).toBeVisible();

  await page.goto('/#/pay');
  await expect(page.getByRole('status')).toHaveText('70,000');
  await expect(page.getByLabel('Disbands in')).not.toContainText('April');
  await page.getByLabel('A success in October').check();
  await expect(page.getByRole('status')).toHaveText('35,000');
  await expectAccessible(page);
});

test('a roster from the builder is the same roster however it is saved again', async ({ page }) => {
  await page.goto('/#/builder');
  await button(page, 'Add Norman Knights').click();
  await expect(page.getByText(/^! /).first()).toBeVisible();
  for (const name of ['Norman Archers', 'Norman Spearmen', 'Noble']) await button(page, `Add ${name}`).click();
  await page.getByLabel('Norman Knights', { exact: true }).getByRole('textbox').fill('=Conroi de Bécherel');
  await page.keyboard.press('Tab');
  await expectAccessible(page);
  const [csv, toml] = [await downloaded(page, 'Export CSV'), await downloaded(page, 'Export TOML')];
  expect(csv).toContain(",'=Conroi");

  const plain = csv.replace('\ufeff', '').replaceAll('\r', '');
  const lines = plain.trimEnd().split('\n');
  const forms = {
    'marked.csv': `\ufeff${plain}`,
    'crlf.csv': plain.replaceAll('\n', '\r\n'),
    'utf-16.csv': Buffer.from(`\ufeff${plain}`, 'utf16le'),
    'windows.csv': Buffer.from(plain, 'latin1'),
    'semicolons.csv': plain.replaceAll(',', ';'),
    'tabs.csv': plain.replaceAll(',', '\t'),
    'titled.csv': `My host\n\n${plain}`,
    'gaps.csv': lines.join('\n,,,\n\n'),
    'wider.csv': lines.map((line, place) => `${place ? 'yes' : 'painted'},${line}`).join('\n'),
    'capitals.csv': plain.replace(/army|unit|bases|norman\w*|knights/gi, (word) => word.toUpperCase()),
    'spaced.csv': plain.replaceAll(',', ' , '),
    'accents.csv': plain.replace('Norman Archers', 'Nórman Archèrs'),
    'windows.toml': Buffer.from(toml.replaceAll('\n', '\r\n'), 'latin1'),
  };
  for (const [name, contents] of Object.entries(forms)) {
    await page.getByRole('combobox', { name: 'Army', exact: true }).selectOption('vikings');
    await chooseFile(page, button(page, 'Import'), name, contents);
    expect(await downloaded(page, 'Export CSV'), name).toBe(csv);
  }

  await chooseFile(page, button(page, 'Import'), 'bad.csv', plain.replace('Archers', 'Archrs'));
  await expect(page.getByRole('alert')).toContainText(/bad\.csv:3: .*did you mean "Norman Archers"/);
  await page.getByRole('link', { name: 'Take it into battle' }).click();
  await expect(page.getByText('Your roster of 4 lines')).toBeVisible();
});

test('an army and a scenario of your own are made in the page, tried and played', async ({ page }) => {
  await page.goto('/#/content');
  await page.getByRole('listitem', { name: 'Vikings' }).getByRole('button', { name: 'Copy' }).click();
  const file = page.getByLabel('The file');
  const list = await file.inputValue();
  await file.fill(list.replace('name = "Vikings"', 'nmae = "Manxmen"'));
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('did you mean "name"');
  await expectAccessible(page);
  await file.fill(list.replace('name = "Vikings"', 'name = "<i>Manxmen"'));
  await button(page, 'Save').click();
  await expect(page.getByRole('listitem', { name: 'My vikings' })).toContainText('your own');

  await page.goto('/#/editor');
  await page.getByRole('tab', { name: 'Terms' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Raid on Man');
  await page.getByRole('combobox', { name: 'Army', exact: true }).last().selectOption('my-vikings');
  await page.getByRole('tab', { name: 'Place' }).click();
  const table = page.getByRole('application');
  const { width, height } = await table.boundingBox();
  await button(page, 'Wood').click();
  await table.click({ position: { x: width * 0.6, y: height * 0.25 } });
  await expect(page.getByLabel('Pick a piece of ground')).toHaveValue('0');
  await button(page, /Berserk/).click();
  await table.click({ position: { x: width * 0.4, y: height * 0.2 } });
  await expect(page.getByRole('heading', { name: /Berserk/ })).toBeVisible();
  await drag(page, piece(page, 'knights'), piece(page, 'archers'));
  await expect(page.getByRole('alert')).toContainText(/Not done: .*overlap/);
  await drag(page, piece(page, 'knights'), { x: -40, y: 30 });
  await expect(page.getByRole('alert')).toBeHidden();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Try and save' }).click();
  await button(page, /^Let the captains/).click();
  await expect(page.getByText('Wins in 200 games')).toBeVisible({ timeout: 45_000 });
  const text = await downloaded(page, 'Download');
  expect(text).toContain('kind = "wood"');
  expect(text).not.toMatch(/front = \[ ?12, 8 ?\]/);
  await button(page, 'Save and play').click();
  await expect(page.getByRole('heading', { name: 'Raid on Man' })).toBeVisible();
  await page.locator('form [type=submit]').click();
  await expect(prompt(page)).toBeVisible();
  await expect(page.getByRole('button', { name: /^Berserk/ }).first()).toBeVisible();
});
