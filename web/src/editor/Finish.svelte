<!-- The scenario's balance, and its way out of the editor and in. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import { messageOf, saveFile } from '../api/client';
  import type { BattleScene, ContentItem, Listing } from '../api/types';
  import { go } from '../router.svelte';
  import FileButton from '../tools/FileButton.svelte';
  import Trial from '../tools/Trial.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import type { Draft } from './draft.svelte';
  import { idOf, storeFile } from './files';
  import FileText from './FileText.svelte';
  import type { Layout } from './layout';

  interface Props {
    draft: Draft;
    layout: Layout;
    scene: BattleScene;
    text: string;
    scenarios: Listing[];
    own: ContentItem[];
    onstart: (id: string) => void;
  }

  let { draft, layout, scene, text, scenarios, own, onstart }: Props = $props();
  let written = $state<string>();
  let saved = $state('');
  let fault = $state('');

  const isOwn = (id: string) => own.some((item) => item.kind === 'scenario' && item.id === id);
  const id = $derived(
    idOf(
      layout.name,
      scenarios.flatMap((it) => (isOwn(it.id) ? [] : it.id)),
    ),
  );

  async function save(andPlay: boolean) {
    try {
      await storeFile('scenario', id, text);
      [saved, fault] = [text, ''];
      if (andPlay) go(`new/battle?scenario=${id}`);
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<Panel title="Balance"><Trial batch={{ text }} names={scene.sides.map(({ name }) => capital(name))} /></Panel>
<Panel title="Keep it">
  {#if isOwn(id) && !saved}<p class="small">Saving replaces your scenario of the same name.</p>{/if}
  <div class="row">
    <Button kind="primary" icon={Swords} onclick={() => save(true)}>Save and play</Button>
    <Button onclick={() => save(false)}>{saved === text ? 'Saved' : 'Save'}</Button>
    <Button onclick={() => saveFile(new Blob([text]), `${id}.toml`)}>Download</Button>
    <Button onclick={() => (written = text)}>Edit the text</Button>
  </div>
  <Notice text={fault} />
</Panel>
<Panel title="Start afresh">
  <div class="row">
    <select
      aria-label="Start from a scenario"
      onchange={({ currentTarget }) => currentTarget.value && onstart(currentTarget.value)}
    >
      <option value="">From…</option>
      {#each scenarios.filter(({ kind }) => kind === 'battle') as it (it.id)}<option value={it.id}>
          {it.summary.name}
        </option>{/each}
    </select>
    <FileButton label="Open a file" onfile={(file) => draft.open(file)} />
  </div>
</Panel>

{#if written !== undefined}
  <Dialog title="The scenario's file" wide>
    <Notice text={draft.fault} />
    <FileText bind:text={written} />
    {#snippet actions()}
      <Button onclick={() => ([written, draft.fault] = [undefined, ''])}>Discard</Button>
      <Button kind="primary" onclick={async () => (await draft.open(written ?? '')) && (written = undefined)}>
        Apply
      </Button>
    {/snippet}
  </Dialog>
{/if}
