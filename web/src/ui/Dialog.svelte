<!--
  A modal sheet, open for as long as it is mounted. Without `onclose` it cannot be dismissed. A click beside it closes
  it, unless it has something to fill in.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { guidance } from './guidance.svelte';
  import { writing } from './writing.svelte';

  interface Props {
    title: string;
    onclose?: () => void;
    wide?: boolean;
    /** Hides the page behind it altogether. */
    opaque?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, wide, opaque, children, actions }: Props = $props();
  const id = $props.id();
  const FIELDS = 'input:not([readonly], [hidden], [type=search]), textarea:not([readonly]), select';
  /** A drag that selects text may end beside the sheet, and is no click on the backdrop. */
  let isPressedBeside = false;

  function onclick({ target, currentTarget: dialog }: MouseEvent & { currentTarget: HTMLDialogElement }) {
    if (isPressedBeside && target === dialog && !dialog.querySelector(FIELDS)) onclose?.();
  }

  function open(dialog: HTMLDialogElement) {
    if (writing.isOn) return;
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }
</script>

<dialog
  class={['parchment', { wide, opaque }]}
  aria-labelledby={id}
  onclose={(event) => (onclose ? onclose() : event.currentTarget.showModal())}
  onpointerdown={(event) => (isPressedBeside = event.target === event.currentTarget)}
  {onclick}
  {@attach open}
>
  <div class="sheet">
    <h2 {id}>{title}</h2>
    {#if guidance.text}<p class="guidance small" role="note">{guidance.text}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
    {#if actions}<div class="actions row">{@render actions()}</div>{/if}
    {#if onclose}<span class="close"><Button kind="quiet" aria-label="Close" onclick={onclose}>×</Button></span>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 1rem);
    max-width: none;
    max-height: none;
    padding: 0;
    border: 1px solid var(--oak);
    border-radius: var(--radius);
    box-shadow: var(--float);
    animation: rise var(--brief) ease-out;
  }
  .wide {
    width: min(54rem, 100vw - 1rem);
  }
  dialog::backdrop {
    background: rgb(24 15 8 / 62%);
  }
  .opaque::backdrop {
    background: #2a1c13;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 1.5rem);
    padding: 5px;
    outline: 1px solid var(--rule);
    outline-offset: -5px;
  }
  h2 {
    margin: 0 1rem;
    padding: 0.8rem 2rem 0.5rem;
    font-size: 1.2rem;
    color: var(--gules);
    text-align: center;
    border-bottom: 3px double var(--rule);
  }
  .guidance {
    margin: 0.4rem 1rem 0;
    padding: 0.3rem 0.6rem;
    line-height: 1.15;
    color: #fff6df;
    background: var(--azure);
    border-radius: var(--radius);
  }
  .body {
    padding: 0.8rem 1rem;
    overflow: auto;
    outline: none;
  }
  .actions {
    justify-content: flex-end;
    padding: 0.3rem 1rem 0.9rem;
  }
  .close {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
    font-size: 1.4rem;
  }
  @media (max-width: 520px) {
    .actions > :global(*) {
      flex: 1 0 40%;
    }
  }
  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>
