import { api } from '../api/client';
import type { CheckedContent, Kind } from '../api/types';

export async function readFile(kind: Kind, id: string): Promise<string> {
  return (await api.raw.get('/content/{kind}/{id}', { path: { kind, id } })).text();
}

/** Throws the faults, each with its line. */
export function checkFile(kind: Kind, id: string, contents: BlobPart): Promise<CheckedContent> {
  return api.post('/content/{kind}/{id}/check', { path: { kind, id }, body: new Blob([contents]) });
}

export function storeFile(kind: Kind, id: string, contents: BlobPart): Promise<unknown> {
  return api.put('/content/{kind}/{id}', { path: { kind, id }, body: new Blob([contents]) });
}

export function deleteFile(kind: Kind, id: string): Promise<unknown> {
  return api.delete('/content/{kind}/{id}', { path: { kind, id } });
}

/** The id, with a number after it if it is taken. The server makes ids of names, in whatever script. */
export function unused(id: string, taken: string[]): string {
  let free = id;
  for (let number = 2; taken.includes(free); number++) free = `${id}-${number}`;
  return free;
}

/** The ids of one kind of file, as the server has them now. */
export async function idsOf(kind: Kind): Promise<{ builtIn: string[]; own: string[] }> {
  const items = (await api.get('/content')).items.filter((item) => item.kind === kind);
  const ids = (own: boolean) => items.filter((item) => item.own === own).map(({ id }) => id);
  return { builtIn: ids(false), own: ids(true) };
}

/** A file whose text is open to be changed. */
export interface OpenFile {
  kind: Kind;
  /** Its id, or for a new file whatever the player calls it. */
  name: string;
  isNew: boolean;
  text: string;
  /** The text as it was opened, and what was assumed in reading it. */
  opened: string;
  notes: string[];
}

/** A name as one part of a route, in which a slash or a dot would mean something. */
export const plainName = (name: string): string => name.replace(/[./\\]/g, ' ').trim();
