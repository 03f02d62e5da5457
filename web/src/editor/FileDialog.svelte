<!-- One file as text, to check and to save. -->
<script lang="ts">
  import { messageOf } from '../api/client';
  import Notes from '../tools/Notes.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { spelt } from '../ui/words';
  import { checkFile, idsOf, plainName, storeFile, type OpenFile } from './files';
  import FileText from './FileText.svelte';
  import Replacing from './Replacing.svelte';

  let { file = $bindable(), onclose }: { file: OpenFile; onclose: () => void } = $props();
  let understood = $state('');
  let asking = $state.raw<{ id: string; taken: string[] }>();
  let fault = $state('');

  function fail(error: unknown) {
    understood = '';
    fault = messageOf(error);
  }

  async function check() {
    const name = plainName(file.name);
    if (!name) throw new Error('Give it a name to save it as.');
    const checked = await checkFile(file.kind, name, file.text);
    fault = '';
    return checked;
  }

  async function save() {
    const { kind, isNew } = file;
    const { id } = await check();
    const { builtIn, own } = await idsOf(kind);
    if (isNew && own.includes(id)) asking = { id, taken: [...builtIn, ...own] };
    else await store(id);
  }

  async function store(id: string) {
    asking = undefined;
    await storeFile(file.kind, id, file.text);
    onclose();
  }

  const show = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' });
</script>

<!-- Once it has been changed, only its buttons close it, so that a stray key loses nothing. -->
<Dialog
  title={file.isNew ? 'A new file' : spelt(file.name)}
  wide
  onclose={file.text === file.opened ? onclose : undefined}
>
  {#if file.isNew}<label class="row">Save it as <input bind:value={file.name} maxlength="36" /></label>{/if}
  <Notes notes={file.notes} />
  {#key fault}{#if fault}<div {@attach show}><Notice text={fault} /></div>{/if}{/key}
  <FileText bind:text={file.text} />
  {#if understood}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <pre role="status" tabindex="0" {@attach show}>{understood}</pre>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Discard</Button>
    <Button onclick={() => check().then(({ description }) => (understood = description), fail)}>Check</Button>
    <Button kind="primary" onclick={() => save().catch(fail)}>Save</Button>
  {/snippet}
</Dialog>
{#if asking}<Replacing {...asking} onsave={(id) => store(id).catch(fail)} onclose={() => (asking = undefined)} />{/if}

<style>
  /* Its tables are columns of spaces, so a long line scrolls and never wraps. */
  pre {
    flex: none;
    max-height: 40vh;
    margin: 0;
    padding: 0.4rem;
    overflow: auto;
    font-size: 0.66rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
