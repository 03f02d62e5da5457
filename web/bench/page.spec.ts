/** `npm run bench`: the size of the first load, and the frame rate of a drag on `hastings`. It only reports. */
import { button, expect, middleOf, openGame, piece, test } from '../tests/helpers';

const SECONDS = 5;

test('the first load', async ({ page }) => {
  const loaded = () =>
    page.evaluate(() => {
      const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
      const kilobytes = (size) => Math.round(entries.reduce((sum, entry) => sum + entry[size], 0) / 1000);
      return `${kilobytes('transferSize')} kB sent (${kilobytes('decodedBodySize')} kB unpacked) in ${entries.length} requests`;
    });
  await page.goto('/', { waitUntil: 'networkidle' });
  console.log(`The home page: ${await loaded()}`);
  await page.getByRole('link', { name: 'New Battle' }).click();
  await button(page, 'Start the battle').click();
  await piece(page, 'knights').click();
  console.log(`From there to the table of hastings, in all: ${await loaded()}`);
});

/** The processor time of all the browser's processes so far, in milliseconds. */
async function workOf(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

test('a drag on hastings', async ({ page, browser }) => {
  await openGame(page, { scenario: 'hastings', seed: 1 });
  await piece(page, 'french-knights').click();
  await expect(page.getByTestId('reach')).toBeVisible();
  const { x, y } = await middleOf(piece(page, 'french-knights'));
  await page.mouse.down();
  await page.mouse.move(x, y - 30);
  await page.waitForTimeout(2000);
  const before = await workOf(browser);

  // The ghost is counted too, for a page that dropped the drag would still be given its frames.
  const watching = page.evaluate(async (seconds) => {
    const [times, places] = [[performance.now()], []];
    while (times.at(-1) - times[0] < seconds * 1000) {
      times.push(await new Promise(requestAnimationFrame));
      places.push(document.querySelector('[data-piece="@ghost"]').parentElement.getAttribute('transform'));
    }
    return {
      gaps: times.slice(2).map((time, place) => time - times[place + 1]),
      moved: places.filter((it, place) => it !== places[place - 1]).length,
    };
  }, SECONDS);
  let isOver = false;
  void watching.finally(() => (isOver = true));
  for (let turn = 0; !isOver; turn += 0.05) {
    void page.mouse.move(x + 40 * Math.sin(turn), y - 65 + 35 * Math.cos(turn));
    await new Promise((done) => setTimeout(done, 8));
  }
  const work = (await workOf(browser)) - before;
  await page.mouse.up();

  const { gaps, moved } = await watching;
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
  const slow = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.99)];
  console.log(
    `${rate.toFixed(1)} frames a second; 99% within ${slow.toFixed(1)} ms; the unit moved in ${moved} of ${gaps.length + 1} frames`,
  );
  console.log(`${(work / gaps.length).toFixed(1)} ms of the browser's processor time a frame, with no GPU`);
});
