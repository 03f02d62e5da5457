<!-- The scenarios, army lists, maps and rules on this server: the built-in ones to copy, and the user's own. -->
<script lang="ts">
  import { api, messageOf, saveFile } from '../api/client';
  import type { ContentItem, Kind } from '../api/types';
  import FileButton from '../tools/FileButton.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { spelt } from '../ui/words';
  import FileDialog from './FileDialog.svelte';
  import { checkFile, deleteFile, idOf, readFile } from './files';

  const KINDS: { id: Kind; name: string }[] = [
    { id: 'army', name: 'Armies' },
    { id: 'scenario', name: 'Scenarios' },
    { id: 'map', name: 'Maps' },
    { id: 'rules', name: 'Rules' },
  ];
  let chosen = $state('army');
  let items = $state.raw<ContentItem[]>([]);
  let open = $state.raw<{ id: string; text: string; isNew: boolean }>();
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

  const edit = ({ id, own }: ContentItem) =>
    attempt(async () => (open = { id: own ? id : idOf(`my ${id}`, ids), text: await readFile(kind, id), isNew: !own }));

  function upload(file: File) {
    const id = idOf(file.name.replace(/\.[^.]*$/, ''), ids);
    void attempt(async () => (open = { id, text: (await checkFile(kind, id, file)).text, isNew: true }));
  }
</script>

<Page
  title="Your own content"
  about="Copy a built-in file, change it and save it. It is then offered wherever you start a game."
  width={50}
>
  <Tabs tabs={KINDS} bind:chosen label="Kind of file" />
  <div class="row">
    <FileButton label="Open a file" onfile={upload} />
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
        <Button small onclick={() => edit(item)}>{item.own ? 'Edit' : 'Copy'}</Button>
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

{#if open}<FileDialog {kind} {...open} taken={ids} onclose={() => ((open = undefined), attempt())} />{/if}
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
