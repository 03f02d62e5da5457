import { expect, test } from './helpers';

test('the credits lead to the licence of everything in the page', async ({ page }) => {
  await page.goto('/#/credits');
  const href = await page.getByRole('link', { name: 'licences of all that it bundles' }).getAttribute('href');
  const text = await (await page.request.get(href!)).text();
  const sections = text.split(/^## /m).slice(1);
  for (const name of ['svelte', 'smol-toml', 'd3-ease', '@fontsource/cinzel', '@fontsource/eb-garamond', 'Vite']) {
    expect(sections.find((section) => section.startsWith(name))).toMatch(/copyright/i);
  }
});
