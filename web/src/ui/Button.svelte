<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';
  import { tip } from './tip';

  interface Props extends HTMLButtonAttributes {
    /** `primary` is the one thing to do next; `oak` is for dark bars. */
    kind?: 'plain' | 'primary' | 'quiet' | 'oak';
    icon?: Icon;
    /** The name of a button that shows only its icon. */
    label?: string;
    help?: string | null;
    /** Why it cannot be pressed. It stays in the tab order, and says so on hover, focus or tap. */
    why?: string | null;
    pressed?: boolean;
    small?: boolean;
    wide?: boolean;
    href?: string;
  }

  let {
    kind = 'plain',
    icon: Glyph,
    label,
    help,
    why,
    pressed,
    small,
    wide,
    href,
    children,
    onclick,
    ...rest
  }: Props = $props();
  const classes = $derived(['button', `is-${kind}`, { little: small, wide, bare: !children }, rest.class]);
</script>

{#snippet face()}
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {href} class={classes} aria-label={label} {@attach tip(help ?? label)}>{@render face()}</a>
{:else}
  <button
    type="button"
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={why ? true : undefined}
    {...rest}
    class={classes}
    onclick={(event) => (why ? event.preventDefault() : onclick?.(event))}
    {@attach tip(why ?? help ?? label)}
  >
    {@render face()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-height: 2.3rem;
    padding: 0.2rem 0.8rem;
    font-weight: 700;
    line-height: 1.1;
    color: var(--ink);
    text-decoration: none;
    cursor: pointer;
    background: linear-gradient(var(--vellum), var(--parchment-deep));
    border: 1px solid #7d6640;
    border-radius: var(--radius);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 55%),
      var(--lift);
  }
  .button > :global(svg) {
    flex: none;
  }
  .button:hover {
    filter: brightness(1.07);
  }
  .button:active {
    translate: 0 1px;
  }
  .is-primary {
    color: #fff6df;
    background: linear-gradient(#a82d27, #7d1a17);
    border-color: #4d0f0d;
    box-shadow:
      inset 0 0 0 1px rgb(230 189 90 / 45%),
      var(--lift);
  }
  .is-quiet,
  .is-oak {
    background: none;
    border-color: transparent;
    box-shadow: none;
  }
  .is-quiet:hover {
    background: rgb(110 75 25 / 12%);
  }
  .is-oak {
    color: var(--on-oak);
  }
  .is-oak:hover {
    background: var(--oak-light);
  }
  .button[aria-pressed='true'] {
    color: var(--gilt);
    background: var(--oak-light);
    border-color: var(--gilt);
    box-shadow: inset 0 1px 3px rgb(0 0 0 / 50%);
  }
  .button:is([aria-disabled='true'], :disabled) {
    cursor: not-allowed;
    box-shadow: none;
    opacity: 0.5;
    filter: saturate(0.4);
    translate: none;
  }
  .little {
    min-height: 1.9rem;
    padding: 0.1rem 0.55rem;
    font-size: var(--small);
  }
  .bare {
    min-width: 2.3rem;
    padding: 0;
  }
  .bare.little {
    min-width: 1.9rem;
  }
  .wide {
    width: 100%;
  }
</style>
