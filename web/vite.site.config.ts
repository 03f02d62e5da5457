/** The page as plain files, with the engine that `scripts/site` has built. */
import { readFileSync } from 'node:fs';
import { defaultClientConditions, mergeConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { page } from './vite.config.ts';

const engine = process.env.MICHAELMAS_ENGINE;
if (!engine) throw new Error('Run scripts/site, which builds the engine first.');

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; " +
  "base-uri 'none'; form-action 'none'";

/** A static host sends no security policy, and an iPhone reads no icon from the manifest. */
const head: Plugin = {
  name: 'head',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
  ],
};

const engineLicences: Plugin = {
  name: 'engine-licences',
  generateBundle() {
    // The byte-order mark tells a browser that the text is UTF-8.
    const source = `\ufeff${readFileSync(`${engine}/licences.txt`, 'utf8')}`;
    this.emitFile({ type: 'asset', fileName: 'engine-licences.txt', source });
  },
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Michaelmas',
    short_name: 'Michaelmas',
    description: 'A medieval wargame: a campaign of noble houses, and battles of miniatures.',
    lang: 'en-GB',
    theme_color: '#2a1c13',
    background_color: '#2a1c13',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    // An engine that is built for testing is large.
    maximumFileSizeToCacheInBytes: 256 << 20,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default mergeConfig(page(['idb', 'workbox-precaching', 'xz-decompress']), {
  base: './',
  plugins: [head, engineLicences, offline],
  resolve: { conditions: ['site', ...defaultClientConditions], alias: { '#engine': engine } },
  worker: { format: 'es' },
});
