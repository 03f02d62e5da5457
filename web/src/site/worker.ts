/**
 * Runs the engine over the browser's database. A call that may change something is made inside one transaction, from
 * reading the latest rows to writing the new ones, so no tab can overwrite another. The page makes one call at a time,
 * and ends a worker that throws.
 */
import { expose } from 'comlink';
import load, { Engine, goldenChecksum } from '#engine/engine.js';
import { gameOf, refusal, type Answer, type Call, type Outcome } from './calls';
import { compile } from './compile';
import { begin, close, make, partsOf, type Edit, type Transaction } from './database';

/** The rows that a call reads. */
interface Needs {
  game?: string;
  list?: boolean;
  files?: boolean;
}

let engine: Engine;
/** The stamp of the game in hand, and the player's files, as the engine has them. */
const known: { stamp?: number; files?: string } = {};
let panic: string | undefined;
// The engine calls the first, and the tests the second.
Object.assign(self, { notePanic: (message: string) => (panic = message), goldenChecksum });

class StorageFault extends Error {}

/** Tells a fault of the database from one of the engine. */
function stored<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    close();
    known.stamp = undefined;
    const name = error instanceof Error ? error.name : String(error);
    throw new StorageFault(
      name === 'QuotaExceededError'
        ? 'this browser’s storage is full'
        : `this browser does not let the game use its storage (${name})`,
    );
  });
}

function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw panic ? new Error(panic) : error;
  }
}

async function catchUp(transaction: Transaction<IDBTransactionMode>, { game, list, files }: Needs): Promise<void> {
  const games = transaction.objectStore('games');
  if (game) {
    const stamp = (await stored(games.get(game)))?.stamp;
    if (stamp === undefined || stamp !== known.stamp || game !== engine.gameInHand()) {
      engine.takeGame(`[${(await stored(transaction.objectStore('parts').getAll(partsOf(game)))).join()}]`);
      known.stamp = stamp;
    }
  }
  if (list) engine.takeList(JSON.stringify((await stored(games.getAll())).sort((a, b) => b.updated - a.updated)));
  if (files) {
    const rows = JSON.stringify(await stored(transaction.objectStore('files').getAll()));
    if (rows !== known.files) engine.takeFiles((known.files = rows));
  }
}

function about(id: string | undefined, isChanged: boolean): Outcome {
  return id ? { game: { id, isChanged, wake: id === engine.gameInHand() ? engine.wake() : undefined } } : {};
}

/** The work may be long, so it waits until the transaction is over. */
async function read<T>(needs: Needs, work: () => T): Promise<T & Outcome> {
  let storageFault: string | undefined;
  try {
    if (needs.game || needs.list || needs.files) {
      const transaction = await stored(begin('readonly'));
      await catchUp(transaction, needs);
      await stored(transaction.done);
    }
  } catch (error) {
    // The tools work without the player's own files, and a browser that keeps nothing has no games to list.
    if (needs.game || !(error instanceof StorageFault)) throw error;
    storageFault = error.message;
  }
  return { ...guarded(work), ...about(needs.game, false), storageFault };
}

/** Returns once the work's edits would outlast a crash. */
async function change<T>(needs: Needs, work: () => T): Promise<T & Outcome> {
  const transaction = await stored(begin('readwrite'));
  await catchUp(transaction, needs);
  const result = guarded(work);
  const edits = JSON.parse(engine.takeEdits()) as Edit[];
  const changed = edits.find(({ edit }) => edit !== 'file')?.id;
  const stamp = Math.random();
  try {
    for (const edit of edits) await stored(make(transaction, edit, stamp));
  } catch (error) {
    // A request that throws, and does not fail, leaves the transaction open with half of the edits made.
    if (!transaction.error)
      await Promise.resolve()
        .then(() => transaction.abort())
        .catch(() => undefined);
    throw error;
  }
  await stored(transaction.done);
  if (changed) known.stamp = stamp;
  return { ...result, ...about(changed ?? needs.game, changed !== undefined) };
}

function unstored(error: unknown): string {
  if (error instanceof StorageFault) return error.message;
  throw error;
}

function needsOf({ method, path }: Call): Needs {
  const game = gameOf(path);
  if (game) return method === 'DELETE' || path.endsWith('/take-up') ? { list: true } : { game };
  if (path === 'games/briefs' || (path === 'games' && method === 'GET')) return { list: true };
  return { files: !/^(odds|umpire|pay|docs)\b/.test(path) };
}

const calls = {
  /** Gives the compiled engine, which spares later workers the unpacking. */
  async start(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
    compiled ??= await compile();
    await load({ module_or_path: compiled });
    engine = Engine.start();
    return compiled;
  },

  async answer(call: Call): Promise<Answer & Outcome> {
    const { method, path, query, bytes, trouble } = call;
    if (path.startsWith('docs')) engine.takeManual(JSON.stringify((await import('./manual')).pages));
    const work = (): Answer => {
      const made = engine.answer(method, path, query, bytes, trouble);
      const answer = { status: made.status, mediaType: made.mediaType, name: made.name, bytes: made.bytes };
      made.free();
      return answer;
    };
    const mayChange = method === 'POST' ? /^games(?!.*\/(query|briefs|take-up)$)/.test(path) : method !== 'GET';
    return (mayChange ? change : read)(needsOf(call), work).catch((error: unknown) => {
      const storageFault = unstored(error);
      const message = mayChange ? `${storageFault}, so this was not taken and nothing has changed` : storageFault;
      return { ...refusal(507, 'storage-full', message), storageFault };
    });
  },

  async moveBots(id: string, faults: number): Promise<{ mustSearch?: boolean; trouble?: string } & Outcome> {
    const work = () => {
      const moved = engine.moveBots(id, faults);
      const { mustSearch, trouble } = moved;
      moved.free();
      return { mustSearch, trouble };
    };
    return change({ game: id }, work).catch((error: unknown) => {
      const storageFault = unstored(error);
      return { trouble: `${storageFault}, so the computer cannot move`, storageFault };
    });
  },

  search: (): void => guarded(() => engine.search()),
};

export type Calls = typeof calls;
expose(calls);
