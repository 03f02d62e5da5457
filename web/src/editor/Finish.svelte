<!-- The scenario's balance, and its ways out of the editor. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import { messageOf, saveFile } from '../api/client';
  import { keep, recall } from '../api/kept';
  import { go } from '../router.svelte';
  import WinRates from '../tools/WinRates.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import type { Draft, Reading } from './draft.svelte';
  import { idsOf, readFile, storeFile, unused } from './files';
  import Replacing from './Replacing.svelte';

  let { draft, reading, onwrite }: { draft: Draft; reading: Reading; onwrite: () => void } = $props();
  const { text, scene } = $derived(reading);
  /** The id of the last scenario that was saved, and the id that its name gives. They differ if both were kept. */
  const LAST_SAVED = 'scenario.saved';
  let saved = $state.raw<{ id: string; text: string }>();
  let asking = $state.raw<{ id: string; taken: string[]; andPlay: boolean }>();
  let fault = $state('');

  const fail = (error: unknown) => (fault = messageOf(error));

  async function save(andPlay: boolean) {
    await draft.settled();
    const { builtIn, own } = await idsOf('scenario');
    const last = recall(LAST_SAVED, { named: '', id: '' });
    const id = last.named === reading.id ? last.id : unused(reading.id, builtIn);
    if (own.includes(id) && (await readFile('scenario', id)) !== text) {
      asking = { id, taken: [...builtIn, ...own], andPlay };
    } else {
      await store(id, andPlay);
    }
  }

  async function store(id: string, andPlay: boolean) {
    const stored = { id, text };
    asking = undefined;
    await storeFile('scenario', id, text);
    keep(LAST_SAVED, { named: reading.id, id });
    saved = stored;
    fault = '';
    if (andPlay) go(`new/battle?scenario=${id}`);
  }
</script>

<Panel title="Balance">
  <WinRates batch={{ text }} isAlwaysFull={reading.layout.full} names={scene.sides.map(({ name }) => capital(name))} />
</Panel>
<Panel title="Keep it">
  <div class="row">
    <Button kind="primary" icon={Swords} onclick={() => save(true).catch(fail)}>Save and play</Button>
    <Button onclick={() => save(false).catch(fail)}>Save</Button>
    <Button onclick={() => saveFile(new Blob([text]), `${reading.id}.toml`)}>Download</Button>
    <Button onclick={onwrite}>Edit the text</Button>
  </div>
  {#if saved?.text === text}<p class="small good" role="status">Saved as {saved.id}.</p>{/if}
  <Notice text={fault} />
</Panel>

{#if asking}
  {const { id, taken, andPlay } = $derived(asking)}
  <Replacing {id} {taken} onsave={(id) => store(id, andPlay).catch(fail)} onclose={() => (asking = undefined)} />
{/if}
