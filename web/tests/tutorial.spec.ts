import { button, drag, expect, expectAccessible, piece, PHONE, prompt, settled, test } from './helpers';

const coach = (page) => page.getByRole('complementary', { name: 'Tutorial' });
const step = (page, title) => expect(coach(page).getByRole('heading')).toHaveText(title);
const order = (page, line) => page.locator(`[data-order="${line}"]`).first();
const thrown = (page) => page.getByRole('group', { name: 'Dice to throw again' }).locator('text');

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
  await order(page, 'reroll').click();
  await expect(thrown(page)).toHaveText(['2', '5', '8']);
  await order(page, 'reroll').click();

  await step(page, 'They break');
  await expect(piece(page, 'fyrd')).toHaveAccessibleName(/3 bases, fleeing, one spare wound/);
  await button(page, /^Try to hold back/).click();
  await button(page, 'Finish').click();
  await expect(coach(page)).toBeHidden();
  await expect(piece(page, 'knights')).toHaveAccessibleName(/3 bases/);
  await expect(prompt(page)).toContainText('Saxons');

  await expect(page.getByText('The tutorial fixed the dice')).toBeVisible();
  await button(page, 'Always throw for me').click();
  await expect(prompt(page)).toContainText(/Normans: (?!roll \d)/, { timeout: 60_000 });
});

for (const [name, last] of [
  ['worked-turn', 'That is a turn'],
  ['pay-day', 'That is Michaelmas'],
]) {
  test(`Hint alone leads through the tutorial ${name}, and its last lesson is in sight`, async ({ page }) => {
    await page.goto(`/#/learn/${name}`);
    const [next, finish] = [button(coach(page), 'Next'), button(coach(page), 'Finish')];
    const hint = page.locator('[aria-label=Hint]:not([aria-disabled])');
    for (;;) {
      await settled(page);
      await expect(next.or(finish).or(hint).first()).toBeVisible();
      if (await finish.isVisible()) break;
      if (await next.isVisible()) await next.click();
      else {
        await hint.click();
        await button(page, 'Do it').click();
      }
      await expect(page.locator('.refusal')).toBeHidden();
    }
    await step(page, last);
    await finish.click();
  });
}

test('on a phone, pressing whatever is ringed leads through the tutorial of the full game', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await page.getByRole('link', { name: 'Learn the full game' }).click();
  const next = () => button(coach(page), 'Next').click();
  const ring = page.getByTestId('ring');
  async function expectRinged(control) {
    const isRinged = async () => {
      const [a, b] = await Promise.all([ring, control].map((it) => it.boundingBox()));
      return a !== null && b !== null && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 3;
    };
    await expect.poll(isRinged, { message: `${control} is ringed`, intervals: [50] }).toBe(true);
  }
  async function follow(title, ...controls) {
    await step(page, title);
    for (const it of controls) {
      const control = typeof it === 'string' || it instanceof RegExp ? button(page, it) : it;
      await expectRinged(control);
      await control.click();
    }
  }
  const tick = (name) => page.locator('label', { hasText: name });
  const sendHome = page.getByText('Send it home', { exact: true });

  await next();
  await follow('A reserve, and who leads it', 'Keep a reserve', tick('Dietrich'), tick('Henry'), /^Raise it/);
  await follow('An escort for a bride', 'Raise another army', 'Escort', /^Raise it/);
  await follow('On to May', 'End the muster');
  await follow('A wedding brings a card', /^Marry Hedwig/);
  await expect(page.getByRole('note')).toContainText('A card is a secret');
  await follow('Send the escort home', 'Keep it', sendHome, /^Disband/);
  await follow('Let them dig', /^End the turn/);
  await follow('The right moment', 'Your cards: 1', page.getByRole('dialog').getByRole('button', { name: /^Play/ }));
  await expect(page.getByRole('region', { name: 'The siege of Wittenberg' })).toContainText('1,296');
  await follow('The relief', 'Relieve Wittenberg');
  await follow('Send an envoy', 'Offer a bargain', tick('A truce'), /^Send this offer/);
  await follow('They name a price', 'Accept, paying 3,000');
  await follow('Houses remember', page.getByRole('tab', { name: 'Rivals' }));
  await next();
  await follow('Home for the harvest', page.getByRole('tab', { name: 'Orders' }), sendHome, /^Disband/);
  await follow('Winter passes by itself', /^Rest until April/);
  await step(page, 'The diet');
  await expectRinged(page.getByLabel('The fief to fortify'));
  await page.getByLabel('The fief to fortify').selectOption('fortify wittenberg');
  await follow('The diet', /^Fortify Wittenberg/);
  await follow('Leave the diet', page.locator('dialog [data-coach=end]'));
  await step(page, 'That is the full game');
  await button(page, 'Finish').click();
  await expect(prompt(page)).toContainText('Wettins: raise your armies');
});
