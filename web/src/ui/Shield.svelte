<!-- The shield of the side in a given place. Inside another SVG, give `x`, `y`, `width` and `height`. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { armsOf, SHIELD } from './arms';

  let { place, size = 1.5, ...rest }: { place: number; size?: number } & SVGAttributes<SVGSVGElement> = $props();
  const arms = $derived(armsOf(place));
  const id = $props.id();
</script>

<svg viewBox="0 0 100 116" width="{size * 0.862}em" height="{size}em" aria-hidden="true" {...rest}>
  <clipPath {id}><path d={SHIELD} /></clipPath>
  <path d={SHIELD} fill={arms.field} />
  <path d={arms.ordinary} fill={arms.metal} clip-path="url(#{id})" />
  <path d="M50 4h46v50c0 30-22 48-46 58z" opacity="0.12" />
  <path d={SHIELD} fill="none" stroke="#1d130b" stroke-width="6" stroke-linejoin="round" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
