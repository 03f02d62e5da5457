<!-- The scenario editor: a battle's ground and forces, laid out on the table. -->
<script lang="ts">
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import { messageOf } from '../api/client';
  import { recall } from '../api/kept';
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Board from './Board.svelte';
  import { Draft } from './draft.svelte';
  import { readFile } from './files';
  import Finish from './Finish.svelte';
  import { isOpen, pin } from './layout';
  import Palette from './Palette.svelte';
  import PickedPiece from './PickedPiece.svelte';
  import Terms from './Terms.svelte';

  const TABS = [
    { id: 'place', name: 'Place' },
    { id: 'terms', name: 'Terms' },
    { id: 'finish', name: 'Try and save' },
  ];
  const draft = new Draft();
  let chosen = $state('place');

  const startFrom = (id: string) =>
    readFile('scenario', id).then(
      (text) => draft.open(text),
      (error: unknown) => (draft.fault = messageOf(error)),
    );
  const kept = recall('scenario', '');
  void (async () => (kept && (await draft.open(kept))) || startFrom('example-turn'))();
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
            {#key draft.refusals}
              {#if chosen === 'terms'}
                <Terms {draft} {layout} {scene} {armies} />
              {:else if chosen === 'place' && !isFixed}
                <p>This scenario picks its forces or its ground anew for each game.</p>
                <Button kind="primary" onclick={() => draft.change((it) => pin(it, scene))}>
                  Fix them as shown, to move them
                </Button>
              {:else if chosen === 'place'}
                <PickedPiece {draft} {layout} {scene} />
                <Palette {draft} {layout} {scene} {armies} />
              {/if}
            {/key}
            {#if chosen === 'finish'}<Finish
                {draft}
                {layout}
                {scene}
                {text}
                {scenarios}
                {own}
                onstart={startFrom}
              />{/if}
          </div>
        </div>
      {:else}
        <Notice text={draft.fault} />
      {/if}
    {/snippet}
  </WithCatalogue>
</Page>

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
