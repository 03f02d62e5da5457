import { unzipSync, zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { button, chooseFile, expect, expectAccessible, piece, prompt } from '../helpers';
import { BINARY, Server } from '../server';
import { asset } from '../static-host';
import { ask, exportAll, makeGame, openGame, stepOf, TABLE_DICE, test } from './helpers';

const ARMY = readFileSync(new URL('../../../content/armies/vikings.toml', import.meta.url), 'utf8');
const importFile = (page, name, bytes) => chooseFile(page, button(page, 'Import'), name, bytes);

/** Has a worker fail in the middle of each write, while `isFull` is set in it. */
const FILLABLE = `{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    if (self.isFull && this.name === 'parts') throw new DOMException('full', 'QuotaExceededError');
    return put.apply(this, row);
  };
}`;

test('full storage refuses the order, says so and offers an export, and the game goes on once there is room', async ({
  page,
  server,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(server.url).origin, quotaSize: 1_000_000 });
  const id = await openGame(page, TABLE_DICE);
  await page.evaluate(async () => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () => opening.result.createObjectStore('ballast', { autoIncrement: true });
    await new Promise((opened) => (opening.onsuccess = opened));
    for (let size = 65_536; size >= 64;) {
      const adding = opening.result.transaction('ballast', 'readwrite');
      adding.objectStore('ballast').add(crypto.getRandomValues(new Uint8Array(size)));
      const { type } = await new Promise((ended) => (adding.oncomplete = adding.onabort = ended));
      if (type === 'abort') size /= 4;
    }
    opening.result.close();
  });
  await button(page, 'Hold all').click();
  const dialog = page.getByRole('dialog', { name: 'This could not be stored' });
  await expect(dialog).toContainText('This browser’s storage is full');
  await expectAccessible(page);
  expect(Object.keys(unzipSync(readFileSync(await exportAll(page, dialog))))).toHaveLength(1);
  expect(await stepOf(page, id)).toBe(0);

  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(server.url).origin });
  await button(page, 'Go on').click();
  await button(page, 'Hold all').click();
  await expect(prompt(page)).toContainText('roll 1 D');
});

test('a write that fails halfway leaves nothing of itself, and the bots go on once there is room', async ({
  page,
  server,
}) => {
  server.changes[asset('worker-')] = (code) => FILLABLE + code;
  const id = await openGame(page, { scenario: 'example-turn', seats: ['human', 'captain'], seed: 1 });
  const [worker] = page.workers();
  const before = await ask(page, 'GET', 'games');
  await worker.evaluate(() => (self.isFull = true));
  const handOver = () => ask(page, 'PUT', `games/${id}/seats/normans`, { seat: 'captain' });
  expect(await handOver()).toMatchObject({ status: 507, json: { reason: 'storage-full' } });
  expect(await ask(page, 'GET', 'games')).toEqual(before);
  await button(page, 'Go on').click();

  // There is room for the handing over, and none for the moves that follow.
  await worker.evaluate(() => {
    self.isFull = false;
    const { postMessage } = self;
    self.postMessage = (...message) => {
      if (message[0].value?.game?.isChanged) Object.assign(self, { isFull: true, postMessage });
      postMessage(...message);
    };
  });
  expect((await handOver()).status).toBe(200);
  await button(page, 'Go on').click();
  await expect(page.getByRole('alert')).toContainText('storage is full, so the computer cannot move');
  await worker.evaluate(() => (self.isFull = false));
  await expect(page.getByRole('dialog').getByRole('table')).toBeVisible({ timeout: 60_000 });
});

test('forbidden storage is named at once and refuses a game, and the tools still work', async ({ page, server }) => {
  const forbid = `indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };`;
  server.changes[asset('worker-')] = (code) => forbid + code;
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('does not let the game use its storage');
  await page.getByRole('link', { name: 'New Battle' }).click();
  await button(page, 'Start the battle').click();
  await expect(page.getByRole('dialog')).toContainText('does not let the game use its storage');
  await button(page, 'Go on').click();
  await page.goto('#/odds');
  await expect(page.getByRole('main')).toContainText(/\d%/);
});

test('two tabs stay in step, and of two orders for one question only one is taken', async ({ page, context }) => {
  const id = await openGame(page, TABLE_DICE);
  const other = await context.newPage();
  await other.goto(`#/game/${id}`);
  await piece(page, 'knights').click();
  await button(page, 'Roll first').click();
  await expect(prompt(other)).toContainText('roll 1 D');

  const step = await stepOf(page, id);
  const roll = (tab, score) => ask(tab, 'POST', `games/${id}/orders`, { order: `roll ${score}`, step });
  const answers = await Promise.all([roll(page, 5), roll(other, 6)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (const tab of [page, other])
    await expect(prompt(tab)).toContainText(answers[0].status === 200 ? 'rolled 5' : 'rolled 6');

  await button(other, 'Undo').click();
  await button(page, 'Score 4').click();
  await expect(prompt(other)).toContainText('rolled 4');
  await page.reload();
  await expect(prompt(page)).toContainText('rolled 4');
  await ask(other, 'DELETE', `games/${id}`);
  await expect(page.getByRole('dialog')).toContainText('no such game');
});

test('everything is exported at once, and opens in another browser, a server and the command', async ({
  page,
  browser,
  server,
}, testInfo) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  const battle = await makeGame(page, { ...TABLE_DICE, players: ['Ann', 'Bo'] });
  await expect(page.getByText('The browser has agreed to keep them')).toBeVisible();
  await ask(page, 'POST', `games/${battle}/orders`, { order: 'activate knights', step: 0 });
  await makeGame(page, { scenario: 'pay-day', seats: ['human', 'human'] });
  expect((await ask(page, 'PUT', 'content/army/danes', ARMY)).status).toBe(200);
  const archive = readFileSync(await exportAll(page));
  await expect(page.getByText('Exported 2 games and 1 file of your own.')).toBeVisible();

  const files = unzipSync(archive);
  const native = await new Server().start();
  const games = Object.keys(files).filter((name) => name.endsWith('.json'));
  try {
    for (const name of games) {
      const path = testInfo.outputPath(name.replace('/', '-'));
      writeFileSync(path, files[name]);
      execFileSync(BINARY, ['verify', path]);
      const made = await (await fetch(`${native.url}/api/games/import`, { method: 'POST', body: files[name] })).json();
      expect(made.dealt_anew).toBe(false);
    }
  } finally {
    await native.remove();
  }

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(server.url);
  await importFile(other, 'cut.zip', archive.subarray(0, 300));
  await expect(other.getByRole('alert')).toContainText('This zip file cannot be read');
  await importFile(other, 'all.zip', archive);
  await expect(other.getByText('Imported 2 games and 1 file of your own.')).toBeVisible();
  await expect(other.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText('roll 1 D');

  const released = readFileSync(new URL('../../../crates/host/tests/saved/format-1/campaign.json', import.meta.url));
  const changed = { 'army/danes.toml': Buffer.from(`${ARMY}\n# mine`), 'torn.json': released.subarray(0, 999) };
  await importFile(other, 'more.zip', zipSync({ ...files, ...changed, 'released.json': released }));
  await expect(other.getByText('Imported 1 game. 2 were here already.')).toBeVisible();
  await expect(other.getByRole('alert')).toContainText(/danes\.toml: you have another file[^]*torn\.json: .*cut short/);
  await other.close();
});

test('a damaged game says so, spoils no export and can be deleted', async ({ page }) => {
  const [id] = [await makeGame(page, TABLE_DICE), await makeGame(page, TABLE_DICE)];
  await page.evaluate(async (id) => {
    const database = await new Promise(
      (done) => (indexedDB.open('michaelmas').onsuccess = (it) => done(it.target.result)),
    );
    const transaction = database.transaction('parts', 'readwrite');
    transaction.objectStore('parts').put('{"state":', [id, 'state', 0]);
    await new Promise((done) => (transaction.oncomplete = done));
  }, id);
  await page.goto(`#/game/${id}`);
  await expect(page.getByRole('alert')).toContainText('the saved game is damaged');
  await page.goto('#/');
  await exportAll(page);
  await expect(page.getByText('Exported 1 game.')).toBeVisible();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'damaged' })
    .getByRole('button', { name: /^Delete/ })
    .click();
  await button(page, 'Delete it').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
});
