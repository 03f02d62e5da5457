/** Playwright only runs these tests. The browsers are the system's own, driven by WebDriver. */
export default { testDir: '.', outputDir: '../../test-results', timeout: 400_000, workers: 1, reporter: 'list' };
