import { button, expect, prompt, settled } from './helpers';

export { settled };
export const date = (page) => page.getByRole('region', { name: 'The calendar' }).getByRole('heading');
export const dialog = (page) => page.getByRole('dialog');
export const panel = (page) => page.getByRole('tabpanel');
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const endButton = (page) => page.locator('[data-coach=end]');

export async function press(page, locator) {
  await locator.click();
  await settled(page);
}

/** Hands a shared screen on, if it waits for that. Gives the name of the house that is asked. */
export async function uncover(page) {
  const cover = button(page, 'Uncover the board');
  let asked;
  // The cover may fall a moment after the last house's order is answered.
  await expect(async () => {
    if (await cover.isVisible()) await cover.click();
    await expect(date(page)).toBeVisible({ timeout: 1000 });
    await settled(page);
    asked = await prompt(page).innerText({ timeout: 1000 });
  }).toPass({ timeout: 30_000, intervals: [100] });
  return asked.match(/^\w+/)[0];
}

/** Ends turns and months, for whichever house is asked, until this house is asked something like this. */
export async function endUntil(page, house, asked) {
  for (let turns = 0; turns < 60; turns++) {
    if ((await uncover(page)) === house && asked.test(await prompt(page).innerText())) return;
    await press(page, endButton(page));
    const meant = page.locator('[data-coach=meant]');
    if (await meant.isVisible()) await press(page, meant);
  }
  throw new Error(`the ${house} were never asked ${asked}`);
}

export async function raise(page, pattern, at) {
  await button(page, /^Raise an(other)? army$/).click();
  await button(page, pattern).click();
  if (at) await page.getByLabel('Musters at').selectOption(at);
  await press(page, button(page, /^Raise it for/));
  await expect(dialog(page)).toBeHidden();
}

/** Plays over HTTP, to reach a screen that lies far into a game. `answer` gives an order, or nothing to stop. */
export async function skipAhead(page, { id, host_token }, answer) {
  const headers = { Authorization: `Bearer ${host_token}` };
  for (;;) {
    const reply = await (await page.request.get(`/api/games/${id}?last=1`, { headers })).json();
    const order = answer(reply);
    if (!order) return reply;
    const response = await page.request.post(`/api/games/${id}/orders?last=1`, {
      headers,
      data: { order, step: reply.step },
    });
    expect(response.ok(), await response.text()).toBe(true);
  }
}
