<script lang="ts">
  import { go } from '../router.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { BOOKS } from './books';
  import Manual from './Manual.svelte';

  let { path }: { path: string[] } = $props();
  const doc = $derived(path[0] ?? 'battle-rules');
  const turnTo = (id: string) => go(`rules/${id}`);
</script>

<Page title="The rulebook" width={52}>
  <Tabs label="Books" tabs={BOOKS} chosen={doc} onchoose={turnTo} />
  <Manual {doc} rule={path[1]} onfollow={turnTo} />
</Page>
