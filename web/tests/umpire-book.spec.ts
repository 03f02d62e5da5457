import { readFile } from 'node:fs/promises';
import { button, chooseFile, doubleClick, expect, expectAccessible, settled, test } from './helpers';

const unit = (name, bases, [attack, armour, morale, discipline], more = {}) => ({
  name,
  profile: {
    attack,
    armour,
    morale,
    discipline,
    grade: 'poor',
    arm: 'foot',
    missile: null,
    shields: true,
    feigns: false,
    ...more,
  },
  starting_bases: bases,
  bases,
  wounds: 0,
  fleeing: false,
  shieldwall: false,
});
const horse = (name) => unit(name, 3, ['d6', 'd8', 'd8', 'd10'], { arm: 'cavalry' });

/** With no more in it than the first release wrote. */
const sheet = () => ({
  sides: [
    {
      name: 'Normans',
      units: [horse('Knights'), horse('Sergeants')],
      leaders: [{ name: 'Odo', rank: 'noble', unit: null, lost: null }],
    },
    {
      name: 'Saxons',
      units: [unit('Housecarls', 5, ['d8', 'd4', 'd6', 'd8']), unit('Fyrd', 3, ['d4', 'd4', 'd4', 'd6'])],
      leaders: [{ name: 'Gyrth', rank: 'noble', unit: 0, lost: null }],
    },
  ],
  morale_zero_holds: false,
});

async function openWith(page, kept) {
  await page.goto('/#/credits');
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage.setItem(`michaelmas.${key}`, JSON.stringify(value));
  }, kept);
  await page.goto('/#/umpire');
}

const openBook = (page, first = sheet()) => openWith(page, { umpire: [{ sheet: first, log: [] }] });
const row = (page, name) => button(page, new RegExp(`^${name} `));
const asked = (page) => page.getByRole('status').first();

async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

const roll = (page, ...scores) => press(page, ...scores.map((score) => `Score ${score}`));

async function pick(page, ...names) {
  for (const name of names) await row(page, name).click();
}

test('a unit divides its dice between two enemies, and the ticks outlive a slip', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 400 });
  await openBook(page);
  await pick(page, 'Knights', 'Sergeants', 'Housecarls');
  await press(page, 'Fight');
  const share = (enemy) => page.getByRole('group', { name: 'Housecarls' }).getByLabel(`Against the ${enemy}`);
  await share('Knights').selectOption('4 bases');
  await share('Sergeants').selectOption('1 base');
  await expectAccessible(page);

  await page.mouse.click(2, 300);
  await page.keyboard.press('Escape');
  await page.reload();
  await press(page, 'Fight', 'To the dice', 'Call it off', 'Fight');
  await page.evaluate(() => scrollTo(0, 9999));
  await press(page, 'To the dice');
  await expect(asked(page)).toBeInViewport();
  await roll(page, 1, 1, 1, 1, 1, 1);
  await expect(asked(page)).toHaveText('The Housecarls roll 5D8 against the Knights.');
  await roll(page, 1, 1, 1, 1, 1);
  await expect(asked(page)).toHaveText('The Housecarls roll 1D8 against the Sergeants.');
});

test('a chase is inspired, measured in centimetres, and strikes with the die of the charge', async ({ page }) => {
  await openBook(page);
  await press(page, 'Centimetres');
  await pick(page, 'Knights', 'Fyrd');
  await press(page, 'Fight');
  await page.getByRole('group', { name: 'Knights' }).getByLabel('Charged').check();
  await press(page, 'To the dice', /^0 attack, 2 armour/);
  await roll(page, 1, 1, 8, 1, 1, 1, 1, 1);
  await expect(asked(page)).toHaveText('The Fyrd flee 12.7 cm. Where does that leave them?');
  await press(page, 'Still on the table', 'Try to hold back');
  await doubleClick(page, button(page, 'Score 2'));
  await expect(asked(page)).toContainText('Odo within 15.2 cm');
  await press(page, 'Odo inspires them');
  await roll(page, 3, 1);
  await press(page, 'They catch the Fyrd');
  await expect(asked(page)).toHaveText('The Knights roll 3D8 against the Fyrd.');
  await roll(page, 1, 1, 8);
  await press(page, 'Back to the armies');
  await expect(row(page, 'Fyrd')).toContainText('2 bases, fleeing');
  await expect(row(page, 'Fyrd')).toHaveAttribute('aria-pressed', 'false');
});

test('a unit that fails to rally takes its leader off the table, and its army breaks', async ({ page }) => {
  const fled = sheet();
  fled.sides[1].units[0].fleeing = true;
  await openBook(page, fled);
  await expect(page.getByRole('region', { name: 'Saxons' })).toContainText('0 of 8 bases lost; breaks at 5');
  await pick(page, 'Housecarls');
  await press(page, 'Try to rally');
  await roll(page, 2);
  await press(page, 'Gyrth inspires them');
  await roll(page, 1, 4);
  await press(page, 'Over the edge', 'Back to the armies');
  await expect(page.getByRole('status')).toContainText('The army of the Saxons has broken');
  await expect(page.getByLabel('Gyrth')).toHaveValue('fled-table');
});

test('a unit that is taken off is no longer picked, and a leader can be marked as taken', async ({ page }) => {
  await openBook(page);
  await pick(page, 'Knights', 'Housecarls');
  await press(page, 'Change the Housecarls', 'Could not get away');
  await expect(page.getByText('Now tap its enemy.')).toBeVisible();
  await expect(page.getByLabel('Gyrth')).toHaveValue('captured');
  await expect(page.getByRole('status')).toContainText('The army of the Saxons has broken');
  await page.getByLabel('Odo').selectOption('is captured');
  await page.getByText('The log').click();
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('Odo is captured.');
});

test('a General who is marked as fallen shakes those near him', async ({ page }) => {
  const full = { ...sheet(), full: true };
  full.sides[1].leaders[0].rank = 'general';
  await openBook(page, full);
  await page.getByLabel('Gyrth').selectOption('has fallen');
  await expect(asked(page)).toContainText('test their nerve at the loss of Gyrth');
  await press(page, 'None of them is so near', 'No, they stand alone', 'Score 1');
  await expect(page.getByText(/^The Housecarls test their nerve at the loss of Gyrth.*They break/)).toBeVisible();
});

test('two tabs keep one book', async ({ page, context }) => {
  await openBook(page);
  const other = await context.newPage();
  await other.goto('/#/umpire');
  await press(other, 'Change the Fyrd', 'Bases: fewer', 'Done');
  await expect(row(page, 'Fyrd')).toContainText('2 bases');
  await press(page, 'Change the Knights', 'Bases: fewer', 'Done');
  await expect(row(other, 'Knights')).toContainText('2 bases');
  await expect(row(other, 'Fyrd')).toContainText('2 bases');

  // A tab hears nothing of what it stores itself, just as one that is asleep hears nothing of another.
  await page.evaluate(() => {
    const leaves = JSON.parse(localStorage.getItem('michaelmas.umpire'));
    leaves.at(-1).sheet.sides[0].units[1].bases = 1;
    localStorage.setItem('michaelmas.umpire', JSON.stringify(leaves));
  });
  await page.getByLabel('Odo').selectOption('with the Knights');
  await expect(page.getByRole('alert')).toContainText('another tab');
  await expect(row(page, 'Sergeants')).toContainText('1 base');
  await expect(page.getByLabel('Odo').locator(':checked')).toHaveText('stands alone');
});

test('an exchange that the first release left open is asked what it was then', async ({ page }) => {
  const fighter = (unit, facts) => ({ units: [{ unit, facts: { ...facts, targets: [] } }], supports: 0 });
  const exchange = { type: 'fight', active: 0, sides: [fighter(0, {}), fighter(1, {})] };
  const answers = [[5, 1, 1], [1, 1, 1], [1], [2]].map((scores) => ({ type: 'roll', scores }));
  await openWith(page, {
    umpire: [{ sheet: sheet(), log: [], open: { exchange, answers: [...answers, { type: 'hold' }] } }],
  });
  await roll(page, 1, 1);
  await press(page, 'Back to the armies');
  await expect(row(page, 'Fyrd')).toContainText('3 bases, a spare wound, fleeing');
});

test('forces that are handed over replace a battle only if the players say so', async ({ page }) => {
  const handed = sheet();
  handed.sides[0].name = 'Wettins';
  await openWith(page, { 'umpire.handed': handed });
  await expect(page.getByRole('region', { name: 'Wettins' })).toBeVisible();
  await openWith(page, { 'umpire.handed': sheet() });
  await press(page, 'Go on with the old one');
  await expect(page.getByRole('region', { name: 'Wettins' })).toBeVisible();
  await openWith(page, { 'umpire.handed': sheet() });
  await press(page, 'Begin the new one');
  await expect(page.getByRole('region', { name: 'Normans' })).toBeVisible();
});

const builtInRules = () => readFile(new URL('../../content/rules/battle.toml', import.meta.url), 'utf8');

test('the umpire plays by a rules file, and keeps the armies that were picked through a reload', async ({ page }) => {
  const rules = await builtInRules();
  await page.goto('/#/umpire');
  await button(page, 'Pick').first().click();
  await button(page, 'Pick').last().click();
  await expect(page.getByText(/Anglo-Saxons, \d+ points/)).toBeVisible();
  await chooseFile(
    page,
    button(page, 'Open a rules file'),
    'bad.toml',
    rules.replace(/^break-percent = \d+/m, 'break-percent = 0'),
  );
  await expect(page.getByRole('alert')).toContainText('break-percent is 0');
  await chooseFile(
    page,
    button(page, 'Open a rules file'),
    'brittle.toml',
    rules.replace(/^break-percent = \d+/m, 'break-percent = 1'),
  );
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await press(page, 'Begin the battle');
  await expect(page.getByRole('region', { name: 'Normans' })).toContainText(/breaks at 1\b/);
});

test('the odds of a fight sum to 100%, and no hidden tick counts', async ({ page }) => {
  await page.goto('/#/odds');
  await page.getByLabel('The full game').uncheck();
  const army = page.getByRole('combobox', { name: 'Army' });
  await army.first().selectOption('anglo-saxons');
  await page.getByRole('combobox', { name: 'Unit' }).first().selectOption('Housecarls');
  await page.getByRole('combobox', { name: 'Leader' }).first().selectOption('No leader');
  await page.getByLabel('Charged').first().uncheck();
  for (const bases of await page.getByRole('spinbutton', { name: 'Bases' }).all()) await bases.fill('1');
  const finish = page.getByRole('table').filter({ hasText: 'By round' });
  await expect(finish.getByRole('row').last()).toContainText(/39\.\d%\s*39\.\d%\s*21\.\d%/);
  for (const round of (await finish.getByRole('row').all()).slice(1)) {
    const figures = (await round.getByRole('cell').allTextContents()).map((text) => parseFloat(text) || 0);
    expect(figures.reduce((sum, figure) => sum + figure)).toBeCloseTo(100, 6);
  }

  await page.getByLabel('In shieldwall').last().check();
  await army.last().selectOption('normans');
  await page.getByRole('combobox', { name: 'Unit' }).last().selectOption('Norman Knights');
  await expect(page.getByText('Wounds by the Norman Knights')).toBeVisible();
});

test("the odds take a shooter's weapon, saved rules and centimetres", async ({ page }) => {
  const rules = (await builtInRules()).replace(/crossbow = "d8"/i, 'crossbow = "d12"');
  const saved = await page.request.put('/api/content/rules/arbalests', { data: Buffer.from(rules) });
  expect(saved.ok(), await saved.text()).toBe(true);
  await page.goto('/#/odds');
  await page.getByRole('tab', { name: 'Shooting' }).click();
  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('crossbow');
  await expect(page.getByText(/The shot is \d D8/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('arbalests');
  await expect(page.getByText(/The shot is \d D12/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'A charge' }).click();
  await press(page, 'Centimetres');
  const distance = page.getByLabel('Centimetres, counting');
  await expect(distance).toHaveValue('25.4');
  await distance.fill('27');
  await expect(page.getByRole('status')).toContainText('on 3 or more');
  await distance.fill('31');
  await expect(page.getByRole('status')).toContainText('30.5 cm at most');
});
