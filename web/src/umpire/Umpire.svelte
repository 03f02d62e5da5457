<!-- The umpire at a real table: no board, only the two forces and the dice. -->
<script lang="ts">
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import { forget, recall } from '../api/kept';
  import type { UmpireSheet } from '../api/types';
  import WithCatalogue from '../tools/WithCatalogue.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { keepAwake } from './awake';
  import { Book } from './book.svelte';
  import Exchange from './Exchange.svelte';
  import Forces from './Forces.svelte';
  import { HANDED } from './handover';
  import Sheet from './Sheet.svelte';

  const book = new Book();
  let isLeaving = $state(false);
  let handed = $state.raw(recall<UmpireSheet | null>(HANDED, null));

  function decide(isTaken: boolean) {
    if (isTaken && handed) book.start(handed);
    forget(HANDED);
    handed = null;
  }

  if (!book.leaf) decide(true);

  $effect(keepAwake);
</script>

<Page
  title="Umpire"
  about={book.leaf ? undefined : 'You move the figures and throw the dice. It keeps the books.'}
  width={52}
>
  {#snippet actions()}
    {#if book.leaf}
      <Button
        kind="oak"
        small
        icon={Undo}
        why={book.canTakeBack ? null : 'Nothing has been done yet.'}
        onclick={() => book.takeBack()}
      >
        Take back
      </Button>
      <Button kind="oak" small onclick={() => (isLeaving = true)}>New</Button>
    {/if}
  {/snippet}
  {#if !book.leaf}
    <WithCatalogue>
      {#snippet children(catalogue)}<Forces {catalogue} onready={(sheet) => book.start(sheet)} />{/snippet}
    </WithCatalogue>
  {:else if !book.leaf.open}
    <Sheet {book} sheet={book.leaf.sheet} />
  {:else if book.reply}
    <Exchange {book} reply={book.reply} />
  {:else}
    <Notice text={book.fault} />
    {#if book.fault}<Button onclick={() => book.refresh()}>Try again</Button>{/if}
  {/if}
</Page>

{#if handed}
  <Dialog title="Begin this battle?" onclose={() => decide(false)}>
    <p>
      The umpire has been handed the {handed.sides[0].name} and the {handed.sides[1].name}. The wounds and the log of
      the battle in its book would be wiped.
    </p>
    {#snippet actions()}
      <Button onclick={() => decide(false)}>Go on with the old one</Button>
      <Button kind="primary" onclick={() => decide(true)}>Begin the new one</Button>
    {/snippet}
  </Dialog>
{:else if isLeaving}
  <Dialog title="Start a new battle?" onclose={() => (isLeaving = false)}>
    <p>The wounds and the log of this one will be wiped.</p>
    {#snippet actions()}
      <Button onclick={() => (isLeaving = false)}>Keep it</Button>
      <Button kind="primary" onclick={() => ((isLeaving = false), book.start())}>Wipe it</Button>
    {/snippet}
  </Dialog>
{/if}
