import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILE = 'licences.txt';

/** Has Vite list the licences of the code that it bundles, and adds those that it misses: of files, such as fonts. */
export function licences(unseen: string[]): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const sources = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []));
        const packages = sources.flatMap((path) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
        const texts = [...new Set([...packages, ...unseen])].sort().map((name) => `\n## ${name}\n\n${licenceOf(name)}`);
        // Vite's loader is in the page too. The rest of its file is about the tools that it is made of.
        const [loader] = read('vite/LICENSE.md').split('# Licenses of bundled dependencies');
        const list = bundle[FILE];
        if (list?.type !== 'asset') return this.error(`Vite wrote no ${FILE}`);
        // The byte-order mark tells a browser that the text is UTF-8.
        list.source = `\ufeff${list.source}${texts.join('')}\n#${loader}`;
      },
    },
  };
}

const place = (path: string) => new URL(`../node_modules/${path}`, import.meta.url);
const read = (path: string) => readFileSync(place(path), 'utf8');

/** A package that comes without the text has its licence and author named, with the notice that heads its code. */
function licenceOf(name: string): string {
  if (existsSync(place(`${name}/LICENSE`))) return read(`${name}/LICENSE`);
  const { license, author, main } = JSON.parse(read(`${name}/package.json`));
  return `${license}, copyright ${author}\n\n${/^\/\*![^]*?\*\//.exec(read(`${name}/${main}`))?.[0] ?? ''}\n`;
}
