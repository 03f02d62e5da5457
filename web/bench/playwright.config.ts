import tests from '../playwright.config';

export default {
  ...tests,
  testDir: '.',
  projects: undefined,
  outputDir: '../test-results',
  use: { ...tests.use, viewport: { width: 1440, height: 900 }, contextOptions: {} },
};
