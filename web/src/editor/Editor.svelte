<!-- The scenario editor: a battle's ground and forces, laid out on the table. -->
<script lang="ts">
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Board from './Board.svelte';
  import { Draft } from './draft.svelte';
  import FileText from './FileText.svelte';
  import Finish from './Finish.svelte';
  import { isOpen, pin } from './layout';
  import Palette from './Palette.svelte';
  import PickedPiece from './PickedPiece.svelte';
  import Reserves from './Reserves.svelte';
  import StartAfresh from './StartAfresh.svelte';
  import Terms from './Terms.svelte';
  import Unreadable from './Unreadable.svelte';

  const TABS = [
    { id: 'place', name: 'Place' },
    { id: 'terms', name: 'Terms' },
    { id: 'finish', name: 'Try and save' },
  ];
  const draft = new Draft();
  let chosen = $state('place');
  /** The file's text, while it is being typed in and has not been applied. */
  const written = keptDraft<string | null>('draft.scenario-text', () => null);

  async function apply() {
    if (await draft.open(written.value ?? '')) written.discard();
  }

  function discard() {
    written.discard();
    draft.fault = '';
  }
</script>

<Page title="Scenario editor" width={90}>
  {#snippet actions()}
    <Button
      kind="oak"
      small
      icon={Undo}
      why={draft.canUndo ? null : 'Nothing has been changed.'}
      onclick={() => draft.undo()}
    >
      Undo
    </Button>
  {/snippet}
  <WithCatalogue>
    {#snippet children({ armies, scenarios, own })}
      {#if draft.now}
        {const { layout, scene, text } = $derived(draft.now)}
        {const isFixed = $derived(!isOpen(layout, scene))}
        <div class="editor">
          <Board {draft} {layout} {scene} {isFixed} />
          <div class="stack">
            <Tabs tabs={TABS} bind:chosen label="The editor's pages" />
            {#if chosen === 'terms'}
              <Terms {draft} {layout} {scene} {armies} />
            {:else if chosen === 'finish'}
              <Finish {draft} reading={draft.now} onwrite={() => (written.value = text)} />
              <StartAfresh {draft} {scenarios} {own} />
            {:else if isFixed}
              <PickedPiece {draft} {layout} {scene} />
              <Reserves {draft} {layout} {scene} />
              <Palette {draft} {layout} {scene} {armies} />
            {:else}
              <p>This scenario picks its forces or its ground anew for each game.</p>
              <Button kind="primary" onclick={() => draft.change((it) => pin(it, scene))}>
                Fix them as shown, to move them
              </Button>
            {/if}
          </div>
        </div>
      {:else if draft.fault}
        <Unreadable {draft} />
        <StartAfresh {draft} {scenarios} {own} />
      {/if}
    {/snippet}
  </WithCatalogue>
</Page>

{#if written.value !== null}
  <Dialog title="The scenario's file" wide>
    <Notice text={draft.fault} />
    <FileText bind:text={() => written.value ?? '', (text) => (written.value = text)} />
    {#snippet actions()}
      <Button onclick={discard}>Discard</Button>
      <Button kind="primary" onclick={apply}>Apply</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 23rem;
    gap: 1rem;
    align-items: start;
  }
  @media (max-width: 900px) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
