import jsQR from 'jsqr';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { date, dialog, endButton, panel, press, raise, tab } from './campaign';
import { button, expect, expectAccessible, fightUntil, PHONE, prompt, test as base } from './helpers';
import { BINARY } from './server';

/** `visit(link)` opens a link in a browser context of its own, as a friend at another machine would. */
const test = base.extend({
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (link, options = {}) => {
      contexts.push(await browser.newContext(options));
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      await page.goto(link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

const linkFor = (page, whom) => page.getByRole('textbox', { name: `Link for ${whom}` }).inputValue();

/** Starts a game whose second seat is a friend's, as far as the click on the button. */
async function invite(page, kind, scenario) {
  await page.goto(`/#/new/${kind}?scenario=${scenario}`);
  await page.getByLabel('Player’s name').fill('Ann');
  await page.getByLabel('Played by').nth(1).selectOption('link');
  await button(page, 'Start, and get the links').click();
}

async function seat(page, visit, side, options) {
  const [link, watch] = [await linkFor(page, side), await linkFor(page, 'onlookers')];
  await button(page, 'To the game').click();
  const friend = await visit(link, options);
  await friend.getByLabel('Your name').fill('<i>Bo</i>');
  await button(friend, 'Take my seat').click();
  await expect(prompt(friend)).toBeVisible();
  expect(friend.url()).toMatch(/#\/game\/\w+$/);
  return { friend, link, watch };
}

async function openPlayers(page) {
  await tab(page, 'Talk');
  await button(page, 'Players…').click();
}

test('two people fight a battle to its end before an onlooker, and the dice check', async ({ page, visit }) => {
  await invite(page, 'battle', 'example-turn');
  await expect(dialog(page)).toContainText('yet to join');
  await expectAccessible(page);
  const { friend, watch } = await seat(page, visit, 'the');
  const onlooker = await visit(watch);
  await expect(onlooker.getByText('You are looking on')).toBeVisible();

  await tab(friend, 'Talk');
  await friend.getByLabel('Say something').fill('<b>Out!</b> Out!');
  await friend.keyboard.press('Enter');
  await expectAccessible(friend);
  await button(page, '<i>Bo</i>: <b>Out!</b> Out!').click();
  await expect(page.getByRole('log', { name: 'Table talk' })).toContainText('<b>Out!</b> Out!');
  await tab(onlooker, 'Talk');
  await expect(onlooker.getByRole('log', { name: 'Table talk' })).toContainText('Out!');
  await expect(onlooker.getByLabel('Say something')).toBeHidden();
  for (const player of [page, friend]) await player.getByRole('tab').first().click();

  await Promise.all([page, friend].map((player) => fightUntil(player, button(player, 'See the board'))));
  await expect(dialog(onlooker).locator('.why')).toHaveText(await dialog(page).locator('.why').innerText());

  await button(friend, 'See the board').click();
  await openPlayers(friend);
  await expect(dialog(friend)).toContainText('It matches the commitment that this browser first saw.');
  await expect(dialog(friend)).toContainText(/randomness of their own: \w+, /);
  const commitment = await dialog(friend).locator('code').first().innerText();
  await button(friend, 'To the game').click();
  await button(friend, 'Menu').click();
  const [download] = await Promise.all([friend.waitForEvent('download'), button(friend, 'Export').click()]);
  expect(execFileSync(BINARY, ['verify', await download.path()], { encoding: 'utf8' })).toContain(commitment);
});

test('two houses play a campaign month before an onlooker, and one catches up later', async ({ page, visit }) => {
  await invite(page, 'campaign', 'pay-day');
  const { friend, watch } = await seat(page, visit, 'the Ascanians', { viewport: PHONE });
  const onlooker = await visit(watch);
  await expect(date(onlooker)).toContainText('April');

  async function playApril(player) {
    await expect(button(player, 'Raise an army')).toBeVisible({ timeout: 90_000 });
    await raise(player, 'Escort');
    await press(player, endButton(player));
  }
  await Promise.all([page, friend].map(playApril));
  for (const viewer of [page, friend, onlooker]) await expect(date(viewer)).toContainText('May');
  await expect(endButton(onlooker)).toBeHidden();

  await expect(endButton(page).or(page.getByText('May 1250. The Ascanians are playing'))).toBeVisible();
  const [mover, waiter] = (await endButton(page).isVisible()) ? [page, friend] : [friend, page];
  await waiter.goto(new URL('/#/', waiter.url()).href);
  await mover.getByText('Where it can march').click();
  await press(
    mover,
    panel(mover)
      .getByRole('button', { name: /^March to/ })
      .first(),
  );
  await press(mover, endButton(mover));
  await waiter.getByRole('link', { name: /Your turn/ }).click();
  await button(waiter, 'What happened since your last move').click();
  await expect(waiter.getByRole('region', { name: 'Replay' })).toBeVisible();
  await button(waiter, /^(Skip|Return)$/).click();

  await press(waiter, endButton(waiter));
  await expect(async () => {
    for (const player of [mover, waiter])
      if (await button(player, 'End May').isVisible()) await endButton(player).click();
    for (const viewer of [page, friend, onlooker]) await expect(date(viewer)).toContainText('June', { timeout: 1000 });
  }).toPass();
});

test('the host replaces a link, times a turn and hands a seat to the captain', async ({ page, visit }) => {
  await invite(page, 'campaign', 'pay-day');
  const { friend, link } = await seat(page, visit, 'the Ascanians');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('already hosts this game');
  await expectAccessible(page);
  await button(page, 'Keep my place').click();
  // The captain, once he has the seat, might open with an envoy.
  await button(page, 'Standing orders').click();
  await page.getByLabel('Offers from other houses').selectOption('decline');
  await button(page, 'Close').click();

  await openPlayers(page);
  await page.getByLabel('Time for a turn').selectOption({ label: '5 minutes' });
  await expect(friend.getByRole('timer')).toContainText(/[45] minutes left/);
  await button(page, 'Change who plays the Ascanians').click();
  await button(page, 'Hand over').click();
  await expect(dialog(friend)).toContainText('the host has replaced it');
  await friend.goto(await linkFor(page, 'the Ascanians'));
  await expect(friend.getByLabel('Your name')).toHaveValue('<i>Bo</i>');

  await button(page, 'Change who plays the Ascanians').click();
  await page.getByLabel('Who is to play the Ascanians').selectOption('captain');
  await button(page, 'Hand over').click();
  await button(page, 'To the game').click();
  // The panel turns to the orders when one's turn comes, and the lot may have put the captain first.
  await expect(prompt(page)).toContainText('Wettins: raise your armies');
  await tab(page, 'Talk');
  await expect(page.getByRole('log', { name: 'Table talk' })).toContainText('handed the Ascanians to the computer');
});

test('a public server asks its operator for the key, and a friend for none', async ({ page, server, visit }) => {
  await server.stop();
  await server.start('--public-url', server.url);
  await invite(page, 'campaign', 'pay-day');
  await page.getByLabel('Key', { exact: true }).fill('a guess');
  await button(page, 'Go on').click();
  await expect(dialog(page).getByRole('alert')).toContainText('not this server’s key');
  await expectAccessible(page);
  await page.getByLabel('Key', { exact: true }).fill(readFileSync(join(server.data, 'operator.key'), 'utf8').trim());
  await button(page, 'Go on').click();

  await page.evaluate(() => {
    window.notices = [];
    // As on Android, where only a service worker may show one.
    window.Notification = { permission: 'granted', requestPermission: async () => 'granted' };
    ServiceWorkerRegistration.prototype.showNotification = async function (heading) {
      if (this.active.scriptURL.endsWith('/notices.js')) window.notices.push(heading);
    };
  });
  const { friend } = await seat(page, visit, 'the Ascanians');
  await openPlayers(page);
  await page.getByLabel('Notify me').check();
  await page.goto('/#/');
  await button(friend, 'Menu').click();
  await button(friend, 'Resign…').click();
  await button(friend, 'Resign').click();
  await expect(dialog(friend)).toContainText('Defeat');
  await expect.poll(() => page.evaluate(() => window.notices), { timeout: 40_000 }).toEqual(['Pay day is over']);
});

test('every link has a QR code that reads as it, and the host is told to keep his own', async ({ page }) => {
  await page.addInitScript(() => delete window.Notification);
  // As a server says that listens on a club's network.
  await page.route('**/api/server', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), network_url: 'http://192.168.1.20:1066' } }),
  );
  await invite(page, 'battle', 'hastings');
  await expect(dialog(page)).toContainText('Keep this link somewhere safe');
  await expect(page.getByLabel('Notify me')).toBeHidden();

  const fields = page.getByRole('textbox', { name: /link/i });
  await expect(fields).toHaveCount(3);
  for (const field of await fields.all()) {
    const name = `QR code: ${await field.getAttribute('aria-label')}`;
    await button(page, new RegExp(name.replace(':', ' ?:'))).click();
    const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name }).screenshot());
    expect(jsQR(data, width, height).data).toBe(await field.inputValue());
    await expect(field).toHaveValue(/^http:\/\/192\.168\.1\.20:1066\/#\/join\//);
  }
  await expectAccessible(page);
});
