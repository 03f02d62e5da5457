<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { BOOKS } from './books';
  import Manual from './Manual.svelte';
  import { rulebook } from './open.svelte';

  let { doc, rule }: { doc: string; rule?: string } = $props();
</script>

<Dialog title="The rulebook" wide onclose={rulebook.close}>
  <Tabs label="Books" tabs={BOOKS} chosen={doc} onchoose={rulebook.openDoc} />
  <Manual {doc} {rule} onfollow={rulebook.openDoc} />
</Dialog>
