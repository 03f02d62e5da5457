<!--
@component Pans and zooms the map. While it moves, everything is one picture under one transform. When it comes to
rest, the sheet is painted sharp and the pieces are laid out afresh.
-->
<script lang="ts">
  import { select } from 'd3-selection';
  import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
  import { type Snippet, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { CampaignAtlas } from '../../api/types';
  import { type Box, boxOf, type Point } from './geometry';
  import { sheetOf, type Tints } from './sheet';

  interface Props {
    atlas: CampaignAtlas;
    tints: Tints;
    /** What is shown first. */
    home: Box;
    /** Drawn in screen pixels from the map's corner, at the zoom given. */
    children: Snippet<[zoom: number]>;
    onpoint: (target: Element | null, at: Point) => void;
    onpick: (target: Element, at: Point) => void;
  }
  let { atlas, tints, home, children, onpoint, onpick }: Props = $props();

  const MARGIN = 120;
  /** A phone starts no farther out than this, where the names still show. */
  const LEGIBLE = 0.24;
  const sheet = $derived(sheetOf(atlas));
  const realm = $derived(boxOf(atlas.areas.flatMap((area) => area.outline)));
  const tintsKey = $derived(JSON.stringify(tints));
  const behaviour = zoom<HTMLElement, unknown>().clickDistance(5);

  let frame = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let view = $state.raw(zoomIdentity);
  let rest = $state.raw<ZoomTransform>();
  let resting: ReturnType<typeof setTimeout> | undefined;
  let flight = 0;
  let sizeBefore: Point = [0, 0];

  const restZoom = $derived(rest?.k);
  const seen = $derived.by((): Box | undefined => {
    if (!rest) return undefined;
    const [left, top] = rest.invert([-MARGIN, -MARGIN]);
    const [right, bottom] = rest.invert([width + MARGIN, height + MARGIN]);
    return { left, top, right, bottom };
  });

  function zoomToFit({ left, top, right, bottom }: Box): number {
    return Math.min(width / (right - left), height / (bottom - top));
  }

  function centred([x, y]: Point, k: number): ZoomTransform {
    const wanted = zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k);
    const screen: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    return behaviour.constrain()(wanted, screen, behaviour.translateExtent());
  }

  function fitted(box: Box, least = behaviour.scaleExtent()[0]): ZoomTransform {
    const k = Math.min(Math.max(zoomToFit(box) * 0.94, least), 0.85);
    return centred([(box.left + box.right) / 2, (box.top + box.bottom) / 2], k);
  }

  function jump(to: ZoomTransform): void {
    if (frame) behaviour.transform(select(frame), to);
  }

  function fly(to: ZoomTransform): void {
    cancelAnimationFrame(flight);
    const [from, start] = [view, performance.now()];
    const beat = () => {
      const done = prefersReducedMotion.current ? 1 : Math.min((performance.now() - start) / 280, 1);
      const mix = (a: number, b: number) => a + (b - a) * (1 - (1 - done) ** 3);
      jump(zoomIdentity.translate(mix(from.x, to.x), mix(from.y, to.y)).scale(mix(from.k, to.k)));
      if (done < 1) flight = requestAnimationFrame(beat);
      else rest = view;
    };
    beat();
  }

  export function zoomBy(factor: number): void {
    const [least, most] = behaviour.scaleExtent();
    fly(centred(view.invert([width / 2, height / 2]), Math.min(Math.max(view.k * factor, least), most)));
  }

  export function show(box: Box = realm): void {
    fly(fitted(box));
  }

  /** How far across the screen a point is, from 0 to 1. */
  export function across(at: Point): number {
    return view.applyX(at[0]) / width;
  }

  /** Moves only if the point is out of sight or near the edge. */
  export function reveal(at: Point): void {
    const [x, y] = view.apply([at[0], at[1]]);
    if (rest && Math.min(x, y, width - x, height - y) < 140) fly(centred(at, view.k));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = (east: number, south: number) => () => {
      fly(centred(view.invert([width / 2 + east * 140, height / 2 + south * 140]), view.k));
    };
    const keys: Record<string, () => void> = {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      '+': () => zoomBy(1.5),
      '=': () => zoomBy(1.5),
      '-': () => zoomBy(1 / 1.5),
      '0': () => show(),
    };
    const act = keys[event.key];
    if (act) event.preventDefault();
    act?.();
  }

  function handle(node: HTMLElement): () => void {
    const where = (event: MouseEvent): Point => {
      const { left, top } = node.getBoundingClientRect();
      return view.invert([event.clientX - left, event.clientY - top]);
    };
    behaviour.on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      view = transform;
      clearTimeout(resting);
      resting = setTimeout(() => (rest = view), 140);
    });
    const listeners = select(node)
      .call(behaviour)
      .on('keydown.map', onkeydown)
      .on('click.map', (event: MouseEvent) => onpick(event.target as Element, where(event)))
      .on('pointerleave.map', (event: PointerEvent) => onpoint(null, where(event)))
      .on('pointermove.map', (event: PointerEvent) => {
        if (event.pointerType === 'mouse' && !event.buttons) onpoint(event.target as Element, where(event));
      });
    return () => {
      listeners.on('.zoom .map', null);
      clearTimeout(resting);
      cancelAnimationFrame(flight);
    };
  }

  $effect(() => {
    if (!frame || !width || !height) return;
    const slack = 260;
    behaviour.scaleExtent([Math.min(zoomToFit(realm) * 0.9, 1), 2]).translateExtent([
      [Math.max(realm.left - slack * 5, 0), Math.max(realm.top - slack * 2, 0)],
      [
        Math.min(realm.right + slack * 5, atlas.drawing.width),
        Math.min(realm.bottom + slack * 2, atlas.drawing.height),
      ],
    ]);
    untrack(() => {
      const [wide, tall] = sizeBefore;
      sizeBefore = [width, height];
      // A phone that is turned keeps the same place in the middle.
      if (rest && width === wide) return;
      jump(rest ? centred(view.invert([wide / 2, tall / 2]), view.k) : fitted(home, width < 600 ? LEGIBLE : undefined));
      rest = view;
    });
  });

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
    if (!seen || !restZoom) return;
    const density = Math.min(devicePixelRatio, 2);
    [canvas.width, canvas.height] = [(width + 2 * MARGIN) * density, (height + 2 * MARGIN) * density];
    sheet.paint(canvas, seen, restZoom, JSON.parse(tintsKey) as Tints);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="frame"
  role="group"
  aria-label="The map. The arrow keys move it, and plus and minus zoom."
  tabindex="0"
  bind:this={frame}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach handle}
>
  {#if restZoom && seen}
    <div
      class="stage"
      style:transform="translate({Math.round(view.x)}px, {Math.round(view.y)}px) scale({view.k / restZoom})"
    >
      <canvas
        style:width="{atlas.drawing.width * restZoom}px"
        style:height="{atlas.drawing.height * restZoom}px"
        {@attach backdrop}
      ></canvas>
      <canvas
        style:left="{Math.round(seen.left * restZoom)}px"
        style:top="{Math.round(seen.top * restZoom)}px"
        style:width="{width + 2 * MARGIN}px"
        style:height="{height + 2 * MARGIN}px"
        {@attach sharp}
      ></canvas>
      {@render children(restZoom)}
    </div>
  {/if}
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    background: #d3c299;
    cursor: grab;
    touch-action: none;
    user-select: none;
    outline-offset: -3px;
  }

  .frame::after {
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
