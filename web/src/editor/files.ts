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

/** Lower-case words with hyphens, and a number after them if that id is taken. */
export function idOf(name: string, taken: string[] = []): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}|'/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = (words?.join('-') ?? 'unnamed').slice(0, 36).replace(/-$/, '');
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}
