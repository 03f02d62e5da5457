/** The size of the site's engine, the wait for it, and its marshal beside the server's. It only reports. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../tests/helpers';
import { Server } from '../tests/server';
import { ask, makeGame, test } from '../tests/site/helpers';
import { asset, SITE } from '../tests/static-host';

const GAMES = [
  { scenario: 'hastings', seats: ['marshal', 'captain'] },
  { scenario: 'konradin', seats: ['marshal', 'captain'] },
].map((game) => ({ ...game, seed: 1, options: ['full'] }));
const RUNS = 3;

test('the engine', async ({ page }) => {
  console.log(`The engine: ${(readFileSync(join(SITE, asset('engine.wasm'))).length / 1e6).toFixed(2)} MB to fetch`);
  await page.goto('./');
  await page.getByRole('link', { name: 'New Battle' }).waitFor();
  const shown = await page.evaluate(() => performance.now());
  await page.getByText('No games yet').waitFor();
  const answered = await page.evaluate(() => performance.now());
  console.log(`The home page is up in ${Math.round(shown)} ms, and has the engine's answer in ${Math.round(answered)}`);
});

/** In seconds. `list` gives the games, the latest first. */
async function timed(start, list) {
  const began = Date.now();
  await start();
  await expect.poll(async () => (await list()).games[0].result, { timeout: 300_000, intervals: [100] }).toBeTruthy();
  return (Date.now() - began) / 1000;
}

for (const game of GAMES) {
  test(`the marshal in ${game.scenario}`, async ({ page }) => {
    test.setTimeout(900_000);
    const server = await new Server().start();
    await page.goto('./');
    await page.getByText('No games yet').waitFor();
    await page.evaluate(() => {
      window.longest = 0;
      const note = ({ duration }) => (window.longest = Math.max(window.longest, duration));
      new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: 'longtask' });
    });
    const [native, site] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const games = (options) => fetch(`${server.url}/api/games`, options).then((answer) => answer.json());
      native.push(await timed(() => games({ method: 'POST', body: JSON.stringify(game) }), games));
      site.push(
        await timed(
          () => makeGame(page, game),
          async () => (await ask(page, 'GET', 'games')).json,
        ),
      );
    }
    await server.remove();
    const [slow, quick] = [Math.min(...site), Math.min(...native)];
    console.log(
      `${slow.toFixed(1)} s on the site and ${quick.toFixed(1)} s on the server: ${(slow / quick).toFixed(2)} times`,
    );
    console.log(`The page's longest task: ${(await page.evaluate(() => window.longest)) || 'under 50'} ms`);
  });
}
