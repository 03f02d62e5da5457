import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findBrowser() {
  // The shell builds no window round each page, which saves much of a short test's time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'server', testIgnore: ['**/tests/site/*', '**/other-browsers/*'] },
    {
      name: 'site',
      use: { isOnSite: true, serviceWorkers: 'block' },
      testMatch: process.env.ALL_ON_SITE ? undefined : ['**/tests/site/*.spec.ts', 'home.spec.ts'],
      // These need a second person, or do something to a server.
      testIgnore: ['{friends,hosting,online}.spec.ts', '**/other-browsers/*'],
      grepInvert: /@server/,
    },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Each test has its own server, and spends much of its time waiting for it.
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Bots' moves are then shown at once.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      // Without either, Playwright looks for a browser of its own.
      executablePath: process.env.CHROMIUM ?? findBrowser(),
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
    },
  },
});
