<!-- @component The painted map, with whatever lies on it drawn in pixels from its corner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CampaignAtlas } from '../../api/types';
  import type { Box } from '../../ui/PanZoom.svelte';
  import { sheetOf, type Tints } from './sheet';

  interface Props {
    atlas: CampaignAtlas;
    tints: Tints;
    zoom: number;
    slide: string;
    seen: Box;
    children: Snippet;
  }
  let { atlas, tints, zoom, slide, seen, children }: Props = $props();

  /** So many pixels beyond what is seen are painted sharp too. */
  const MARGIN = 120;
  const sheet = $derived(sheetOf(atlas));
  const tintsKey = $derived(JSON.stringify(tints));
  const painted = $derived({
    left: seen.x - MARGIN / zoom,
    top: seen.y - MARGIN / zoom,
    right: seen.x + seen.width + MARGIN / zoom,
    bottom: seen.y + seen.height + MARGIN / zoom,
  });
  const width = $derived(Math.round(seen.width * zoom) + 2 * MARGIN);
  const height = $derived(Math.round(seen.height * zoom) + 2 * MARGIN);

  /** The whole sheet, coarsely, for the moments in which a drag outruns the sharp part. */
  function backdrop(canvas: HTMLCanvasElement): () => void {
    const colours = JSON.parse(tintsKey) as Tints;
    const { width: right, height: bottom } = atlas.drawing;
    const later = setTimeout(() => {
      [canvas.width, canvas.height] = [1500, (1500 * bottom) / right];
      sheet.paint(canvas, { left: 0, top: 0, right, bottom }, 1500 / right, colours);
    }, 1200);
    return () => clearTimeout(later);
  }

  function sharp(canvas: HTMLCanvasElement): void {
    const density = Math.min(devicePixelRatio, 2);
    [canvas.width, canvas.height] = [width * density, height * density];
    sheet.paint(canvas, painted, zoom, JSON.parse(tintsKey) as Tints);
  }
</script>

<div class="paper">
  <div class="stage" style:transform={slide}>
    <canvas
      style:width="{atlas.drawing.width * zoom}px"
      style:height="{atlas.drawing.height * zoom}px"
      {@attach backdrop}
    ></canvas>
    <canvas
      style:left="{Math.round(painted.left * zoom)}px"
      style:top="{Math.round(painted.top * zoom)}px"
      style:width="{width}px"
      style:height="{height}px"
      {@attach sharp}
    ></canvas>
    {@render children()}
  </div>
</div>

<style>
  .paper {
    position: absolute;
    inset: 0;
    background: #d3c299;
  }

  .paper::after {
    content: '';
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 46px rgb(70 44 14 / 0.3);
    pointer-events: none;
  }

  .stage,
  canvas {
    position: absolute;
    left: 0;
    top: 0;
    max-width: none;
  }

  .stage {
    transform-origin: 0 0;
    will-change: transform;
  }
</style>
