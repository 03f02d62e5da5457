<!-- Asks before a saved file is written over. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { unused } from './files';

  interface Props {
    id: string;
    /** Every id of that kind of file. */
    taken: string[];
    onsave: (id: string) => void;
    onclose: () => void;
  }

  let { id, taken, onsave, onclose }: Props = $props();
  const other = $derived(unused(id, taken));
</script>

<Dialog title="Replace {id}?" {onclose}>
  <p>You have a file saved as <b>{id}</b> already. Replace it, or keep both and save this one as <b>{other}</b>.</p>
  {#snippet actions()}
    <Button onclick={() => onsave(id)}>Replace it</Button>
    <Button kind="primary" onclick={() => onsave(other)}>Keep both</Button>
  {/snippet}
</Dialog>
