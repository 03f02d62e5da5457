import { skipAhead, tab, uncover } from './campaign';
import { battleAnswers, button, expect, openGame, settled, test } from './helpers';

const WITH_TASKS = `game = "campaign"
based-on = "pay-day"
name = "Secret tasks"
tasks = [{ kind = "wealth", needs = 900000 }, { kind = "fortresses", needs = 9 }]
`;

// Others' moves are then played out on the board, which is one more way to see the map.
test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/**
 * Looks at the page after every change, however brief. A house's secrets may be shown from the cover that names it
 * until the next cover, or until the battle table brings everybody back to the screen.
 */
function watchFor(secrets) {
  Object.assign(window, { leaks: new Set(), shown: new Set() });
  let reader = null;
  new MutationObserver(() => {
    const text = document.documentElement.textContent.replace(/\s+/g, ' ').toLowerCase();
    const isCovered = text.includes('uncover the board');
    if (isCovered) reader = document.querySelector('h1').textContent;
    const has = (label) => document.querySelector(`[aria-label="${label}"]`);
    if (has('The battle table') && !has('Replay')) reader = null;
    for (const [house, words] of secrets) {
      if (text.includes(words.toLowerCase())) window[house === reader && !isCovered ? 'shown' : 'leaks'].add(words);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function pry(page) {
  await tab(page, 'Log');
  const earlier = button(page, 'Show earlier events');
  if (await earlier.isVisible()) await earlier.click();
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('Home');
  await settled(page);
  await button(page, 'One step on').click();
  await page.getByRole('tab').first().click();
  await button(page, 'Return').click();
}

test('a shared screen shows no secret to a rival, in the log, a replay or a battle fought by hand', async ({
  page,
}) => {
  expect((await page.request.put('/api/content/scenario/secret-tasks', { data: WITH_TASKS })).ok()).toBe(true);
  const made = await openGame(page, { scenario: 'secret-tasks', seats: ['human', 'human'], seed: 1 });
  await skipAhead(page, made, ({ awaiting: { kind, side }, view, legal }) => {
    const [commander] = view.houses.find(({ id }) => id === side).family;
    const muster = `raise ${side === 'wettins' ? 'bautzen' : 'spandau'} knights 50 with ${commander.id}`;
    if (kind === 'muster') return commander.army ? 'end' : muster;
    if (kind === 'order' && side === 'wettins')
      return legal.find((line) => /^attack/.test(line)) ?? 'march wettins-1 barnim';
    return { withdraw: 'pass', order: 'end' }[kind];
  });

  const secrets = [];
  for (const side of ['wettins', 'ascanians']) {
    const headers = { Authorization: `Bearer ${made.host_token}` };
    const { events, view } = await (
      await page.request.get(`/api/games/${made.id}?side=${side}&since=0`, { headers })
    ).json();
    const { name, task } = view.houses.find(({ id }) => id === side);
    secrets.push([name, events.find(({ type }) => type === 'task-dealt').text]);
    secrets.push([name, `${view.tasks.find(({ kind }) => kind === task).text}, and you win`]);
  }
  await page.addInitScript(watchFor, secrets);
  await page.reload();
  const found = (kind) => page.evaluate((kind) => [...window[kind]], kind);

  for (let houses = 0; houses < 2; houses++) {
    await uncover(page);
    await page.keyboard.press('Escape');
    await pry(page);
    if (!(await page.getByRole('dialog').isVisible())) await button(page, 'To the battle').click();
    await button(page, 'Fight move by move').click();
    await settled(page);
  }
  expect(await found('shown'), 'each house is shown its own secrets').toHaveLength(secrets.length);

  const [answers, advance] = [battleAnswers(page), button(page, 'Advance all')];
  for (let orders = 0; orders < 6; orders++) {
    await expect(answers.first()).toBeVisible();
    if (orders % 3 === 0 || orders === 1) await pry(page);
    await ((await advance.isVisible()) ? advance : answers.first()).click();
    await settled(page);
  }
  expect(await found('leaks')).toEqual([]);

  await page.reload();
  await pry(page);
  const cover = button(page, 'Uncover the board');
  for (let houses = 0; houses < 2; houses++) {
    await expect(answers.first().or(cover)).toBeVisible({ timeout: 30_000 });
    if (await cover.isVisible()) break;
    await tab(page, 'Campaign');
    await button(page, 'Leave the rest to the captain').click();
    await settled(page);
  }
  await uncover(page);
  await button(page, 'Back to the map').click();
  await pry(page);
  expect(await found('leaks')).toEqual([]);
});
