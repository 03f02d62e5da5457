import { readFile } from 'node:fs/promises';
import { button, chooseFile, expect, expectAccessible, piece, prompt, openGame, test } from './helpers';

const builtIn = async (page, path) => (await page.request.get(`/api/content/${path}`)).text();
const kept = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`michaelmas.${key}`)), key);
const tab = (page, name) => page.getByRole('tab', { name }).click();
const nameBox = (page) => page.getByLabel('Name', { exact: true });

async function ownIds(page) {
  const { items } = await (await page.request.get('/api/content')).json();
  return items.filter(({ own }) => own).map(({ id }) => id);
}

/** Leaves a value in the browser, as an earlier visit would have, and opens a screen. */
async function openWith(page, key, value, screen) {
  await page.goto('/#/credits');
  await page.evaluate(([key, value]) => localStorage.setItem(`michaelmas.${key}`, JSON.stringify(value)), [key, value]);
  await page.goto(`/#/${screen}`);
}

test.describe('the scenario editor', () => {
  test('keeps a draft that fails its check, for the player to mend', async ({ page }) => {
    const sound = (await builtIn(page, 'scenario/example-turn')).replace('The Worked Turn', 'My Raid');
    const faulty = sound.replace('Norman Archers', 'Welsh Bowmen');
    await openWith(page, 'scenario', faulty, 'editor');
    await expect(page.getByRole('alert')).toContainText('no unit type "Welsh Bowmen"');
    await page.reload();
    await expect(page.getByLabel('The file')).toHaveValue(faulty);
    await expectAccessible(page);

    await page.getByLabel('Start from a scenario').selectOption('hastings');
    await expect(page.getByRole('application')).toBeVisible();
    await page.reload();
    await button(page, 'Undo').click();
    await expect(page.getByLabel('The file')).toHaveValue(faulty);
    await page.getByLabel('The file').fill(sound);
    await button(page, 'Check it again').click();
    await expect(piece(page, 'archers')).toBeVisible();

    await page.route('**/check', (route) => route.abort(), { times: 1 });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(/does not answer|could not be fetched/);
    expect(await kept(page, 'scenario')).toBe(sound);
    await button(page, 'Check it again').click();
    await tab(page, 'Terms');
    await expect(nameBox(page)).toHaveValue('My Raid');
  });

  test('takes what is typed key by key as one change, and keeps a text that was not applied', async ({ page }) => {
    await page.goto('/#/editor');
    await tab(page, 'Terms');
    const wide = page.getByRole('spinbutton', { name: 'Inches wide' });
    await wide.clear();
    await wide.pressSequentially('60', { delay: 150 });
    await nameBox(page).clear();
    await nameBox(page).pressSequentially('A long raid', { delay: 30 });
    await expect.poll(() => kept(page, 'scenario')).toMatch(/A long raid[^]*width = 60/);
    await button(page, 'Undo').click();
    await expect(nameBox(page)).toHaveValue('The Worked Turn');
    await expect(wide).toHaveValue('60');

    const deep = page.getByRole('spinbutton', { name: 'Inches deep' });
    await deep.fill('60');
    await expect(page.getByRole('alert')).toContainText(/^Not done: the table is 60" by 60"/);
    await deep.blur();
    await expect(deep).toHaveValue('36');

    await tab(page, 'Try and save');
    await button(page, 'Edit the text').click();
    await page.getByLabel('The file').fill('half a thought');
    await page.reload();
    await expect(page.getByLabel('The file')).toHaveValue('half a thought');
  });

  test('puts down one piece for a double click', async ({ page }) => {
    await page.goto('/#/editor');
    await button(page, 'Hill').click();
    await page.getByRole('application').dblclick({ position: { x: 200, y: 100 } });
    await expect(page.getByRole('heading', { name: 'The hill' })).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByLabel('Pick a piece of ground')).toBeHidden();
  });

  test('gives names in any script their own ids, and asks before it replaces a scenario', async ({ page }) => {
    async function saveAs(name, about) {
      await tab(page, 'Terms');
      await nameBox(page).fill(name);
      await page.getByLabel('About it').fill(about);
      await tab(page, 'Try and save');
      await button(page, 'Save').click();
    }
    await page.goto('/#/editor');
    for (const [name, id] of [
      ['Калка', 'kalka'],
      ['Нева', 'neva'],
      ['Hastings', 'hastings-2'],
    ]) {
      await saveAs(name, 'The first.');
      await expect(page.getByText(`Saved as ${id}.`)).toBeVisible();
    }
    await saveAs('Калка', 'The second.');
    await button(page, 'Keep both').click();
    await expect(page.getByText('Saved as kalka-2.')).toBeVisible();
    await saveAs('Калка', 'The third.');
    await button(page, 'Replace it').click();
    await expect(page.getByText('Saved as kalka-2.')).toBeVisible();
    expect(await ownIds(page)).toEqual(['hastings-2', 'kalka', 'kalka-2', 'neva']);
    expect(await builtIn(page, 'scenario/kalka')).toContain('The first.');
    expect(await builtIn(page, 'scenario/kalka-2')).toContain('The third.');

    await page.goto('/#/new/battle');
    await expect(page.getByRole('radio', { name: /^Hastings/ })).toHaveCount(2);
    await expect(page.getByRole('radio', { name: /^Hastings.*Your own: hastings-2/ })).toHaveCount(1);
  });

  test('lays out a file however its keys and names are spelt', async ({ page }) => {
    const text = `Game = "Battle"\nName = "Raid"\nFirst = "The Danes"\nTable = { Width = 36, Depth = 36 }
      Sides = [{ Id = "The Danes", Army = "Vikings" }, { Id = "Marchers", Army = "armies/Normans.toml" }]
      Ground = [{ Kind = "Wood", Outline = [[1, 1], [4, 1], [4, 4]] }]
      Units = [
        { Id = "The Crew", Side = "THE DANES", Type = "Norman Spearmen", Army = "normans", Bases = 2, Front = [8, 8] },
        { Side = "marchers", Type = "norman knights", Bases = 2, Front = [8, 28] },
      ]
      Leaders = [{ Side = "the danes", Rank = "Noble", With = "The crew" }]`;
    await openWith(page, 'scenario', text, 'editor');
    await piece(page, 'norman-knights').click();
    await button(page, 'An inch right').click();
    await button(page, 'Norman Archers').press('Enter');
    await expect(piece(page, 'norman-archers')).toBeVisible();
    expect(await kept(page, 'scenario')).toMatch(/front = \[ ?9, 28 ?\]/);
    await tab(page, 'Terms');
    await expect(page.getByLabel('Who moves first')).toHaveValue('the-danes');
    await expect(page.getByRole('combobox', { name: 'Army', exact: true }).last()).toHaveValue('normans');
  });
});

test('a file of your own outlives Back, asks before it replaces one, and is told from its original', async ({
  page,
}) => {
  const copy = () => page.getByRole('listitem', { name: 'Normans', exact: true }).getByText('Copy').click();
  await page.goto('/');
  await page.getByRole('link', { name: /Your own content/ }).click();
  await copy();
  const typed = `# Mine\n${await page.getByLabel('The file').inputValue()}`;
  await page.getByLabel('The file').fill(typed);
  await page.getByLabel('Save it as').fill('Русь');
  await page.goBack();
  await page.getByRole('link', { name: /Your own content/ }).click();
  await expect(page.getByLabel('The file')).toHaveValue(typed);

  await button(page, 'Check').click();
  const understood = page.getByRole('dialog').getByRole('status');
  await expect(understood).toBeInViewport();
  await expect(understood).toHaveCSS('white-space', 'pre');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await copy();
  await page.getByLabel('Save it as').fill('rus');
  await button(page, 'Save').click();
  await button(page, 'Keep both').click();
  await expect(page.getByRole('listitem', { name: 'Rus 2' })).toBeVisible();
  expect(await builtIn(page, 'army/rus')).toBe(typed);

  await page.goto('/#/builder');
  await expect(page.getByRole('combobox', { name: 'Army', exact: true }).getByText('Normans')).toHaveText([
    'Normans',
    'Normans (your rus)',
    'Normans (your rus-2)',
  ]);
});

test('a game of a copied scenario is told from one of its original', async ({ page }) => {
  await page.request.put('/api/content/scenario/mine', { data: await builtIn(page, 'scenario/example-turn') });
  await openGame(page, { scenario: 'mine' });
  await expect(page).toHaveTitle(/The Worked Turn \(mine\) ·/);
  await openGame(page, { scenario: 'example-turn' });
  await expect(page).toHaveTitle(/The Worked Turn ·/);
});

test.describe('the army builder', () => {
  const MINE = { army: 'normans', units: [{ unit: 'Norman Knights', bases: 3 }] };

  test('loses no roster to a change of army or a picked force', async ({ page }) => {
    await openWith(page, 'roster', MINE, 'builder');
    const army = page.getByRole('combobox', { name: 'Army', exact: true });
    const name = page.getByRole('group', { name: 'Norman Knights' }).getByRole('textbox');
    await name.fill('men of Bayeux');
    await army.selectOption('vikings');
    await button(page, 'Add Noble').click();
    await page.reload();
    await army.selectOption('normans');
    await expect(name).toHaveValue('men of Bayeux');

    await button(page, 'Pick for me').click();
    await page.getByLabel('Set aside').selectOption('Normans, 1 line, with men of Bayeux');
    await expect(name).toHaveValue('men of Bayeux');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(/^\ufeffarmy,/);
    await army.selectOption('vikings');
    await expect(page.getByRole('group', { name: 'Noble' })).toBeVisible();
  });

  for (const size of [150, 750]) {
    test(`takes a force of ${size} points into a battle of that size`, async ({ page }) => {
      await page.goto('/#/builder');
      await page.getByRole('spinbutton', { name: 'Points to spend' }).fill(String(size));
      await button(page, 'Pick for me').click();
      await page.getByRole('link', { name: 'Take it into battle' }).click();
      const sides = page.getByRole('heading', { name: /points$/ });
      await expect(sides).toHaveCount(2);
      const sizes = async () => (await sides.allTextContents()).map((text) => Number(/(\d+) points/.exec(text)[1]));
      await expect.poll(async () => (await sizes()).every((it) => it > size - 25 && it <= size)).toBe(true);
      const [started] = await Promise.all([page.waitForRequest('**/api/games'), button(page, /^Start/).click()]);
      expect(started.postDataJSON()).toMatchObject({ points: null, rosters: [await kept(page, 'roster'), null] });
      await expect(prompt(page)).toBeVisible();
    });
  }
});

test.describe('the new-game page', () => {
  test('names the chosen armies and their sizes, and keeps every choice for another scenario', async ({ page }) => {
    const [first, second] = [0, 1].map((place) => page.locator('form').getByRole('group').nth(place));
    await page.goto('/#/new/battle?scenario=burn-the-settlement');
    await first.getByLabel('Player’s name').fill('Alan');
    await first.getByLabel('Army').selectOption('bretons');
    await page.getByRole('spinbutton', { name: 'Points' }).fill('600');
    await page.getByLabel('Table dice').check();
    await expect(second).toContainText('Keep the Bretons from burning');
    await expect(first.getByRole('heading')).toHaveText(/^Bretons, (59\d|600) points$/);
    await expect(second.getByRole('heading')).toHaveText(/^Anglo-Saxons, 5[23]\d points$/);

    const roster = 'army,unit,bases,paint\nnormans,Norman Knights,3,red\nnormans,Noble,1,\n';
    await chooseFile(page, second.getByRole('button', { name: /my own roster/ }), 'host.csv', roster);
    await expect(second.getByRole('note')).toHaveText('Column 4 ("paint") was not read.');

    await page.getByRole('radio', { name: 'Hastings' }).check();
    await page.goto('/');
    await page.goto('/#/new/battle');
    await page.getByRole('radio', { name: 'Hold the Hill' }).check();
    await expect(first.getByLabel('Player’s name')).toHaveValue('Alan');
    await expect(first.getByLabel('Army')).toHaveValue('bretons');
    await expect(second).toContainText('Your roster of 2 lines');
    await expect(page.getByRole('spinbutton', { name: 'Points' })).toHaveValue('600');
    await expect(page.getByLabel('Table dice')).toBeChecked();
  });

  test('shows all five houses and the options above Start', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('/#/new/campaign');
    const [dice, start] = [page.getByLabel('Table dice'), button(page, 'Start the campaign')];
    for (const part of [page.locator('form').getByRole('group').nth(4), dice, start]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect((await start.boundingBox()).y).toBeGreaterThan((await dice.boundingBox()).y);
  });
});
