<script lang="ts">
  import { site } from '#site';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
</script>

{#snippet link(name: string, href: string)}<a {href} target="_blank" rel="noreferrer">{name}</a>{/snippet}

<Page title="Credits" width={44}>
  <Panel title="The rules">
    <p>
      The battles follow the published rules of <i>Seasons of War</i> (Red Wyvern Games), and the campaign those of
      <i>Konradin oder Interregnum</i>
      (Kuhlmann-Geschichtsspiele). Michaelmas is unofficial, and neither publisher has any part in it. The
      <a href="#/rules">rulebooks</a> are in our own words, and mark which rules are theirs and which are ours.
    </p>
  </Panel>
  <Panel title="Pictures and letters">
    <p>
      The icons are by Lorc, Delapouite, Skoll, Carl Olsen, Guard13007, Sbed and Willdabeast, of {@render link(
        'game-icons.net',
        'https://game-icons.net/about.html',
      )}, under {@render link('CC BY 3.0', 'https://creativecommons.org/licenses/by/3.0/')}. We have coloured them.
    </p>
    <p>
      The type is EB Garamond, by Georg Duffner and Octavio Pardo, and Cinzel, by Natanael Gama, both under the
      {@render link('SIL Open Font License', 'https://openfontlicense.org/')}.
    </p>
    <p>
      The coast and rivers of the map are from {@render link('Natural Earth', 'https://www.naturalearthdata.com/')},
      which is in the public domain.
    </p>
  </Panel>
  <Panel title="The program">
    <p>
      Michaelmas is free software, under the MIT or the Apache-2.0 licence. This page is made with Svelte, Marked,
      openapi-fetch, uqr and Vite (MIT), D3 (ISC), and d3-ease and smol-toml (BSD-3-Clause). Read the {@render link(
        'licences of all that it bundles',
        'licences.txt',
      )}.
    </p>
    {#if site}
      <p>
        To run with no server it also has Workbox, fflate and xz-decompress (MIT), idb (ISC), Comlink (Apache-2.0), and
        an engine with
        {@render link('licences of its own', 'engine-licences.txt')}.
      </p>
    {/if}
  </Panel>
</Page>
