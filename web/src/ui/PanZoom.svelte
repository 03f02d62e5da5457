<!--
  A board that pans and zooms by drag, wheel, pinch, buttons and keys. The snippets draw SVG in the board's own units
  and are given the scale in pixels a unit. `under` and `over` are layers of their own, so that what moves in one does
  not repaint the others. A press on anything inside `[data-grab]` does not pan.
-->
<script lang="ts" module>
  export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
  }
</script>

<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import Fit from '~icons/game-icons/expand';
  import Button from './Button.svelte';

  interface Props {
    bounds: Box;
    label: string;
    /** What is shown at first, if not all of it. */
    start?: Box;
    /** The greatest scale, as a multiple of the one that fits the whole board. */
    closest?: number;
    under?: Snippet<[number]>;
    children: Snippet<[number]>;
    over?: Snippet<[number]>;
    /** A click that did not end a pan, in the board's units. */
    ontap?: (at: [number, number], event: MouseEvent) => void;
  }

  let { bounds, label, start, closest = 10, under, children, over, ontap }: Props = $props();

  let surface: HTMLDivElement;
  let [width, height] = $state([0, 0]);
  /** The layers are drawn for `drawn`. They are slid to match `view`, and for a moment in a zoom, stretched. */
  let view = $state.raw(zoomIdentity);
  let drawn = $state.raw(zoomIdentity);
  let isMovedByHand = false;
  let settling = 0;
  let fitted = { extent: '', width: 0, height: 0 };

  const stretch = $derived(view.k / drawn.k);
  const slide = $derived(
    `translate(${view.x - drawn.x * stretch}px, ${view.y - drawn.y * stretch}px) scale(${stretch})`,
  );
  const extent = $derived([bounds.x, bounds.y, bounds.width, bounds.height].join());

  const behaviour = zoom<HTMLDivElement, unknown>()
    .clickDistance(5)
    .filter(
      (event: MouseEvent) =>
        event.type === 'wheel' || (!event.button && !(event.target as Element).closest('[data-grab]')),
    )
    .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
      view = event.transform;
      isMovedByHand ||= !!event.sourceEvent;
      if (view.k === drawn.k) return;
      if (event.sourceEvent) settling ||= window.setTimeout(() => ([drawn, settling] = [view, 0]), 120);
      else drawn = view;
    });

  const scaleFor = (box: Box) => Math.min(width / box.width, height / box.height);

  /** Fills the view with a part of the board. */
  export function show(box: Box): void {
    const k = Math.max(scaleFor(bounds), Math.min(scaleFor(box), scaleFor(bounds) * closest));
    const to = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(k)
      .translate(-box.x - box.width / 2, -box.y - box.height / 2);
    if (k > 0) behaviour.transform(select(surface), to);
  }

  /** Brings a point into view, if it is not well inside already. */
  export function reveal(at: [number, number]): void {
    const [x, y] = view.apply(at);
    if (x < 30 || y < 30 || x > width - 30 || y > height - 30) behaviour.translateTo(select(surface), ...at);
  }

  /** Zooms in on a point, unless the scale is already at least `k`. */
  export function closeIn(at: [number, number], k: number): void {
    if (view.k < k * 0.8)
      show({ x: at[0] - width / k / 2, y: at[1] - height / k / 2, width: width / k, height: height / k });
  }

  export function toBoard(event: { clientX: number; clientY: number }): [number, number] {
    const frame = surface.getBoundingClientRect();
    return view.invert([event.clientX - frame.left, event.clientY - frame.top]);
  }

  /** In pixels from the surface's top left corner. Reactive. */
  export function toSurface(at: [number, number]): [number, number] {
    return view.apply(at);
  }

  function zoomBy(factor: number) {
    isMovedByHand = true;
    behaviour.scaleBy(select(surface), factor);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (pan) behaviour.translateBy(select(surface), ...(pan.map((way) => (way * 60) / view.k) as [number, number]));
    else if (event.key === '+' || event.key === '=') zoomBy(1.4);
    else if (event.key === '-') zoomBy(1 / 1.4);
    else if (event.key === '0') show(bounds);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    select(surface).call(behaviour).on('dblclick.zoom', null);
    return () => clearTimeout(settling);
  });

  $effect(() => {
    if (!width || !height || !extent) return;
    untrack(() => {
      const { x, y, width: across, height: down } = bounds;
      behaviour.scaleExtent([scaleFor(bounds), scaleFor(bounds) * closest]);
      behaviour.translateExtent([
        [x - across * 0.3, y - down * 0.3],
        [x + across * 1.3, y + down * 1.3],
      ]);
      // A prompt that wraps on to another line must not make the board jump.
      const isReshaped = fitted.extent !== extent || fitted.width !== width || Math.abs(fitted.height - height) > 60;
      if (isMovedByHand || !isReshaped) return;
      fitted = { extent, width, height };
      show(start ?? bounds);
    });
  });
</script>

{#snippet layer(content: Snippet<[number]>, isInert: boolean)}
  <svg
    class={{ inert: isInert }}
    style:transform={slide}
    role={isInert ? undefined : 'none'}
    aria-hidden={isInert || undefined}
  >
    <g transform={drawn.toString()}>{@render content(drawn.k)}</g>
  </svg>
{/snippet}

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="surface"
    role="application"
    aria-label={label}
    tabindex="0"
    bind:this={surface}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onkeydown}
    onclick={(event) => ontap?.(toBoard(event), event)}
  >
    {#if width}
      {#if under}{@render layer(under, true)}{/if}
      {@render layer(children, false)}
      {#if over}{@render layer(over, true)}{/if}
    {/if}
  </div>
  <div class="zoom">
    <Button small aria-label="Zoom in" onclick={() => zoomBy(1.5)}>+</Button>
    <Button small aria-label="Zoom out" onclick={() => zoomBy(1 / 1.5)}>−</Button>
    <Button small icon={Fit} label="Show the whole board" onclick={() => show(bounds)} />
  </div>
</div>

<style>
  .frame,
  .surface,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .surface {
    overflow: clip;
    touch-action: none;
    cursor: grab;
    outline-offset: -2px;
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    overflow: visible;
    transform-origin: 0 0;
    will-change: transform;
  }
  .inert {
    pointer-events: none;
  }
  .zoom {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
    display: grid;
    gap: 0.25rem;
  }
</style>
