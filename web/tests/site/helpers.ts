import { button, expect, prompt, test as base } from '../helpers';
import { askEngine, asset, StaticHost } from '../static-host';

/** The site as a player meets it: in a sub-folder of a static host, with nothing between the page and its engine. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const host = await new StaticHost('/club/games/').start();
    await use(host);
    await host.remove();
  },
});

export const TABLE_DICE = { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true };

/** Gives the status and the JSON of the answer. */
export async function ask(page, method, path, body) {
  const call = [asset('transport-'), `/api/${path}`, method, typeof body === 'string' ? body : JSON.stringify(body)];
  const { status, bytes } = await page.evaluate(askEngine, call);
  return { status, json: JSON.parse(bytes) };
}

export async function makeGame(page, newGame) {
  if (!page.url().startsWith('http')) await page.goto('./');
  const { json } = await ask(page, 'POST', 'games', { shared_screen: true, ...newGame });
  expect(json.error).toBeUndefined();
  return json.id;
}

export async function openGame(page, newGame) {
  const id = await makeGame(page, newGame);
  await page.goto(`#/game/${id}`);
  await expect(prompt(page).or(button(page, 'Uncover the board'))).toBeVisible();
  return id;
}

export const stepOf = async (page, id) => (await ask(page, 'GET', `games/${id}?last=0`)).json.step;

/** Closes the page, and opens its address in a new one. */
export async function reopen(page) {
  const [url, context] = [page.url(), page.context()];
  await page.close();
  const next = await context.newPage();
  await next.goto(url);
  return next;
}

export async function exportAll(page, within = page) {
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    within.getByRole('button', { name: 'Export everything' }).click(),
  ]);
  return saved.path();
}
