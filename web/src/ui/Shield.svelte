<!-- A shield: of given `arms`, or of the side in a `place`. Inside another SVG, give `x`, `y`, `width` and `height`. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { armsOf, SHIELD, type Arms } from './arms';

  interface Props extends SVGAttributes<SVGSVGElement> {
    place?: number;
    arms?: Arms;
    /** Its height, in em. */
    size?: number;
  }

  let { place = 0, arms, size = 1.5, ...rest }: Props = $props();
  const { field, paints } = $derived(arms ?? armsOf(place));
  const id = $props.id();
</script>

<svg viewBox="0 0 100 116" width="{size * 0.862}em" height="{size}em" aria-hidden="true" {...rest}>
  <clipPath {id}><path d={SHIELD} /></clipPath>
  <path d={SHIELD} fill={field} />
  <g clip-path="url(#{id})" stroke-linecap="round" stroke-linejoin="round">
    {#each paints as { path, colour, width, transform }, index (index)}
      <path d={path} {transform} fill={width ? 'none' : colour} stroke={width ? colour : 'none'} stroke-width={width} />
    {/each}
  </g>
  <path d="M50 3H97V52C97 82 76 102 50 113Z" opacity="0.1" />
  <path d={SHIELD} fill="none" stroke="#1d130b" stroke-width="5" stroke-linejoin="round" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
