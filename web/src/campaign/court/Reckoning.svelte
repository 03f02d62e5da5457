<!-- @component All that would follow from a bargain as it stands, always in sight above the button that sends it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import type { Draft } from './draft.svelte';

  /** `children` stand in place of the button that clears the draft. */
  let { draft, children }: { draft: Draft; children?: Snippet } = $props();
  const { choice, isFresh, refusal } = $derived(draft);
  const UNWRITTEN = 'Tick a term or name a sum, and all that would follow is shown here.';
</script>

<div class="reckoning">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section aria-label="What would follow" aria-live="polite" tabindex="0">
    {#if refusal}<p class="bad small"><b><Cited text={refusal} /></b></p>{/if}
    {#if choice}<Foretold {choice} />{:else if !refusal}<p class="soft small">{UNWRITTEN}</p>{/if}
  </section>
  <div class="row">
    {#if children}{@render children()}{:else if choice}<Button onclick={() => draft.clear()}>Clear</Button>{/if}
    <OrderButton kind="primary" data-coach="send" {choice} {isFresh} why={refusal ?? (choice ? undefined : UNWRITTEN)}>
      {choice?.label ?? 'Send the offer'}
    </OrderButton>
  </div>
</div>

<style>
  .reckoning {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    min-width: 100%;
    padding-top: 0.4rem;
    border-top: 3px double var(--rule);
  }
  section {
    height: 5.6rem;
    overflow-y: auto;
    line-height: 1.2;
  }
  section :global(.soft) {
    color: var(--ink);
  }
  .row {
    flex-wrap: nowrap;
    justify-content: flex-end;
  }
  @media (max-width: 720px) {
    section {
      height: auto;
      max-height: 32dvh;
    }
    .row > :global(.order) {
      flex: 1;
    }
  }
</style>
