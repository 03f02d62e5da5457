import { button, expect, middleOf, openGame, piece, prompt, settled, test } from './helpers';

const SIZES = { phone: { width: 390, height: 664 }, desk: { width: 1280, height: 800 } };
const LONG = 'Most Loyal Household Companions of the Marches';
const log = (page) => page.getByRole('tabpanel').getByRole('listitem');

function unit(id, side, type, bases, x, y) {
  const facing = side === 'south' ? 0 : 180;
  return `[[units]]
    id = "${id}"\nside = "${side}"\ntype = "${type}"\nname = "${LONG} ${id}"
    bases = ${bases}\nfront = [${x}, ${y}]\nfacing = ${facing}\n`;
}

async function play(page, parts, newGame = {}) {
  const sides = ['south', 'north'].map((id) => `[[sides]]\nid = "${id}"\nname = "${LONG} ${id}"\narmy = "normans"`);
  const head = `game = "battle"\nname = "The ${LONG}"\ntable = { width = 36, depth = 30 }\nfirst = "south"`;
  const stored = await page.request.put('/api/content/scenario/own', { data: [head, ...sides, ...parts].join('\n') });
  expect(stored.ok(), await stored.text()).toBe(true);
  await openGame(page, { scenario: 'own', seats: ['human', 'human'], table_dice: true, ...newGame });
  await expect(prompt(page)).toContainText('activate');
}

const leader = (id, side, unit) =>
  `[[leaders]]\nid = "${id}"\nname = "Odo of the ${LONG}"\nside = "${side}"\nrank = "general"\nwith = "${unit}"\n`;

/** Three ranks a side of units that all but touch, some of them one base wide and led. */
function crowd() {
  return ['south', 'north'].flatMap((side) => [
    ...[0, 1, 2].flatMap((rank) =>
      [1, 3, 2, 1].map((bases, file) => {
        const y = side === 'south' ? 11 - rank * 0.85 : 19 + rank * 0.85;
        return unit(`${side}-${rank}-${file}`, side, 'Norman Knights', bases, [10, 13.2, 17.2, 19.65][file], y);
      }),
    ),
    leader(`${side}-general`, side, `${side}-1-0`),
  ]);
}

/** Wholly on the screen, and not under anything else. */
async function expectInReach(controls) {
  await expect(controls.first()).toBeVisible();
  const hidden = () =>
    controls.evaluateAll((all) =>
      all
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          const spots = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
          return !spots.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
        })
        .map((control) => control.getAttribute('aria-label') ?? control.textContent),
    );
  await expect.poll(hidden).toEqual([]);
}

async function wholeBoard(page) {
  await button(page, 'Show the whole board').click();
}

for (const [name, viewport] of Object.entries(SIZES)) {
  test.describe(`on a ${name}`, () => {
    test.use({ viewport, hasTouch: name === 'phone', reducedMotion: 'reduce' });

    test('every unit of a crowded table is picked by a tap on its centre', async ({ page }) => {
      test.slow();
      await play(page, crowd());
      const ids = await page
        .locator('[role=button][data-piece]')
        .evaluateAll((all) => all.map((it) => it.dataset.piece));
      const units = ids.filter((id) => !id.endsWith('general'));
      expect(units).toHaveLength(24);
      for (const id of units) {
        // A friend is picked with the last one still in hand. An enemy would then be aimed at.
        if (id.startsWith('north')) await page.keyboard.press('Escape');
        await wholeBoard(page);
        const { x, y } = await middleOf(piece(page, id).locator('.body'));
        await (name === 'phone' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        await expect(piece(page, id)).toHaveAttribute('aria-pressed', 'true');
      }
    });

    test('with long names, whatever answers a question is on the screen', async ({ page }) => {
      test.slow();
      await play(page, [
        '[aim]\nkind = "escape"\nside = "south"\nedge = "right"\npercent = 90',
        unit('left', 'south', 'Norman Knights', 3, 3, 8),
        unit('right', 'south', 'Norman Knights', 3, 30, 8),
        unit('prey', 'north', 'Norman Archers', 3, 3, 16.5),
        unit('other', 'north', 'Norman Archers', 3, 30, 16.5),
        leader('general', 'south', 'left'),
      ]);
      const foot = page.locator('.foot').getByRole('button');
      const boxed = page.locator('.boxed').getByRole('button');
      const roll = async (score, times = 1) => {
        await expectInReach(button(page, /^Score \d+$/));
        for (let die = 0; die < times; die++) await button(page, `Score ${score}`).click();
        await settled(page);
      };
      const isCut = (element) => element.scrollWidth > element.clientWidth;
      expect(await page.locator('.tally.aim').evaluate(isCut)).toBe(false);
      await expectInReach(foot);

      for (const [own, enemy] of [
        ['left', 'prey'],
        ['right', 'other'],
      ]) {
        await wholeBoard(page);
        await piece(page, own).press('Enter');
        const charge = page.locator(`[data-order="charge ${own} ${enemy}"]`);
        await expectInReach(charge);
        if (own === 'right') await expectInReach(button(page, 'Escape'));
        await expectInReach(foot);
        await charge.click();
        if (own === 'left') {
          await roll(1);
          await expectInReach(page.locator('.foot [data-order=inspire], .foot [data-order=pass]'));
          await button(page, /^Inspire them/).click();
        }
        await roll(6);
        await roll(4);
      }
      await button(page, 'On to the fights').click();

      await expect(boxed).toHaveCount(2);
      await expectInReach(boxed);
      await boxed.first().click();
      await expectInReach(page.locator('.splits button'));
      await page.locator('.splits button').first().click();
      await roll(8, 4);
      await expectInReach(page.locator('.boxed [data-order=pass]'));
      await page.locator('.boxed .dice button').first().click();
      await expectInReach(boxed);
      await page.locator('.boxed [data-order=pass]').click();
      await roll(1, 3);
      await roll(1);
      await roll(1);
      await expectInReach(page.locator('.foot [data-order=chase], .foot [data-order=hold]'));
    });
  });
}

test('a hint is told in words and marked on the table', async ({ page }) => {
  await openGame(page, { scenario: 'mirror', seats: ['human', 'human'], table_dice: true, seed: 3 });
  await page.locator('[role=button][data-grab][data-piece$="-knights"]').click();
  await button(page, 'Roll first').click();
  await button(page, 'Score 2').click();
  await button(page, 'Hint').click();
  await expect(page.getByText(/Move the \w+ knights \d+\.\d" ahead/)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByTestId('hinted-place')).toBeVisible();
});

test('lengths are shown in centimetres, also after a reload', async ({ page }) => {
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true });
  await button(page, 'Menu').click();
  await button(page, 'Centimetres').click();
  await page.reload();
  await piece(page, 'knights').click();
  await expect(page.getByText(/Moves 20\.3\scm/)).toBeVisible();
  await button(page, 'Advance').click();
  await button(page, 'Score 5').click();
  await expect(log(page).last()).toContainText(/move 20\.3\scm ahead, and end 2\.5\scm from the fyrd/);
  await expect(page.getByRole('main')).not.toContainText(/\d["″]/);
});

test("between an invasion's battles come the last one's verdict and survivors, and then the next", async ({ page }) => {
  const { id, tokens } = await openGame(page, {
    scenario: 'invasion',
    seats: ['human', 'human'],
    points: 150,
    seed: 2,
  });
  await button(page, 'To the field').click();
  await page.goto('/');
  const as = (side) => ({ headers: { authorization: `Bearer ${tokens[side]}` } });
  const look = async (side) => (await page.request.get(`/api/games/${id}`, as(side))).json();
  let reply = await look('invaders');
  const first = reply.view.name;
  while (reply.view.invasion.path.length < 2) {
    if (!reply.legal.length) reply = await look(reply.awaiting.side);
    const order = ['ready', 'pass', 'end'].find((it) => reply.legal.includes(it)) ?? reply.legal[0];
    const response = await page.request.post(`/api/games/${id}/orders`, {
      ...as(reply.side),
      data: { order, step: reply.step },
    });
    expect(response.ok(), await response.text()).toBe(true);
    reply = await response.json();
  }
  await page.goto(`/#/game/${id}`);
  const after = page.getByRole('dialog', { name: `After ${first}` });
  await expect(after).toContainText(/The Anglo-Saxons win: the Normans have failed in their aim/);
  await expect(after.getByRole('table')).toHaveCount(2);
  await expect(after.getByRole('row').nth(1)).toContainText(/\d of \d/);
  await button(page, 'On to the next battle').click();
  await expect(page.getByRole('dialog', { name: `Battle 2: ${reply.view.name}` })).not.toContainText(' win: they');
});

test('a strike of six dice fits the panel', async ({ page }) => {
  const [south, north] = [
    unit('us', 'south', 'Norman Spearmen', 5, 18, 14),
    unit('them', 'north', 'Norman Spearmen', 5, 18, 16),
  ];
  await play(page, [`${south}width = 5`, `${north}width = 5`, leader('odo', 'south', 'us')], {
    table_dice: false,
    seed: 1,
  });
  await piece(page, 'us').click();
  await button(page, /^Charge .* now/).click();
  await button(page, 'On to the fights').click();
  await page.locator('[data-order=settle]').click();
  const sixth = page.locator('.pairs > li:nth-child(6)');
  await sixth.evaluate((die) => die.closest('ul').scrollIntoView({ block: 'center' }));
  await expect(sixth).toBeInViewport({ ratio: 1 });
});
