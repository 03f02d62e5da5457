import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dialog, tab } from './campaign';
import { button, expect, prompt, test } from './helpers';

const LONG_NAME = 'Wolfram-von-Eschenbach-und-Wildenberg-II';

/** A game whose friends act through the routes, so that a test can time what they do. `as(token)` is one of them. */
async function start(page, newGame, headers = {}) {
  const made = await (await page.request.post('/api/games', { data: newGame, headers })).json();
  const as = (token) => {
    const call = async (method, route, data = undefined) => {
      const headers = { Authorization: `Bearer ${token}` };
      const response = await page.request.fetch(`/api/games/${made.id}${route}`, { method, data, headers });
      expect(response.ok(), await response.text()).toBe(true);
      return response.json();
    };
    const order = async (order) => call('POST', '/orders', { order, step: (await call('GET', '')).step });
    return { call, order };
  };
  const [sides, tokens] = [Object.keys(made.tokens), Object.values(made.tokens)];
  const link = (token) => `/#/join/${made.id}/${token}`;
  return { ...made, sides, seats: tokens.map(as), links: tokens.map(link), host: as(made.host_token), link };
}

async function sit(page, link) {
  await page.goto(link);
  await button(page, 'Take my seat').click();
  await expect(prompt(page)).toBeVisible();
}

async function openPlayers(page) {
  await button(page, 'Menu').click();
  await button(page, /^Players/).click();
}

const box = (page) => page.getByLabel('Say something');
const talk = (page) => page.getByRole('log', { name: 'Table talk' });
const people = (count) => Array(count).fill('human');

/** Has a seat give orders until the game waits for another. */
async function pass(seat, choose = null) {
  let reply = await seat.call('GET', '');
  while (reply.your_turn) reply = await seat.order(choose?.(reply) ?? 'end');
}

test('a house that is second at a month’s end is asked at once, and the month ends with the last answer', async ({
  page,
}) => {
  const game = await start(page, { scenario: 'pay-day', options: ['full'], seats: people(2), seed: 1 });
  const raise = ({ legal }) => legal.find((order) => order.startsWith('raise '));
  let reply = await game.host.call('GET', '');
  for (const raised = new Set(); !reply.also_awaited; reply = await game.host.call('GET', '')) {
    const seat = game.seats[game.sides.indexOf(reply.awaiting.side)];
    await seat.order(raised.has(seat) ? 'pass' : raise(await seat.call('GET', '')));
    raised.add(seat);
  }
  const second = game.sides.indexOf(reply.also_awaited[0]);
  await sit(page, game.links[second]);
  await expect(prompt(page)).toContainText('Keep your armies, or disband them?');
  await page.goto('/');
  await page.getByRole('link', { name: /Your turn/ }).click();
  await button(page, /^End August/).dblclick();
  await expect(prompt(page)).toContainText('deciding which armies disband');
  expect((await game.seats[1 - second].order('end')).view.month).toBe('september');
});

test('a sentence is finished and sent, though the game asks a question in the middle of it', async ({ page }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2), seed: 1 });
  const second = (await game.seats[0].call('GET', '')).your_turn ? 1 : 0;
  await sit(page, game.links[second]);
  await tab(page, 'Talk');
  await box(page).click();
  await page.keyboard.type('Take your');
  await pass(game.seats[1 - second]);
  await expect(prompt(page)).toContainText('raise your armies');
  await page.keyboard.type(' time');
  await expect(box(page)).toHaveValue('Take your time');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Raise an army')).toBeVisible();
  await tab(page, 'Talk');
  await expect(talk(page)).toContainText('Take your time');

  await box(page).fill('Half a');
  await page.reload();
  await tab(page, 'Talk');
  await box(page).click();
  await page.keyboard.type(' thought');
  await game.seats[1 - second].order('resign');
  await expect(prompt(page)).toContainText('win');
  await page.keyboard.type(' more');
  await expect(box(page)).toHaveValue('Half a thought more');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('Victory');
});

test('nothing is whispered to a bot, and a whisper never goes to everyone by itself', async ({ page }) => {
  const game = await start(page, { scenario: 'interregnum-3', seats: people(3), seed: 1 });
  const handOver = (place) => game.host.call('PUT', `/seats/${game.sides[place]}`, { seat: 'captain' });
  const said = async () => (await game.host.call('GET', '/talk')).remarks.filter((it) => it.speaker);
  await sit(page, game.links[1]);
  await tab(page, 'Talk');
  await page.getByLabel('Who hears it').selectOption(game.sides[2]);
  await box(page).fill('A secret');
  await handOver(2);
  await expect(page.getByRole('alert')).toContainText('Choose who is to hear this');
  await box(page).press('Enter');
  await box(page).fill('');
  await expect(page.getByLabel('Who hears it')).toBeHidden();
  await box(page).fill('Well met');
  await box(page).press('Enter');
  await expect.poll(said).toMatchObject([{ text: 'Well met', to: null }]);
});

test('one whose seat went to a bot is told so, on the page and by his link', async ({ page }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2) });
  await sit(page, game.links[1]);
  await game.host.call('PUT', `/seats/${game.sides[1]}`, { seat: 'captain' });
  await expect(dialog(page)).toContainText('has handed the Ascanians to the computer');
  await page.goto(game.links[1]);
  await expect(page.getByRole('heading', { name: 'The computer has your seat' })).toBeVisible();
});

test('the host who opens a friend’s link keeps his place, or can go back to it', async ({ page }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2) });
  await page.goto(game.link(game.host_token));
  await button(page, 'To the game').click();

  await page.goto(game.links[1]);
  await page.getByLabel('Your name').press('Enter');
  await openPlayers(page);
  await expect(page.getByLabel('Time for a turn')).toBeVisible();
  expect((await game.host.call('GET', '')).players[1].joined).toBe(false);

  await page.goto(game.links[1]);
  await button(page, 'Take this seat instead').click();
  await openPlayers(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Go back to the host’s place').click()]);
  await openPlayers(page);
  await expect(page.getByLabel('Time for a turn')).toBeVisible();
  await expect(button(page, 'Go back to the Ascanians')).toBeVisible();
});

test('the key gives the host’s place to a browser whose link no longer works', async ({ page, server }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2) });
  await sit(page, game.links[1]);
  await game.host.call('PUT', `/seats/${game.sides[1]}`, { seat: 'captain' });
  await page.reload();
  await button(page, 'Take the host’s place').click();
  await page.getByLabel('Key', { exact: true }).fill(readFileSync(join(server.data, 'operator.key'), 'utf8').trim());
  await Promise.all([page.waitForEvent('load'), button(page, 'Go on').click()]);
  await openPlayers(page);
  await expect(page.getByLabel('Time for a turn')).toBeVisible();
});

test('the host is not offered a link that another device has replaced', async ({ page }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2) });
  await page.goto(game.link(game.host_token));
  await button(page, 'Change who plays the Ascanians').click();
  await button(page, 'Hand over').click();
  await button(page, 'New link').click();
  const links = page.getByRole('textbox', { name: /^Link for/ });
  await expect(links).toHaveCount(2);
  await game.host.call('POST', '/watch-link');
  await expect(links).toHaveCount(1);
  await game.host.call('POST', `/seats/${game.sides[1]}/link`);
  await expect(links).toHaveCount(0);
  await expect(dialog(page)).toContainText('does not have the seat’s link');
});

test('a name that is typed and never confirmed is kept', async ({ page }) => {
  const game = await start(page, { scenario: 'pay-day', seats: people(2) });
  await page.goto(game.link(game.host_token));
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await game.host.call('GET', '')).players[0].name).toBe('Ann');
});

test('the clock is right on a device whose own is an hour fast', async ({ page }) => {
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  const game = await start(page, { scenario: 'pay-day', seats: people(2), turn_seconds: 900 });
  await sit(page, game.links[1]);
  await expect(page.getByRole('timer')).toContainText(/1[345] minutes left/);
});

test('on a phone, long names and remarks push nothing off the screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const players = [LONG_NAME, LONG_NAME];
  const game = await start(page, { scenario: 'example-turn', seats: people(2), turn_seconds: 900, players, seed: 1 });
  await pass(game.seats[0], (reply) => reply.legal.at(-1));
  await pass(game.seats[1], (reply) => reply.legal[0]);
  await sit(page, game.links[0]);
  for (const text of ['Come out and fight, or I shall burn every barn from here to the Elbe', 'W'.repeat(1000)]) {
    await game.seats[1].call('POST', '/talk', { text });
    const remark = page.getByRole('button', { name: text.slice(0, 20) });
    const others = [button(page, 'Mark as read'), page.getByRole('timer'), button(page, /^What happened/)];
    for (const control of [remark, ...others]) await expect(control).toBeInViewport({ ratio: 1 });
  }
  await tab(page, 'Talk');
  for (const control of [box(page), button(page, 'Send'), button(page, 'Players…')])
    await expect(control).toBeInViewport({ ratio: 1 });
  expect(await talk(page).evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
});

test('a game by link asks whether it is live or by the day, and its host can change that', async ({ page }) => {
  await page.goto('/#/new/battle');
  const byTheDay = page.getByRole('radio', { name: /^By the day/ });
  await expect(byTheDay).toBeHidden();
  await page.getByLabel('Played by').last().selectOption('link');
  await byTheDay.check();
  await expect(page.getByLabel(/^Table dice/)).toBeHidden();
  await button(page, 'Start, and get the links').click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: /^By the day/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Live/ }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Talk' }).click();
  await expect(talk(page)).toContainText('The game is now played live');
});
