<!-- One file as text, to check and to save. -->
<script lang="ts">
  import { messageOf } from '../api/client';
  import type { Kind } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { spelt } from '../ui/words';
  import { checkFile, idOf, storeFile } from './files';
  import FileText from './FileText.svelte';

  interface Props {
    kind: Kind;
    id: string;
    text: string;
    isNew: boolean;
    /** The ids in use, which a new file may not replace. */
    taken: string[];
    onclose: () => void;
  }

  let { kind, id, text, isNew, taken, onclose }: Props = $props();
  let name = $derived(id);
  let changed = $derived(text);
  let understood = $state('');
  let fault = $state('');

  async function check(andSave: boolean) {
    const as = idOf(name);
    try {
      if (isNew && taken.includes(as)) throw new Error(`There is already a file called ${as}.`);
      [understood, fault] = [(await checkFile(kind, as, changed)).description, ''];
      if (andSave) await storeFile(kind, as, changed).then(onclose);
    } catch (error) {
      [understood, fault] = ['', messageOf(error)];
    }
  }
</script>

<!-- Once it has been changed, only its buttons close it, so that a stray click loses nothing. -->
<Dialog title={isNew ? 'A new file' : spelt(id)} wide onclose={changed === text ? onclose : undefined}>
  {#if isNew}<label class="row">Save it as <input bind:value={name} maxlength="36" /></label>{/if}
  <Notice text={fault} />
  <FileText bind:text={changed} />
  {#if understood}<pre role="status">{understood}</pre>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Discard</Button>
    <Button onclick={() => check(false)}>Check</Button>
    <Button kind="primary" onclick={() => check(true)}>Save</Button>
  {/snippet}
</Dialog>

<style>
  pre {
    margin: 0;
    font-size: 0.75rem;
    white-space: pre-wrap;
  }
</style>
