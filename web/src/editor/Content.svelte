<!-- The scenarios, army lists, maps and rules on this server: the built-in ones to copy, and the user's own. -->
<script lang="ts">
  import { api, messageOf, saveFile } from '../api/client';
  import type { ContentItem, Kind } from '../api/types';
  import FileButton from '../tools/FileButton.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { spelt } from '../ui/words';
  import FileDialog from './FileDialog.svelte';
  import { checkFile, deleteFile, plainName, readFile, unused, type OpenFile } from './files';

  const KINDS: { id: Kind; name: string }[] = [
    { id: 'army', name: 'Armies' },
    { id: 'scenario', name: 'Scenarios' },
    { id: 'map', name: 'Maps' },
    { id: 'rules', name: 'Rules' },
  ];
  const open = keptDraft<OpenFile | null>('draft.content', () => null);
  let chosen = $state<string>(open.value?.kind ?? 'army');
  let items = $state.raw<ContentItem[]>([]);
  let titles = $state.raw<Record<string, string>>({});
  let doomed = $state<string>();
  let fault = $state('');

  const kind = $derived(chosen as Kind);
  const shown = $derived(items.filter((item) => item.kind === kind).sort((a, b) => Number(b.own) - Number(a.own)));
  const ids = $derived(shown.map(({ id }) => id));

  /** Does something, shows any fault, and lists the files again. */
  async function attempt(work?: () => Promise<unknown>) {
    try {
      await work?.();
      [items, fault] = [(await api.get('/content')).items, ''];
    } catch (error) {
      fault = messageOf(error);
    }
  }
  void attempt(async () => {
    const { armies, scenarios } = await api.get('/catalogue');
    titles = Object.fromEntries([
      ...armies.map(({ id, name }) => [`army ${id}`, name]),
      ...scenarios.map(({ id, summary }) => [`scenario ${id}`, summary.name]),
    ]);
  });

  /** A user's copies often share a title, so they go by their files' names. */
  const nameOf = ({ id, own }: ContentItem) => (!own && titles[`${kind} ${id}`]) || spelt(id);

  async function edit({ kind, id, own }: ContentItem) {
    const text = await readFile(kind, id);
    open.value = { kind, name: own ? id : unused(`my-${id}`, ids), isNew: !own, text, opened: text, notes: [] };
  }

  async function upload(kind: Kind, file: File) {
    const name = plainName(file.name.replace(/\.[^.]*$/, '')).slice(0, 36) || kind;
    const { id, text, notes } = await checkFile(kind, name, file);
    open.value = { kind, name: unused(id, ids), isNew: true, text, opened: text, notes };
  }

  function close() {
    open.discard();
    void attempt();
  }
</script>

<Page
  title="Your own content"
  about="Copy a built-in file, change it and save it. It is then offered wherever you start a game."
  width={50}
>
  <Tabs tabs={KINDS} bind:chosen label="Kind of file" />
  <div class="row">
    <FileButton label="Open a file" onfile={(file) => attempt(() => upload(kind, file))} />
    {#if kind === 'scenario'}<Button href="#/editor">Lay out a battle on the table</Button>{/if}
    <a href="#/rules/{kind === 'map' ? 'campaign-content' : 'content'}">How the files are written</a>
  </div>
  <Notice text={fault} />
  <ul class="plain">
    {#each shown as item (item.id)}
      <li class="row" aria-label={nameOf(item)}>
        <span class="name">
          <b>{nameOf(item)}</b> <span class="small soft">{item.own ? 'your own' : 'built in'}</span>
        </span>
        <Button small onclick={() => attempt(() => edit(item))}>{item.own ? 'Edit' : 'Copy'}</Button>
        <Button
          small
          onclick={() => attempt(async () => saveFile(new Blob([await readFile(kind, item.id)]), `${item.id}.toml`))}
        >
          Download
        </Button>
        {#if item.own}<Button small onclick={() => (doomed = item.id)}>Delete</Button>{/if}
        <Notice text={item.fault} />
      </li>
    {/each}
  </ul>
</Page>

{#if open.value}<FileDialog bind:file={open.value} onclose={close} />{/if}
{#if doomed}
  {const id = $derived(doomed)}
  <Dialog title="Delete {spelt(id)}?" onclose={() => (doomed = undefined)}>
    <p>Games that were started with it keep their own copy.</p>
    {#snippet actions()}
      <Button onclick={() => (doomed = undefined)}>Keep it</Button>
      <Button kind="primary" onclick={() => attempt(() => deleteFile(kind, id)).then(() => (doomed = undefined))}>
        Delete it
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--rule);
  }
  .name {
    flex: 1;
  }
</style>
