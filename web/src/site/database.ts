/** The browser's database. Its names are a stored format, as are those in `crates/site/src/rows.rs`. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

interface Schema extends DBSchema {
  /** A game's `stamp` is new with each change, so that a worker can tell whether its copy is the latest. */
  games: { key: string; value: { id: string; created: number; updated: number; outline: string; stamp: number } };
  parts: { key: [id: string, part: string, number: number]; value: string };
  files: { key: [kind: string, id: string]; value: { kind: string; id: string; text: string } };
}

export type Edit =
  | { edit: 'list'; id: string; time: number; outline: string }
  | { edit: 'put'; id: string; part: string; number: number; row: string }
  | { edit: 'delete'; id: string }
  | { edit: 'file'; kind: string; id: string; text: string | null };

const STORES = ['games', 'parts', 'files'] as const;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

let database: IDBPDatabase<Schema> | undefined;

/** The browser lets one tab write at a time, and lets none read meanwhile. */
export async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  database ??= await openDB<Schema>('michaelmas', 1, {
    upgrade(made) {
      made.createObjectStore('games', { keyPath: 'id' });
      made.createObjectStore('parts');
      made.createObjectStore('files', { keyPath: ['kind', 'id'] });
    },
    blocking: close,
    terminated: close,
  });
  const transaction = database.transaction(STORES, mode, { durability: 'strict' });
  // A failure is heard of through the request that met it.
  transaction.done.catch(() => undefined);
  return transaction;
}

/** The next transaction opens it again. */
export function close(): void {
  database?.close();
  database = undefined;
}

/** As a key, an array comes after any string. */
export const partsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export async function make(transaction: Transaction<'readwrite'>, edit: Edit, stamp: number): Promise<unknown> {
  const games = transaction.objectStore('games');
  const parts = transaction.objectStore('parts');
  const files = transaction.objectStore('files');
  const { id } = edit;
  switch (edit.edit) {
    case 'list': {
      const created = (await games.get(id))?.created ?? edit.time;
      return games.put({ id, created, updated: edit.time, outline: edit.outline, stamp });
    }
    case 'put': {
      const later = IDBKeyRange.bound([id, edit.part, edit.number], [id, edit.part, Infinity], true);
      await parts.delete(later);
      return parts.put(edit.row, [id, edit.part, edit.number]);
    }
    case 'delete':
      await games.delete(id);
      return parts.delete(partsOf(id));
    case 'file':
      return edit.text === null ? files.delete([edit.kind, id]) : files.put({ kind: edit.kind, id, text: edit.text });
  }
}
