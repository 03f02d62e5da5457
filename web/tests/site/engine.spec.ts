import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { button, expect, prompt } from '../helpers';
import { BINARY } from '../server';
import { asset } from '../static-host';
import { ask, makeGame, openGame, stepOf, TABLE_DICE, test } from './helpers';

const GOLDEN = new URL('../../../crates/host/tests/golden/', import.meta.url);

test('the golden games give the checksums that they do natively', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('No games yet')).toBeVisible();
  const names = readdirSync(GOLDEN);
  expect(names.length).toBeGreaterThanOrEqual(6);
  for (const name of names) {
    const [checksum, head, setup, ...orders] = readFileSync(new URL(name, GOLDEN), 'utf8').split('\n');
    const played = page.workers()[0].evaluate((game) => self.goldenChecksum(...game), [head, setup, orders.join('\n')]);
    expect(await played, name).toBe(checksum);
  }
});

test('every route of the server is answered, but for those that only a server has', async ({ page }) => {
  const id = await makeGame(page, TABLE_DICE);
  const { paths } = JSON.parse(execFileSync(BINARY, ['openapi'], { maxBuffer: 1 << 26 }));
  const missing = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const method of Object.keys(methods).map((it) => it.toUpperCase())) {
      if (path.endsWith('/live')) continue;
      const url = path.replace('games/{id}', `games/${method === 'DELETE' ? 'none' : id}`).replace('{kind}', 'army');
      const asked = ask(page, method, url.slice('/api/'.length), method === 'GET' ? undefined : {});
      // A report is no JSON.
      const { json } = await asked.catch((error) => (error instanceof SyntaxError ? {} : Promise.reject(error)));
      if (json?.error?.message.includes('no such route')) missing.push(path);
    }
  }
  expect(missing).toEqual(['/api/health', '/api/server', '/api/openapi.json']);
  const { json } = await ask(page, 'POST', 'games', TABLE_DICE);
  expect(json.error.message).toContain('play by link needs a server');
});

/** Has the engine throw when it next asks the time, which is after an order is taken and before it is stored. */
const sabotage = () => {
  Date.now = () => {
    throw new Error('a bad day');
  };
};

test('a fault in the engine starts it again at the last stored order', async ({ page }) => {
  const id = await openGame(page, TABLE_DICE);
  await button(page, 'Hold all').click();
  await expect(prompt(page)).toContainText('roll 1 D');
  const [step, [worker]] = [await stepOf(page, id), page.workers()];
  await worker.evaluate(sabotage);
  await button(page, 'Score 6').click();
  await expect(page.getByRole('alert')).toContainText(/fault \(a bad day\).*last stored order/);
  expect(await stepOf(page, id)).toBe(step);
  expect(page.workers()).not.toContain(worker);
  await button(page, 'Score 6').click();
  await expect.poll(() => stepOf(page, id)).toBeGreaterThan(step);
});

test('the page is answered while a marshal thinks, and one that faults is stood in for', async ({ page, server }) => {
  // Each spare worker thinks until it is told to fail. A search does not look at its messages, so it asks the host.
  let isFailing = false;
  let searches = 0;
  server.changes['fail'] = () => (searches++, isFailing && 'yes');
  server.changes[asset('worker-')] = (code) => `addEventListener('message', ({ data }) => {
    if (data.path?.[0] !== 'search') return;
    for (const asking = new XMLHttpRequest(); asking.status !== 200; asking.send()) asking.open('GET', '../fail', false);
    throw new Error('a bad day');
  });${code}`;
  const id = await openGame(page, { scenario: 'example-turn', seats: ['marshal-quick', 'human'], seed: 1 });
  await expect.poll(() => searches).toBeGreaterThan(0);
  await button(page, 'Menu').click();
  await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(await stepOf(page, id)).toBe(0);
  isFailing = true;
  await expect.poll(() => stepOf(page, id)).toBeGreaterThan(0);
});

test('a marshal gives the orders that it does natively', async ({ page }, testInfo) => {
  const seats = ['marshal-quick', 'captain'];
  const folder = testInfo.outputPath();
  const id = await makeGame(page, { scenario: 'example-turn', seats, seed: 1 });
  const flags = ['--games', '1', '--seed', '1', '--seats', seats.join(), '--save-dir', folder];
  execFileSync(BINARY, ['sim', 'example-turn', ...flags]);
  await expect
    .poll(async () => (await ask(page, 'GET', 'games')).json.games[0].result, { timeout: 90_000 })
    .toBeTruthy();
  const { steps } = JSON.parse(readFileSync(`${folder}/game-1.json`, 'utf8'));
  expect((await ask(page, 'GET', `games/${id}/export`)).json.steps).toEqual(steps);
});
