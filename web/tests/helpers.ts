import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server';
import { standInForServer, StaticHost } from './static-host';

export { expect };
export const PHONE = { width: 390, height: 844 };

/**
 * Playwright presses faster than anyone can read, which the page takes for the tail of a double click. Any other key
 * ends a gesture, so one is touched before each press of a locator. `dblclick`, the mouse and the keyboard stay hasty.
 */
const endGesture = (page) => page.keyboard.press('Control');

function pressDeliberately(locators) {
  if (locators.isDeliberate) return;
  locators.isDeliberate = true;
  for (const name of ['click', 'tap', 'check', 'uncheck', 'press', 'dblclick']) {
    const act = locators[name];
    locators[name] = async function (...args) {
      await endGesture(this.page());
      return act.apply(this, args);
    };
  }
}

/**
 * Each test has a server of its own, or a static host with the site. It fails if the page throws, breaks its security
 * policy or asks another host.
 */
export const test = base.extend({
  isOnSite: [false, { option: true }],
  server: async ({ isOnSite }, use) => {
    const server = await (isOnSite ? new StaticHost() : new Server()).start();
    await use(server);
    await server.remove();
  },
  baseURL: async ({ server }, use) => use(server.url),
  context: async ({ context, server }, use) => {
    if (server.folder === '/') await standInForServer(server, context);
    await use(context);
  },
  page: async ({ page, server }, use) => {
    pressDeliberately(Object.getPrototypeOf(page.locator('body')));
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on(
      'console',
      (line) =>
        line.type() === 'error' && !line.text().startsWith('Failed to load resource') && faults.push(line.text()),
    );
    page.on(
      'request',
      (request) =>
        /^(data|blob):/.test(request.url()) || request.url().startsWith(server.url) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Makes a game as `POST /api/games` does, for a test that needs a seed, and opens it. */
export async function openGame(page, newGame) {
  const response = await page.request.post('/api/games', { data: { shared_screen: true, ...newGame } });
  expect(response.ok(), await response.text()).toBe(true);
  const made = await response.json();
  await page.goto(`/#/game/${made.id}`);
  return made;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`)),
  ).toEqual([]);
}

export const prompt = (page) => page.getByTestId('prompt');
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** A unit or a leader on the battle table. */
export const piece = (page, id) => page.locator(`[role=button][data-piece="${id}"]`);

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags by the mouse on to another element, or by so many pixels: `{ x, y }`. */
export async function drag(page, locator, to) {
  const from = await middleOf(locator);
  const end = 'x' in to ? { x: from.x + to.x, y: from.y + to.y } : await middleOf(to);
  await endGesture(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 5 });
  await page.mouse.up();
}

/** Two clicks, or taps, on one spot. They are stamped `gap` ms apart, however long a busy machine takes over them. */
export async function doubleClick(page, locator, { gap = 150, touch = false, at = undefined } = {}) {
  await locator.click({ trial: true });
  const { x, y } = at ?? (await middleOf(locator));
  const input = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const clickCount of [1, 2]) {
    const timestamp = (began + (clickCount - 1) * gap) / 1000;
    if (clickCount === 2) await page.waitForTimeout(Math.max(0, began + gap - Date.now()));
    if (touch) {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'])
        await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
    }
  }
  await input.detach();
}

/** The order lines that the page sends from now on. */
export function ordersOf(page) {
  const orders = [];
  page.on('request', (request) => /\/orders(\?|$)/.test(request.url()) && orders.push(request.postDataJSON().order));
  return orders;
}

/** Waits until the page has the answer to the last order, and the choices that follow from it. */
export const settled = (page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0);

/** The buttons that answer a battle's question in the simplest way. */
export const battleAnswers = (page) =>
  page.locator('.foot .is-primary, [data-order=hold-all], .splits .best, .boxed .is-primary, [data-order=fight]');

/** Fights a battle by clicks until `end` is on the page: advances for a few turns, then holds, and takes the advice. */
export async function fightUntil(page, end, advances = 2) {
  const answers = battleAnswers(page);
  for (let clicks = 0; clicks < 2000; clicks++) {
    await expect(answers.or(end).first()).toBeVisible({ timeout: 30_000 });
    if (await end.isVisible()) return;
    const advance = button(page, 'Advance all');
    const next = advances > 0 && (await advance.isVisible()) && advances-- ? advance : answers.first();
    await next.click();
    await settled(page);
  }
  throw new Error('the battle did not end');
}

export async function chooseFile(page, opener, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}
