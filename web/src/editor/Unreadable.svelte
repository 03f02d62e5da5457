<!-- A draft that does not pass its check, kept as it is for the player to mend. -->
<script lang="ts">
  import { saveFile } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Draft } from './draft.svelte';
  import FileText from './FileText.svelte';

  let { draft }: { draft: Draft } = $props();
</script>

<p>Your draft cannot be laid out just now. Nothing in it is lost: mend it here, or check it again.</p>
<Notice text={draft.fault} />
<FileText bind:text={() => draft.text, (text) => draft.mend(text)} />
<div class="row">
  <Button kind="primary" onclick={() => draft.recheck()}>Check it again</Button>
  <Button onclick={() => saveFile(new Blob([draft.text]), 'draft.toml')}>Download</Button>
</div>
