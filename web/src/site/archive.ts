/** Every game and every file of the player's own, as one zip file of the files that the server and the command read. */
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { api, messageOf, saveFile } from '../api/client';
import { keepToken } from '../api/kept';
import type { ContentItem } from '../api/types';
import { counted } from '../ui/words';
import { transport } from './transport';

type Kind = ContentItem['kind'];

/** A file may name those of the kinds before its own. */
const KINDS: Kind[] = ['rules', 'army', 'map', 'scenario'];
const LARGEST_MIB = 512;

/** What was exported or imported, what was there already, and each file that failed with its cause. */
export interface Tally {
  games: number;
  files: number;
  known: number;
  faults: string[];
}

const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());
const ownFiles = async () => (await api.get('/content')).items.filter(({ own }) => own);
const fileOf = async (kind: Kind, id: string) =>
  bytesOf(await api.raw.get('/content/{kind}/{id}', { path: { kind, id } }));

/** A true copy, with the seed and every secret. Only the site has this route. */
async function wholeGame(id: string): Promise<{ name: string; bytes: Uint8Array }> {
  const response = await transport(new Request(`/api/games/${id}/whole`));
  if (!response.ok) throw new Error((await response.json()).error.message);
  const name = /filename="(.*)\.json"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  return { name: `games/${name}-${id}.json`, bytes: await bytesOf(response) };
}

/** A saved game begins with its checksum. */
const checksumOf = (bytes: Uint8Array) =>
  /"checksum":\s*"(\w+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[1];

export async function exportAll(): Promise<Tally> {
  const tally: Tally = { games: 0, files: 0, known: 0, faults: [] };
  const files: Unzipped = {};
  for (const { id, title } of (await api.get('/games')).games) {
    await wholeGame(id).then(
      ({ name, bytes }) => ((files[name] = bytes as Unzipped[string]), tally.games++),
      (error) => tally.faults.push(`${title}: ${messageOf(error)}`),
    );
  }
  for (const { kind, id } of await ownFiles()) {
    files[`${kind}/${id}.toml`] = await fileOf(kind, id);
    tally.files++;
  }
  if (tally.games + tally.files > 0)
    saveFile(new Blob([zipSync(files, { level: 3 })]), `michaelmas-${new Date().toLocaleDateString('sv')}.zip`);
  return tally;
}

async function unpack(archive: Blob): Promise<Unzipped> {
  let room = (LARGEST_MIB << 20) - archive.size;
  const fits = (size: number) => {
    if ((room -= size) < 0) throw new Error(`it holds more than the limit of ${LARGEST_MIB} MiB`);
    return true;
  };
  try {
    fits(0);
    // A Mac adds hidden files to a folder that it packs.
    return unzipSync(new Uint8Array(await archive.arrayBuffer()), {
      filter: ({ name, originalSize }) => /(^|\/)[^./][^/]*\.(json|toml)$/i.test(name) && fits(originalSize),
    });
  } catch (cause) {
    throw new Error(`This zip file cannot be read: ${messageOf(cause)}.`, { cause });
  }
}

/** Adds what this browser lacks. It replaces nothing. */
export async function importIfArchive(archive: Blob): Promise<{ said: string; fault: string } | undefined> {
  if ((await archive.slice(0, 2).text()) !== 'PK') return;
  const entries = Object.entries(await unpack(archive));
  if (!entries.length) throw new Error('This zip file holds no saved game, and no content.');
  const tally: Tally = { games: 0, files: 0, known: 0, faults: [] };
  await importFiles(
    entries.filter(([name]) => /\.toml$/i.test(name)),
    tally,
  );
  await importGames(
    entries.filter(([name]) => /\.json$/i.test(name)),
    tally,
  );
  const { games, files, known, faults } = tally;
  const own = files ? ` and ${counted(files, 'file')} of your own` : '';
  return {
    said: `Imported ${counted(games, 'game')}${own}.${known ? ` ${counted(known, 'was', 'were')} here already.` : ''}`,
    fault: faults.length ? `Left out:\n${faults.join('\n')}` : '',
  };
}

type Entry = [name: string, bytes: Unzipped[string]];

async function importGames(entries: Entry[], tally: Tally): Promise<void> {
  const kept = new Set<string | undefined>();
  for (const { id } of (await api.get('/games')).games)
    await wholeGame(id).then(
      ({ bytes }) => kept.add(checksumOf(bytes) ?? ''),
      () => undefined,
    );
  for (const [name, bytes] of entries) {
    if (kept.has(checksumOf(bytes))) tally.known++;
    else
      await api.post('/games/import', { body: new Blob([bytes]) }).then(
        ({ id, host_token }) => (keepToken(id, host_token), tally.games++),
        (error) => tally.faults.push(`${name}: ${messageOf(error)}`),
      );
  }
}

async function importFiles(entries: Entry[], tally: Tally): Promise<void> {
  const own = await ownFiles();
  const kindOf = (name: string) => KINDS.find((kind) => kind === name.split('/').at(-2));

  async function take([name, bytes]: Entry): Promise<void> {
    const [kind, id] = [kindOf(name), name.replace(/.*\/|\.toml$/gi, '')];
    if (!kind) throw new Error(`it is in no folder called ${KINDS.join(', ')}`);
    if (!own.some((file) => file.kind === kind && file.id === id.toLowerCase())) {
      await api.put('/content/{kind}/{id}', { path: { kind, id }, body: new Blob([bytes]) });
      tally.files++;
    } else if ((await fileOf(kind, id)).join() === bytes.join()) tally.known++;
    else throw new Error('you have another file of that name, which has been kept');
  }

  // One scenario may name another, so those that fail are tried again for as long as that helps.
  let waiting = entries.toSorted(
    ([a], [b]) => KINDS.indexOf(kindOf(a) ?? 'rules') - KINDS.indexOf(kindOf(b) ?? 'rules'),
  );
  for (;;) {
    const failed = new Map<Entry, string>();
    for (const entry of waiting) await take(entry).catch((error) => failed.set(entry, messageOf(error)));
    if (failed.size === waiting.length)
      return void tally.faults.push(...[...failed].map(([[name], cause]) => `${name}: ${cause}`));
    waiting = [...failed.keys()];
  }
}
