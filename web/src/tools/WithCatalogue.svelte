<!-- Draws its content once the armies and scenarios have arrived. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, messageOf } from '../api/client';
  import type { Catalogue } from '../api/types';
  import Notice from '../ui/Notice.svelte';

  let { children }: { children: Snippet<[Catalogue]> } = $props();
</script>

{#await api.get('/catalogue') then catalogue}
  {@render children(catalogue)}
{:catch error}
  <Notice text={messageOf(error)} />
{/await}
