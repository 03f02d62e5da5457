import { api, request } from '../api/client';
import type { CheckedContent, Kind } from '../api/types';

const route = (kind: Kind, id: string) => `content/${kind}/${encodeURIComponent(id)}`;

export async function readFile(kind: Kind, id: string): Promise<string> {
  return (await request(route(kind, id))).text();
}

/** Throws the faults, each with its line. */
export function checkFile(kind: Kind, id: string, contents: BlobPart): Promise<CheckedContent> {
  return api(`${route(kind, id)}/check`, { body: new Blob([contents]) });
}

export function storeFile(kind: Kind, id: string, contents: BlobPart): Promise<unknown> {
  return api(route(kind, id), { method: 'PUT', body: new Blob([contents]) });
}

export function deleteFile(kind: Kind, id: string): Promise<unknown> {
  return api(route(kind, id), { method: 'DELETE' });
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
