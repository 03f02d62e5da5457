<script lang="ts">
  import { bearing, distance, type Lens, type Point } from '../geometry';

  interface Props {
    from: Point;
    to: Point;
    lens: Lens;
    k: number;
    colour: string;
    /** In pixels. */
    weight?: number;
    isDotted?: boolean;
  }

  let { from, to, lens, k, colour, weight = 2.5, isDotted }: Props = $props();
  const length = $derived(distance(from, to) * k);
  const head = $derived(5 + weight * 2);
</script>

{#if length > head}
  <g transform="{lens.place({ at: from, facing: bearing(from, to) })} scale({1 / k})">
    <path
      d="M0 0V{head - length}"
      stroke={colour}
      stroke-width={weight}
      stroke-dasharray={isDotted ? '3 4' : undefined}
    />
    <path d="M0 {-length}l{head / 2} {head}h{-head}z" fill={colour} />
  </g>
{/if}
