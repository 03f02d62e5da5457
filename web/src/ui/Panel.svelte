<!-- A titled block on parchment. `boxed` makes it a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    title?: string;
    icon?: Icon;
    boxed?: boolean;
    /** Drawn at the end of the title's line. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, icon: Glyph, boxed, aside, children }: Props = $props();
</script>

<section class={['stack', { boxed }]}>
  {#if title}
    <div class="head">
      {#if Glyph}<Glyph />{/if}
      <h2>{title}</h2>
      <span class="line"></span>
      {@render aside?.()}
    </div>
  {/if}
  {@render children()}
</section>

<style>
  .boxed {
    padding: 0.75rem 0.85rem;
    background: color-mix(in srgb, var(--vellum) 80%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    box-shadow: var(--lift);
  }
  .head {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    color: var(--gules);
  }
  .head > :global(svg) {
    flex: none;
  }
  h2 {
    font-size: 0.95rem;
  }
  .line {
    flex: 1;
    border-top: 3px double var(--rule);
  }
</style>
