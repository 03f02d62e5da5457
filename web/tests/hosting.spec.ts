import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, expectAccessible, prompt, test } from './helpers';

/** Opens the address that a webhook posts, in a browser that has never seen the game. */
async function followCall(page) {
  const data = { scenario: 'example-turn', seats: ['human', 'human'] };
  const game = await (await page.request.post('/api/games', { data })).json();
  await page.goto(`/#/game/${game.id}`);
  await expect(page.getByRole('heading', { name: 'This game needs your own link' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return game;
}

test('a webhook’s link asks a player for his own link, once, and never for the key', async ({ page, server }) => {
  const game = await followCall(page);
  await expectAccessible(page);
  await page.getByLabel('Your link').fill(page.url());
  await button(page, 'Open the game').click();
  await expect(page.getByRole('alert')).toContainText('not a link to a seat');
  await page.getByLabel('Your link').fill(`Come and play: ${server.url}/#/join/${game.id}/${game.tokens.normans}.`);
  await button(page, 'Open the game').click();
  await button(page, 'Take my seat').click();
  await expect(prompt(page)).toBeVisible();
  await page.goto('about:blank');
  await page.goto(`/#/game/${game.id}`);
  await expect(prompt(page)).toBeVisible();
});

test('the operator takes the game up from there with his key', async ({ page, server }) => {
  await followCall(page);
  await button(page, 'I run this server').click();
  await page.getByLabel('Key', { exact: true }).fill(readFileSync(join(server.data, 'operator.key'), 'utf8').trim());
  await button(page, 'Go on').click();
  await expect(prompt(page)).toBeVisible();
});
