import { date, endButton, press, raise, uncover } from '../campaign';
import { button, expect, fightUntil, PHONE, prompt } from '../helpers';
import { asset } from '../static-host';
import { umpireWorkedTurn } from '../umpire';
import { openGame, reopen, stepOf, TABLE_DICE, test } from './helpers';

test.use({ serviceWorkers: 'allow' });

async function visit(page) {
  await page.goto('./');
  await expect(page.getByText('The game now opens with no network')).toBeVisible({ timeout: 60_000 });
}

test.describe('after one visit, with no network', () => {
  test.use({ hasTouch: true });

  test('a battle, a campaign year and the umpire’s worked turn are finished, though the page is closed midway', async ({
    page,
    context,
    server,
  }) => {
    test.slow();
    await visit(page);
    await server.remove();
    await context.setOffline(true);
    page = await reopen(page);

    await openGame(page, { scenario: 'example-turn', seats: ['human', 'captain'], seed: 1 });
    await fightUntil(page, page.getByText('Round 2 of 10', { exact: true }));
    page = await reopen(page);
    await expect(page.getByText('Round 2 of 10', { exact: true })).toBeVisible();
    await fightUntil(page, page.getByRole('dialog', { name: /Victory|Defeat|A draw/ }));

    await openGame(page, { scenario: 'pay-day', seats: ['human', 'human'], seed: 1 });
    const closing = () => page.getByRole('dialog').filter({ hasText: 'The luck of the dice' });
    async function endTurnsUntil(end, mayDisband) {
      const meant = page.locator('[data-coach=meant]');
      while ((await uncover(page), !(await end.isVisible()))) {
        const disband = button(page, /^Disband/);
        await press(page, mayDisband && (await disband.isVisible()) ? disband : endButton(page));
        if (await meant.isVisible()) await press(page, meant);
      }
    }
    // A month in which nobody has an army passes by itself.
    await uncover(page);
    await raise(page, 'Escort');
    await endTurnsUntil(date(page).filter({ hasText: 'July' }));
    page = await reopen(page);
    await uncover(page);
    await expect(date(page)).toHaveText('July 1250');
    await endTurnsUntil(closing(), true);
    await expect(date(page)).toHaveText('March 1250/51');

    await page.goto('#/rules');
    await expect(page.getByRole('main')).toContainText('B30');

    await page.setViewportSize(PHONE);
    await umpireWorkedTurn(page, reopen);
  });
});

test('a new version waits until the game’s tabs are closed, and keeps the game', async ({ page, server }) => {
  await visit(page);
  const id = await openGame(page, TABLE_DICE);

  server.changes['index.html'] = (html) => `${html}`.replace('<body>', '<body data-version="next">');
  server.changes['sw.js'] = (code) => `${code}`.replace(/(url:"index\.html",revision:")/, '$1next');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await button(page, 'Hold all').click();
  await expect(prompt(page)).toContainText('roll 1 D');
  const step = await stepOf(page, id);
  await page.goto('#/');
  await page.reload();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expect(page.locator('body')).not.toHaveAttribute('data-version');

  await expect(async () => {
    const [url, context] = [page.url(), page.context()];
    await page.close();
    await new Promise((done) => setTimeout(done, 500));
    page = await context.newPage();
    await page.goto(url);
    expect(await page.locator('body').getAttribute('data-version')).toBe('next');
  }).toPass({ timeout: 30_000 });
  await page.getByRole('listitem').getByRole('link').click();
  await expect(prompt(page)).toContainText('roll 1 D');
  expect(await stepOf(page, id)).toBe(step);
});

test('it can be installed, and is usable before its engine arrives', async ({ page, server }) => {
  let arrive;
  const arrived = new Promise((done) => (arrive = done));
  server.changes[asset('engine.wasm')] = (bytes) => arrived.then(() => bytes);
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  await page.goto('./');
  await expect(page.getByText('Safari does so after seven days')).toBeVisible();
  await page.getByRole('link', { name: /^Umpire/ }).click();
  await expect(page.getByRole('status')).toContainText('Fetching the game’s engine');
  expect(await page.evaluate(() => window.locks)).toBe(1);
  arrive();
  await expect(button(page, 'Begin the battle')).toBeVisible();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);

  const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { display, start_url, icons } = JSON.parse(data);
  expect([errors, display, new URL(start_url, url).href]).toEqual([[], 'standalone', server.url]);
  for (const { src } of icons) expect((await page.request.get(new URL(src, url).href)).ok()).toBe(true);
});
