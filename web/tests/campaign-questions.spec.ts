import { dialog, endButton, panel, press, skipAhead, tab, uncover } from './campaign';
import { button, expect, expectAccessible, openGame, ordersOf, test } from './helpers';

const SMALL = { width: 390, height: 664 };
const LARGE = { width: 1280, height: 800 };
const TWO_HOUSES = { scenario: 'pay-day', seats: ['human', 'human'], seed: 1 };

const house = (name, first, second, people) => `
[[houses]]
name = "${name} of the Upper and Lower Marches and the Isles"
treasury = 250000
fiefs = [{ fortress = "${first}", brings = { income = 60000, levy = 400, hire = 4000 } }, { fortress = "${second}" }]
princes = ${JSON.stringify(people.slice(0, 3).map((it) => `${it} the Illustrious of Hohenlohe-Waldenburg`))}
princesses = ["${people[3]} the Bountiful of Schleswig-Holstein-Sonderburg"]
`;

const ELECTORS = ['meissen', 'bautzen', 'erfurt'].map(
  (seat) => `{ name = "the Most Reverend Prince-Archbishop of ${seat}", seat = "${seat}" }`,
);

const LONG_NAMES = `
game = "campaign"
based-on = "pay-day"
name = "A war between houses whose names are very long indeed"
years = 2
rules = "early-vote"
coronation = "erfurt"
electors = [${ELECTORS.join(', ')}]
${house('Wettins', 'meissen', 'bautzen', ['Heinrich', 'Albrecht', 'Dietrich', 'Agnes'])}
${house('Ascanians', 'brandenburg', 'spandau', ['Otto', 'Johann', 'Konrad', 'Jutta'])}`;

async function openWithLongNames(page) {
  const put = async (path, data) => {
    const response = await page.request.put(`/api/content/${path}`, { data });
    expect(response.ok(), await response.text()).toBe(true);
  };
  const rules = await (await page.request.get('/api/content/rules/campaign')).text();
  await put('rules/early-vote', rules.replace(/from-year = \d/, 'from-year = 1'));
  await put('scenario/long-names', LONG_NAMES);
  return openGame(page, { ...TWO_HOUSES, scenario: 'long-names', options: ['winter-quarters'] });
}

/** At both sizes each control lies wholly in the window, with nothing over it and without any scrolling. */
async function expectOnScreen(page, moment, controls) {
  for (const size of [LARGE, SMALL]) {
    await page.setViewportSize(size);
    for (const control of controls) {
      const about = `${control} at ${size.width} px, at ${moment}`;
      await expect(control, about).toBeInViewport({ ratio: 0.98 });
      const isOnTop = () =>
        control.evaluate((it) => {
          const { left, top, width, height } = it.getBoundingClientRect();
          return it.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        });
      await expect.poll(isOnTop, about).toBe(true);
    }
    const spilling = await page
      .locator('html, dialog .body, [role=tabpanel], .calendar, .calendar :is(td, th)')
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 120)),
      );
    expect(spilling, `what spills sideways at ${size.width} px, at ${moment}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${moment}-${size.width}.png` });
  }
}

test('with long names, every control that a question needs is on screen at both sizes', async ({ page }) => {
  test.slow();
  const made = await openWithLongNames(page);
  const { view } = await skipAhead(page, made, () => undefined);
  const [ours, theirs] = view.houses.map(({ id }) => id);
  const inDialog = (name) => dialog(page).getByRole('button', { name });

  const musters = {
    [ours]: 'raise bautzen knights 250 pikemen 1500 with heinrich albrecht',
    [theirs]: 'raise spandau knights 100 with otto',
  };

  /** Musters, plays these lines when they are legal and declines all else, until the house is asked this in that month. */
  async function reach(side, kind, month, lines = []) {
    await skipAhead(page, made, ({ awaiting, view, legal }) => {
      const next = lines.find((line) => legal.includes(line));
      const isThere = awaiting.side === side && awaiting.kind === kind && view.month === month;
      const needsArmy = awaiting.kind === 'muster' && !view.armies.some(({ house }) => house === awaiting.side);
      return next ?? (isThere ? undefined : needsArmy ? musters[awaiting.side] : 'pass');
    });
    await page.reload();
    await uncover(page);
  }
  const give = (...lines) => skipAhead(page, made, () => lines.shift());

  await reach(ours, 'muster', 'april');
  await expectOnScreen(page, 'muster', [button(page, 'Raise an army'), endButton(page)]);
  await endButton(page).click();
  await expectOnScreen(page, 'no-army', [inDialog('Think again'), inDialog('End the muster')]);
  await inDialog('Think again').click();
  await button(page, 'Raise an army').click();
  await expectOnScreen(page, 'raise', [page.getByRole('spinbutton', { name: 'Knights' }), inDialog(/^Raise it for/)]);
  await page.keyboard.press('Escape');

  await reach(ours, 'order', 'may');
  await expectOnScreen(page, 'turn', [page.locator('.signpost[data-id=barnim]'), endButton(page)]);
  await give(`march ${ours}-1 barnim`, `propose ${ours}-1 heinrich jutta`);
  await reach(theirs, 'offer', 'may');
  await expect(dialog(page)).toContainText(/pay you a dowry of 10,000.*ally for good.*truce/s);
  await expectOnScreen(page, 'offer', [inDialog('Accept'), inDialog('Decline')]);

  await give('pass', `attack ${ours}-1 ${theirs}-1`);
  await reach(theirs, 'withdraw', 'may');
  await expectOnScreen(page, 'withdraw', [inDialog(/^Withdraw to/), inDialog('Stand and fight')]);
  await reach(ours, 'method', 'may');
  const field = dialog(page).getByRole('img', { name: /^The table/ });
  await expectOnScreen(page, 'method', [field, ...[/move by move/, /captain/, /tabletop/].map(inDialog)]);
  await give('method tabletop');
  await reach(theirs, 'offer', 'may');
  await expectOnScreen(page, 'tabletop', [inDialog('Accept'), inDialog('Decline')]);
  await give('accept');
  await reach(ours, 'result', 'may');
  await expectOnScreen(page, 'sheet', ['We have fought it', 'Fight here instead', 'Print', /umpire/].map(inDialog));
  await inDialog('We have fought it').click();
  await expectOnScreen(page, 'result', [page.getByRole('radio').first(), inDialog('Enter this result')]);
  await give(`result ${ours}`);
  await reach(theirs, 'confirm', 'may');
  await expectOnScreen(page, 'confirm', [inDialog('Confirm the result'), inDialog('Dispute it')]);
  await give('accept');

  await reach(ours, 'disband', 'september', [`march ${ours}-1 lusatia`]);
  await expectOnScreen(page, 'september', [
    button(page, /^Disband, paying 40,000/),
    button(page, 'End September, paying 20,000'),
  ]);
  await reach(ours, 'disband', 'november');
  await expectOnScreen(page, 'november', [button(page, 'Go into winter quarters'), endButton(page)]);
  await press(page, button(page, 'Go into winter quarters'));
  await expectOnScreen(page, 'wintering', [button(page, 'End November, paying 20,000 now and 20,000 in December')]);

  await reach(ours, 'order', 'december');
  await expectOnScreen(page, 'december', [button(page, /^Rest until April/), endButton(page)]);
  await reach(theirs, 'gifts', 'february');
  await expectOnScreen(page, 'gifts', [page.getByRole('spinbutton'), inDialog('Send no gifts')]);
  await reach(ours, 'elect', 'february');
  await expectOnScreen(page, 'elect', [/Heinrich/, /Dietrich/].map(inDialog));
  await press(page, inDialog(/Dietrich/));
  await reach(ours, 'disband', 'march');
  await expectOnScreen(page, 'march', [button(page, 'End March, paying 20,000')]);
});

/** The Wettins have raised a field army at Meissen and are asked for their orders in May. */
async function inMay(page, newGame = TWO_HOUSES) {
  const made = await openGame(page, newGame);
  await skipAhead(page, made, ({ awaiting: { side, kind }, view }) => {
    if (side !== 'wettins') return 'end';
    const prince = view.houses[0].family[0].id;
    if (kind === 'muster') return view.armies.length ? 'end' : `raise meissen knights 200 pikemen 1500 with ${prince}`;
  });
  await page.reload();
  await uncover(page);
  return made;
}

test('a siege is given up, and a muster forgone, only when the player says that he means it', async ({ page }) => {
  await openGame(page, TWO_HOUSES);
  await uncover(page);
  let orders = ordersOf(page);
  await endButton(page).click();
  await expect(dialog(page)).toContainText('You have no army');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(orders).toEqual([]);

  const made = await inMay(page, { ...TWO_HOUSES, table_dice: true });
  await skipAhead(page, made, ({ awaiting: { side, kind }, view, legal }) => {
    if (kind === 'roll') return 'roll 3';
    if (side !== 'wettins' || kind !== 'order') return 'pass';
    const lines = {
      may: ['march wettins-1 osterland'],
      june: ['march wettins-1 thuringia', 'besiege wettins-1 erfurt'],
    };
    return view.month === 'july' ? undefined : (lines[view.month].find((line) => legal.includes(line)) ?? 'end');
  });
  await page.reload();
  await uncover(page);
  orders = ordersOf(page);
  await panel(page).locator('[data-verb=besiege]:not([data-aim=erfurt]) button').first().click();
  await expect(dialog(page)).toContainText('The siege of Erfurt would end, with the loss of its 1 step.');
  expect(orders).toEqual([]);
  await press(page, dialog(page).getByRole('button', { name: /^Besiege/ }));
  expect(orders).toHaveLength(1);
});

test('the muster’s button takes the sum that it names, however quickly it is pressed', async ({ page }) => {
  const made = await openGame(page, TWO_HOUSES);
  const name = await uncover(page);
  await button(page, 'Raise an army').click();
  const send = button(page, /^Raise it for/);
  await expect(send).toHaveText('Raise it for 12,000 marks');
  const orders = ordersOf(page);
  const held = [];
  await page.route('**/query*', (route) => held.push(route));
  await page.getByRole('spinbutton', { name: 'Knights' }).fill('300');
  await send.click({ force: true });
  await expect.poll(() => held.length).toBe(2);
  expect(orders).toEqual([]);
  await page.unroute('**/query*');
  await press(page, button(page, 'Raise it for 19,500 marks'));
  const { view } = await skipAhead(page, made, () => undefined);
  expect(view.houses.find((it) => it.name === name).treasury).toBe(80_500);
});

test('the keyboard keeps its place after a march, and a picked card leaves the route clear', async ({ page }) => {
  await page.setViewportSize(LARGE);
  await inMay(page);
  for (const goal of ['stade', 'erfurt', 'spandau', 'henneberg']) {
    await page.locator(`g[data-kind=fortress][data-id=${goal}]`).last().dispatchEvent('click');
    await expect(page.locator('[data-coach=plan]')).toContainText(/reaches|cannot/);
    const hidden = () =>
      page.locator('.route .road').evaluate((road) => {
        const [card, { left, top }] = [document.querySelector('.holder .card'), road.ownerSVGElement].map((it) =>
          it.getBoundingClientRect(),
        );
        const points = Array.from({ length: 41 }, (_, step) =>
          road.getPointAtLength((road.getTotalLength() * step) / 40),
        );
        return points.filter(
          ({ x, y }) => x + left > card.left && x + left < card.right && y + top > card.top && y + top < card.bottom,
        ).length;
      });
    await expect.poll(hidden, goal).toBe(0);
  }
  await page.keyboard.press('Escape');
  await page.locator('.signpost[data-id=osterland]').press('Enter');
  await expect(page.locator('.banner[aria-pressed=true]')).toBeFocused();
  await expect(panel(page)).toContainText('in Osterland');
});

test('a toll on the planned route hides no month', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openGame(page, { scenario: 'interregnum', seats: ['human', ...Array(4).fill('captain')], seed: 7 });
  await button(page, 'Raise an army').click();
  await press(page, button(page, /^Raise it for/));
  await press(page, endButton(page));
  await expect(panel(page)).toContainText('may march');
  await page.locator('g[data-kind=fortress][data-id=erfurt]').last().dispatchEvent('click');
  const labels = page.locator('.route ~ b');
  await expect(labels.filter({ hasText: 'toll 3,000' })).toBeVisible();
  const covered = await labels.evaluateAll((all) =>
    all
      .filter((label, index) =>
        all.slice(index + 1).some((other) => {
          const [a, b] = [label, other].map((it) => it.getBoundingClientRect());
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }),
      )
      .map((label) => label.textContent),
  );
  expect(covered).toEqual([]);
});

test('the news puts a blow to the reader first, and on a phone leaves the map in sight', async ({ page }) => {
  await page.setViewportSize(SMALL);
  const made = await openGame(page, { ...TWO_HOUSES, table_dice: true });
  await skipAhead(page, made, ({ awaiting: { side, kind }, view, legal }) => {
    if (kind === 'roll') return 'roll 3';
    const [prince] = view.houses.find(({ id }) => id === side).family;
    if (kind === 'muster' && !prince.army)
      return `raise ${side === 'wettins' ? 'meissen' : 'brandenburg'} knights 100 pikemen 500 with ${prince.id}`;
    if (side === 'ascanians') return view.plundered.length ? undefined : 'pass';
    const lines = { may: ['march wettins-1 lusatia'], june: ['march wettins-1 barnim', 'plunder wettins-1'] };
    return lines[view.month]?.find((line) => legal.includes(line)) ?? 'pass';
  });
  await page.reload();
  await uncover(page);
  const news = page.getByRole('region', { name: 'News' });
  await expect(news.getByRole('listitem').first()).toContainText('plunders Barnim');
  const [strip, map] = await Promise.all([news, page.getByRole('application')].map((it) => it.boundingBox()));
  expect(strip.height / map.height).toBeLessThan(0.2);
  await news.getByRole('button', { name: /^All \d/ }).click();
  await expect(news.getByText('marches from Lusatia to Barnim')).toBeVisible();
});

test('a result that is typed outlasts a reload, and one that is disputed is kept for mending', async ({ page }) => {
  const made = await openGame(page, TWO_HOUSES);
  await skipAhead(page, made, ({ awaiting: { kind, side }, view, legal }) => {
    const [commander] = view.houses.find(({ id }) => id === side).family;
    const muster = `raise ${side === 'wettins' ? 'bautzen' : 'spandau'} knights 150 pikemen 900 with ${commander.id}`;
    if (kind === 'muster') return commander.army ? 'end' : muster;
    if (kind === 'order' && side === 'wettins')
      return legal.find((line) => /^attack/.test(line)) ?? 'march wettins-1 barnim';
    return { withdraw: 'pass', order: 'end', method: 'method tabletop', offer: 'accept' }[kind];
  });
  await page.reload();
  await uncover(page);
  await expect(dialog(page)).toContainText(/To win:.*shields/s);
  await button(page, 'We have fought it').click();
  const losses = page.getByRole('table', { name: 'Losses of the Ascanians' });
  const [bases, fate] = [losses.getByRole('spinbutton').first(), losses.getByRole('combobox')];
  await page.getByRole('radio', { name: 'Wettins' }).check();
  await bases.fill('2');
  await fate.selectOption('Killed');
  await page.reload();
  await uncover(page);
  await expect(bases).toHaveValue('2');
  await press(page, button(page, 'Enter this result'));

  expect(await uncover(page)).toBe('Ascanians');
  await expect(page.getByRole('region', { name: 'Reported of the Ascanians' })).toContainText('was killed');
  await press(page, button(page, 'Dispute it'));
  await expect(bases).toHaveValue('2');
  await expect(fate).toHaveValue('dead');

  await dialog(page).getByRole('tab', { name: 'Order of battle' }).click();
  await button(page, /umpire/).click();
  await expect(page).toHaveURL(/umpire/);
  await expect(page.getByRole('main')).toContainText(/Wettins.*Ascanians/s);
});

test('gifts show their sum as they are typed, and outlast their sheet', async ({ page }) => {
  const made = await openGame(page, { scenario: 'interregnum-3', seats: ['human', 'human', 'human'], seed: 1 });
  await skipAhead(
    page,
    made,
    ({ awaiting, legal }) => awaiting.kind !== 'gifts' && (legal.includes('rest') ? 'rest' : 'end'),
  );
  await page.reload();
  await uncover(page);
  await expect(dialog(page)).toContainText(/4 votes.*2 electors at most.*spent, won or lost/s);
  await page.getByRole('spinbutton').first().fill('50000');
  await expect(button(page, 'Seal gifts of 50,000 marks')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await tab(page, 'Realm');
  await button(page, 'Give your answer').click();
  const orders = ordersOf(page);
  await press(page, button(page, 'Seal gifts of 50,000 marks'));
  expect(orders).toEqual([expect.stringMatching(/^gifts \S+ 50000$/)]);
});
