import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILE = 'licences.txt';

/** Has Vite list the licences of the code that it bundles, and adds those that it misses: of files, such as fonts. */
export function licences(): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const sources = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []));
        const packages = sources.flatMap((path) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
        const texts = [...new Set(packages)].sort().map((name) => `\n## ${name}\n\n${read(`${name}/LICENSE`)}`);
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

const read = (path: string) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url), 'utf8');
