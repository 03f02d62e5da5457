<!-- One sheet of the table, drawn in inches. What moves in one does not repaint the others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { k, slide, isInert, children }: { k: number; slide: string; isInert?: boolean; children: Snippet } = $props();
</script>

<svg class={{ inert: isInert }} style:transform={slide} role={isInert ? undefined : 'none'} aria-hidden={isInert}>
  <g transform="scale({k})">{@render children()}</g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    transform-origin: 0 0;
    will-change: transform;
  }
  .inert {
    pointer-events: none;
  }
</style>
