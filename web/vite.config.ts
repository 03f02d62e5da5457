import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import type { UserConfig } from 'vite';
import { licences } from './scripts/licences.ts';

const server = process.env.MICHAELMAS_URL ?? 'http://127.0.0.1:1066';

/** `unseen` names the packages that Vite does not see in the bundle. */
export const page = (unseen: string[] = []): UserConfig => ({
  plugins: [
    svelte(),
    licences(unseen),
    icons({
      compiler: 'svelte',
      iconCustomizer(_collection, _icon, props) {
        props['aria-hidden'] = 'true';
      },
    }),
  ],
  // The content security policy allows only files from the server, so nothing is inlined.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  server: { proxy: { '/api': { target: server, changeOrigin: false } } },
});

export default page();
