import { button, drag, expect, expectAccessible, openGame, ordersOf, piece, prompt, settled, test } from './helpers';

const unit = (id, side, type, place, bases = 3) =>
  `[[units]]\nid = "${id}"\nname = "${id}"\nside = "${side}"\ntype = "${type}"\nbases = ${bases}\n${place}`;

/** The knights stand on the flank of the fyrd, whose neighbours are near. */
const FLANKED = [
  'game = "battle"\nname = "Flanked"\nfull = true\nrules = "fixed"\ntable = { width = 36, depth = 30 }\nfirst = "normans"',
  '[[sides]]\nid = "normans"\narmy = "normans"\n[[sides]]\nid = "saxons"\nname = "Saxons"\narmy = "anglo-saxons"',
  '[[reserves]]\nid = "late"\nname = "the rearguard"\nround = 1\nedge = "top"',
  unit('knights', 'normans', 'Norman Knights', 'front = [9, 15.4]\nfacing = 90'),
  unit('spearmen', 'normans', 'Norman Spearmen', 'front = [21, 10]\nfacing = 0'),
  unit('fyrd', 'saxons', 'Greater Fyrd', 'front = [15, 15]\nfacing = 180'),
  unit('neighbours', 'saxons', 'Greater Fyrd', 'front = [21, 15]\nfacing = 180', 6),
  unit('housecarls', 'saxons', 'Housecarls', 'reserve = "late"'),
].join('\n');

async function openFlanked(page) {
  // The dice below are chosen for these numbers, whatever the built-in ones come to be.
  const rules = (await (await page.request.get('/api/content/rules/battle')).text())
    .replace(/^friend-broke = \d+/m, 'friend-broke = 9')
    .replace(/^friend-range = [\d.]+/m, 'friend-range = 3');
  await page.request.put('/api/content/rules/fixed', { data: rules });
  const stored = await page.request.put('/api/content/scenario/flanked', { data: FLANKED });
  expect(stored.ok(), await stored.text()).toBe(true);
  await openGame(page, { scenario: 'flanked', seats: ['human', 'human'], table_dice: true });
}

async function roll(page, ...scores) {
  for (const score of scores) {
    await button(page, `Score ${score}`).click();
    await settled(page);
  }
}

const table = (page) => page.getByRole('application');

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 } });

  test('a flank charge is foretold, and the tests of nerve are seen as they fall', async ({ page }) => {
    await openFlanked(page);
    await expect(page.getByTestId('open-flank')).toHaveCount(1);
    await expect(piece(page, 'fyrd')).toHaveAccessibleName(/open to a flank/);
    await piece(page, 'knights').click();
    await expect(page.getByTestId('pinned-ground')).toHaveCount(2);
    await button(page, /^Charge the fyrd \d/).click();
    await expect(page.getByText(/^The fyrd test their nerve/).first()).toBeAttached();
    await expect(table(page).getByText(/^\d+% to test$/)).toHaveCount(2);
    await expectAccessible(page);

    await button(page, /^Charge the fyrd now/).click();
    await roll(page, 9, 4);
    await button(page, 'Hold the rest').click();
    await roll(page, 6);
    await button(page, 'On to the fights').click();
    await page.locator('[data-order=settle]').click();
    // Equal scores wound nobody, so only the flank can shake them.
    await expect(async () => {
      if (!/nerve/.test(await prompt(page).textContent())) await button(page, 'Score 1').click();
      await expect(prompt(page)).toContainText('the nerve of the fyrd', { timeout: 200 });
    }).toPass({ intervals: [0] });
    await roll(page, 1);
    await expect(table(page).getByText('Nerve fails')).toBeVisible();
    await expect(prompt(page)).toContainText('the nerve of the neighbours at the flight of the fyrd');
    await roll(page, 4);
    await expect(table(page).getByText('Nerve holds')).toBeVisible();
  });

  test('a picked unit shows its actions unscrolled, and the replay bar leaves the table clear', async ({ page }) => {
    await openFlanked(page);
    await piece(page, 'spearmen').click();
    for (const name of ['Advance', 'Forced March', 'Reform', 'Support', 'Shieldwall'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, 'Replay').click();
    const { y, height } = await table(page).boundingBox();
    expect((await page.getByRole('region', { name: 'Replay' }).boundingBox()).y).toBeGreaterThan(y + height);
  });

  test('a reserve is announced, and comes on', async ({ page }) => {
    await openFlanked(page);
    await expect(table(page).getByRole('img', { name: /^The rearguard will come on in round 1/ })).toBeVisible();
    await expect(page.getByRole('tabpanel')).toContainText('The rearguard will come on');
    await expect(piece(page, 'housecarls')).toHaveCount(0);
    await button(page, 'Hold all').click();
    await roll(page, 6, 6);
    await button(page, 'End the turn').click();
    await expect(piece(page, 'housecarls')).toHaveAccessibleName(/yet to roll/);
    await expect(table(page).getByText('Arrived')).toBeVisible();
    await expect(page.getByText('Still to come')).toBeHidden();
  });
});

test('a move into danger is made only after its warning', async ({ page }) => {
  await openFlanked(page);
  await piece(page, 'spearmen').click();
  await button(page, 'Roll first').click();
  await roll(page, 6);
  await expect(page.getByTestId('reach')).toBeVisible();
  await drag(page, piece(page, 'spearmen'), { x: 0, y: -100 });
  await expect(page.locator('.confirm')).toContainText('The fyrd could charge the left flank of the spearmen');
  await page.locator('.confirm').getByRole('button', { name: 'Move' }).click();
  await expect(piece(page, 'spearmen')).toHaveAccessibleName(/pinned/);
});

test('an advance that opens a flank waits to be confirmed, for a unit and for an army', async ({ page }) => {
  await openFlanked(page);
  // The knights stay where they are: further on, they would pin the fyrd and so cover the spearmen.
  await piece(page, 'knights').click();
  await button(page, 'Hold').click();
  await roll(page, 6);
  await expect(button(page, 'Advance the rest')).toBeVisible();
  const orders = ordersOf(page);
  const warning = page.locator('.confirm').getByText(/could charge the .* of the/);
  await piece(page, 'spearmen').click();
  await button(page, 'Advance').click();
  await expect(warning).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, /^Let go/).click();
  await button(page, 'Advance the rest').click();
  await expect(warning).toBeVisible();
  expect(orders).toEqual([]);
  await button(page, 'Roll and advance').click();
  await expect(prompt(page)).toContainText('roll');
});

test('half a throw outlasts a reload', async ({ page }) => {
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true });
  await piece(page, 'archers').click();
  await button(page, /^Shoot at the housecarls now/).click();
  await roll(page, 6, 5);
  await page.reload();
  const orders = ordersOf(page);
  await roll(page, 2);
  await expect.poll(() => orders).toEqual(['roll 5 2']);
});

for (const kind of ['battle', 'invasion', 'campaign']) {
  test(`a new ${kind} is the full game unless that is unticked`, async ({ page }) => {
    for (const game of ['full', 'basic']) {
      await page.goto(`/#/new/${kind}`);
      if (game === 'basic') await page.getByLabel('The full game').uncheck();
      await button(page, `Start the ${kind}`).click();
      if (kind === 'invasion') await button(page, 'To the field').click();
      if (kind === 'campaign') {
        // A captain who comes first may have sent an envoy, whose sheet would cover the menu.
        await expect(prompt(page)).toContainText(/^\s*Ascanians:/);
        await page.keyboard.press('Escape');
      }
      await button(page, 'Menu').click();
      await expect(page.getByRole('dialog')).toContainText(`You are playing the ${game} game`);
    }
  });
}

test('the odds know pikes, flanks and nerve in the full game only', async ({ page }) => {
  await page.goto('/#/odds');
  await page.getByLabel('Has pikes').check();
  await page.getByLabel('Braced').check();
  await expect(page.getByText(/braced pikes/i)).toBeVisible();
  await page.getByLabel('On a flank').first().check();
  await expect(page.getByText(/Housecarls test their nerve/)).toBeVisible();
  await expect(page.getByText(/braced pikes/i)).toBeHidden();
  await page.getByLabel('The full game').uncheck();
  await expect(page.getByText(/test their nerve/)).toHaveCount(0);
  await expect(page.getByText('The best split is')).toBeVisible();
});

test('the umpire keeps a reserve, and asks who is steadied and who is shaken', async ({ page }) => {
  await page.goto('/#/umpire');
  for (const place of [0, 1]) await button(page, 'Pick').nth(place).click();
  await expect(page.getByText(/\d+ points:/)).toHaveCount(2);
  await button(page, 'Begin the battle').click();
  await expect(page.getByText('The full game')).toBeVisible();
  const normans = page.getByRole('region', { name: 'Normans' });
  const units = normans.locator('[aria-pressed]');

  await normans
    .getByRole('button', { name: /^Change/ })
    .first()
    .click();
  await page.getByLabel('In reserve').check();
  await button(page, 'Done').click();
  await expect(units.first()).toBeDisabled();
  await button(page, /have arrived$/).click();
  await expect(units.first()).toBeEnabled();

  await units.first().click();
  await page.getByRole('region', { name: 'Anglo-Saxons' }).locator('[aria-pressed]').first().click();
  await button(page, 'Fight').click();
  await page.getByLabel('On a flank').first().check();
  await page.getByLabel('Charged').first().check();
  await button(page, 'To the dice').click();
  // Equal scores wound nobody, so only the flank can shake them.
  const plainly = page.locator('.splits .best, [data-order=pass]').or(button(page, 'Score 1'));
  const alone = button(page, 'No, they stand alone');
  await expect(async () => {
    if (await plainly.first().isVisible()) await plainly.first().click();
    await settled(page);
    await expect(alone).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await alone.click();
  await roll(page, 1);
  await page.getByRole('group', { name: 'Who stands near' }).getByRole('checkbox').first().check();
  await expectAccessible(page);
  await button(page, 'Test the nerve of 1 unit').click();
  await button(page, 'Yes, one is so near').click();
  await expect(page.getByRole('status').first()).toContainText(/nerve.* at the flight of/);
});

test('the editor holds a unit in reserve, and puts it back', async ({ page }) => {
  await page.goto('/#/editor');
  await piece(page, 'knights').click();
  await button(page, 'Hold in a new reserve').click();
  await page.getByRole('combobox', { name: 'Edge' }).selectOption('left');
  await page.getByRole('spinbutton', { name: 'Comes in round' }).fill('4');
  await expect(page.getByRole('img', { name: /round 4, .*left.*: the knights/ })).toBeVisible();
  await piece(page, 'archers').click();
  await button(page, 'Add to the reserve of round 4').click();
  await expect(page.getByText('Round 4: 2 units')).toBeVisible();
  await expectAccessible(page);
  for (const name of ['knights', 'archers']) await button(page, `Put the ${name} on the table`).click();
  await expect(piece(page, 'archers')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Edge' })).toBeHidden();

  await page.getByRole('tab', { name: 'Terms' }).click();
  await page.getByLabel('For the full game alone').check();
  await page.getByRole('tab', { name: 'Try and save' }).click();
  await button(page, 'Save and play').click();
  await expect(page.getByText('This battle is for the full game alone')).toBeVisible();
});

test('the builder says what size and pikes do', async ({ page }) => {
  await page.goto('/#/builder');
  await page.getByRole('combobox', { name: 'Army', exact: true }).selectOption('townsmen');
  await expect(page.getByText(/Pikes count in the full game/)).toBeVisible();
  await button(page, 'Add Guild Pikemen').click();
  await page.getByRole('spinbutton', { name: 'Bases' }).fill('2');
  await expect(page.getByText(/Small, and so brittle/)).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Bases' }).fill('8');
  await expect(page.getByText(/adds to its fight strength/)).toBeVisible();
});
