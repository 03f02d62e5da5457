import { battleAnswers, button, doubleClick, expect, openGame, ordersOf, prompt, settled, test } from './helpers';

const unit = (side, type, y, facing) => (file) =>
  `[[units]]\nside = "${side}"\ntype = "${type}"\nbases = 5\nfront = [${6 + file * 11}, ${y}]\nfacing = ${facing}`;

/** Five units a side, face to face. The player's are the better, so that the re-rolls are his. */
const LINES = [
  'game = "battle"\nname = "Lines"\ntable = { width = 56, depth = 36 }\nfirst = "saxons"',
  '[[sides]]\nid = "saxons"\narmy = "anglo-saxons"\n[[sides]]\nid = "normans"\narmy = "normans"',
  ...[0, 1, 2, 3, 4].map(unit('saxons', 'Housecarls', 17, 0)),
  ...[0, 1, 2, 3, 4].map(unit('normans', 'Norman Spearmen', 19, 180)),
].join('\n');

const hasCharged = ({ phase, acting, units }) => phase === 'action' && !acting && !units.some((it) => it.must_roll);

/** Opens a game in which the player has just charged with every unit. */
async function openMelee(page) {
  const data = { scenario: 'lines', seats: ['human', 'captain'], seed: 1, options: ['full'], shared_screen: true };
  const { id, host_token } = await (await page.request.post('/api/games', { data })).json();
  const headers = { authorization: `Bearer ${host_token}` };
  const read = async (route = '') => (await page.request.get(`/api/games/${id}${route}`, { headers })).json();
  for (let reply = await read(); !hasCharged(reply.view); reply = await read()) {
    if (!reply.your_turn) continue;
    const order = reply.legal.find((it) => it.startsWith('charge')) ?? (await read('/hint')).order;
    await page.request.post(`/api/games/${id}/orders`, { headers, data: { order, step: reply.step } });
  }
  await page.goto(`/#/game/${id}`);
  return read;
}

/**
 * Counts every press from the last charge, through the fights of both turns, to the player's next turn.
 * He takes the marked answer to each question.
 */
async function roundOfMelee(page, settles) {
  const read = await openMelee(page);
  const { view } = await read();
  expect(view.fights.length).toBeGreaterThanOrEqual(4);
  const [answers, settle] = [battleAnswers(page), page.locator('[data-order=settle]')];
  const closing = page.getByRole('dialog');
  for (let clicks = 0; ; clicks++) {
    await expect(answers.or(closing).first()).toBeVisible();
    const now = await read();
    if (now.result || (now.view.round > view.round && now.view.active === view.active))
      return { clicks, view: now.view };
    await (settles && (await settle.isVisible()) ? settle : answers.first()).click();
    await settled(page);
  }
}

test('a round of melee takes 15 clicks at most, and ends as it would by hand', async ({ page }, testInfo) => {
  const stored = await page.request.put('/api/content/scenario/lines', { data: LINES });
  expect(stored.ok(), await stored.text()).toBe(true);
  const byHand = await roundOfMelee(page, false);
  const atOnce = await roundOfMelee(page, true);
  testInfo.annotations.push({ type: 'clicks', description: `${byHand.clicks} by hand, ${atOnce.clicks} at once` });
  expect(atOnce.view).toEqual(byHand.view);
  expect(atOnce.clicks).toBeLessThan(byHand.clicks);
  expect(atOnce.clicks).toBeLessThanOrEqual(15);
});

test('settling the fights is one gesture, however it is pressed, and an undo stops it', async ({ page }) => {
  await openGame(page, { scenario: 'example-turn', seats: ['human', 'human'], table_dice: true, options: ['full'] });
  const roll = async (score, purpose) => {
    await expect(page.getByRole('region', { name: 'Table dice' })).toContainText(purpose);
    await button(page, `Score ${score}`).click();
  };
  await page.locator('[role=button][data-piece=knights]').click();
  await button(page, /^Charge the fyrd now/).click();
  await roll(9, 'discipline');
  await roll(4, 'charge');
  await button(page, 'Hold the rest').click();
  await roll(6, 'discipline');
  await button(page, 'On to the fights').click();
  const settle = page.locator('[data-order=settle]');
  await expect(settle).toBeVisible();

  const orders = ordersOf(page);
  await doubleClick(page, settle);
  await expect(prompt(page)).toContainText('roll');
  expect(orders).toEqual([expect.stringMatching(/^split/)]);
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Split your re-rolls' })).toBeVisible();
  await expect(settle).toBeVisible();
  expect(orders).toHaveLength(2);
});
