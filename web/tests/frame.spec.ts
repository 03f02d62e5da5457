import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dialog } from './campaign';
import { button, expect, openGame, prompt, test } from './helpers';
import { BINARY } from './server';

test('a battle between bots opens at its start, and its luck fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const made = await openGame(page, { scenario: 'hastings', seats: ['captain', 'captain'], seed: 1 });
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Before the first move');
  await button(page, 'Return').click();
  const table = dialog(page).getByRole('table');
  await expect(table).toBeVisible({ timeout: 60_000 });
  expect(
    await dialog(page)
      .locator('.body')
      .evaluate((body) => body.scrollWidth - body.clientWidth),
  ).toBe(0);

  const headers = { Authorization: `Bearer ${made.host_token}` };
  const { result } = await (await page.request.get(`/api/games/${made.id}`, { headers })).json();
  const verdicts = result.luck.map(({ fortune }) => new RegExp(`^\\s*${fortune.replace('-', ' ')}\\s*$`, 'i'));
  await expect(table.locator('td:last-child')).toHaveText(verdicts);
  await page.reload();
  await expect(table).toBeVisible();
});

test('export, Delete and import each say that a campaign’s secrets are dealt anew', async ({ page }) => {
  await openGame(page, { scenario: 'interregnum-3', seats: ['human', 'captain', 'captain'], seed: 1 });
  await button(page, 'Menu').click();
  await expect(dialog(page)).toContainText('tasks are dealt anew');
  await page.goto('/#/');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, /^Export(?! everything)/).click()]);
  await expect(page.getByRole('status')).toContainText('tasks are dealt anew');
  await button(page, /^Delete/).click();
  await expect(dialog(page)).toContainText('tasks are dealt anew');
  await expect(dialog(page)).not.toContainText('copy');
  await button(page, 'Delete it').click();

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles(await saved.path());
  await expect(dialog(page)).toContainText('tasks have been dealt anew');
  await page.getByRole('link', { name: 'Play on' }).click();
  await expect(prompt(page)).toBeVisible();
});

test('a guest who has resigned is told so, and his bin only forgets the game @server', async ({ page }) => {
  const data = { scenario: 'interregnum-3', seats: ['human', 'human', 'human'], seed: 1 };
  const { id, tokens } = await (await page.request.post('/api/games', { data })).json();
  const token = Object.values(tokens)[1];
  await page.goto(`/#/join/${id}/${token}`);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Take my seat').click();
  await button(page, 'Menu').click();
  await button(page, 'Resign…').click();
  await button(page, 'Resign').click();
  await expect(page.getByText('You have resigned').first()).toBeVisible();
  await expect(page.getByText('Your secret task')).toBeHidden();
  await button(page, 'Menu').click();
  await expect(button(page, 'Export')).toBeVisible();
  await expect(button(page, 'Resign…')).toBeHidden();

  await page.goto('/#/');
  await button(page, /^Forget/).click();
  await expect(dialog(page)).toContainText('The others play on');
  await button(page, 'Forget it').click();
  await expect(dialog(page)).toBeHidden();
  const headers = { Authorization: `Bearer ${token}` };
  expect((await page.request.get(`/api/games/${id}`, { headers })).ok()).toBe(true);
});

test('online with table dice, only the side that throws is given the dice @server', async ({ page }) => {
  const data = { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true };
  const { id, tokens } = await (await page.request.post('/api/games', { data })).json();
  await page.goto(`/#/join/${id}/${tokens.saxons}`);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Take my seat').click();
  await expect(prompt(page)).toBeVisible();
  const headers = { Authorization: `Bearer ${tokens.normans}` };
  await expect(async () => {
    const { step } = await (await page.request.get(`/api/games/${id}`, { headers })).json();
    const sent = await page.request.post(`/api/games/${id}/orders`, {
      headers,
      data: { order: 'activate knights', step },
    });
    expect(sent.ok()).toBe(true);
  }).toPass();
  await expect(prompt(page)).toContainText('D10');
  await expect(page.getByRole('region', { name: 'Table dice' })).toBeHidden();
  await expect(page).not.toHaveTitle(/Your turn/);
});

test('the operator gives his key on a new device, and sees the server’s games @server', async ({ page, server }) => {
  await page.request.post('/api/games', { data: { scenario: 'hastings', seats: ['human', 'captain'] } });
  await server.stop();
  await server.start('--public-url', server.url);
  await page.goto('/');
  await button(page, /^I run this server/).click();
  await page.getByLabel('Key', { exact: true }).fill(readFileSync(join(server.data, 'operator.key'), 'utf8').trim());
  await button(page, 'Go on').click();
  await expect(page.getByRole('listitem')).toContainText('Hastings');
});

test('seven windows on one game all follow it, and each can give an order', async ({ page, context }) => {
  const { id } = await openGame(page, { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true });
  const windows = [page];
  while (windows.length < 7) {
    await expect(prompt(windows.at(-1))).toBeVisible();
    windows.push(await context.newPage());
    await windows.at(-1).goto(`/#/game/${id}`);
  }
  await button(windows.at(-1), 'Hold all').click();
  for (const each of windows) await expect(prompt(each)).toContainText('roll 1 D');
});

test('an open page goes back with a server that is restored @server', async ({ page, server }) => {
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true });
  await expect(button(page, 'Hold all')).toBeVisible();
  const backup = join(server.data, 'backup.sqlite');
  execFileSync(BINARY, ['backup', backup, '--data', server.data]);
  await button(page, 'Hold all').click();
  await button(page, 'Stop').click();
  await expect(prompt(page)).toContainText('roll 1 D');
  await server.stop();
  execFileSync(BINARY, ['restore', backup, '--data', server.data]);
  await server.start();
  await expect(button(page, 'Hold all')).toBeVisible();
});
