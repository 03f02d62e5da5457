<!-- A few words on a plate, upright and of one size at any zoom. -->
<script lang="ts">
  import { widthOf } from '../../ui/measure';
  import type { Lens, Point } from '../geometry';

  let { at, words, colour, lens, k }: { at: Point; words: string; colour: string; lens: Lens; k: number } = $props();
  const width = $derived(widthOf(words, 13) + 10);
</script>

<g transform={lens.pin(at, k)} pointer-events="none">
  <rect x={-width / 2} y="-8.5" {width} height="17" rx="3" fill={colour} stroke="#fff6df" stroke-width="1" />
  <text y="4">{words}</text>
</g>

<style>
  text {
    font: 13px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    fill: #fff;
  }
</style>
