<!--
  A board that pans and zooms by drag, wheel, pinch, buttons and keys. It fills a positioned box. A press on anything
  inside `[data-grab]` does not pan.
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
  import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Fit from '~icons/game-icons/expand';
  import Button from './Button.svelte';

  type Point = readonly [number, number];

  interface Props {
    label: string;
    /** The whole board, in its own units. */
    bounds: Box;
    /** How far it may be dragged, if not a little beyond its bounds. */
    reach?: Box;
    /** What is shown at first, if not all of it, and the least and greatest scale to show that at. */
    start?: Box;
    startScale?: [number, number];
    /** The greatest scale, in pixels a unit. */
    closest: number;
    /**
     * Draws from the board's origin at `scale`, in layers that each take `slide` as their CSS transform. Only `slide`
     * changes during a gesture; `scale`, and `seen`, the part in sight, follow when the board comes to rest.
     */
    children: Snippet<[scale: number, slide: string, seen: Box]>;
    /** More buttons, after those that zoom. */
    tools?: Snippet;
    /** The buttons get a strip of their own beside the board, and cover none of it. */
    hasGutter?: boolean;
    /** Lies over the board without moving with it, in a box of the same size. */
    overlay?: Snippet;
    /** A click that did not end a pan. */
    ontap?: (at: [number, number], event: MouseEvent) => void;
    /** The mouse is over `target`, or has left the board. */
    onpoint?: (at: [number, number], target: Element | null) => void;
  }

  let { label, bounds, reach, start, startScale, closest, children, tools, hasGutter, overlay, ontap, onpoint }: Props =
    $props();

  const FLIGHT_MS = 280;
  const REST_MS = 140;

  let surface: HTMLDivElement;
  let [width, height] = $state([0, 0]);
  let view = $state.raw(zoomIdentity);
  let rest = $state.raw<ZoomTransform>();
  let isMoved = false;
  let resting = 0;
  let flight = 0;
  let fitted = { extent: '', width: 0, height: 0 };

  const scale = $derived(rest?.k ?? 1);
  const slide = $derived(`translate(${Math.round(view.x)}px, ${Math.round(view.y)}px) scale(${view.k / scale})`);
  const seen = $derived.by(() => {
    const [x, y] = (rest ?? zoomIdentity).invert([0, 0]);
    return { x, y, width: width / scale, height: height / scale };
  });
  const extent = $derived([bounds.x, bounds.y, bounds.width, bounds.height].join());

  const behaviour = zoom<HTMLDivElement, unknown>()
    .clickDistance(5)
    .filter(
      (event: MouseEvent) =>
        event.type === 'wheel' || (!event.button && !(event.target as Element).closest('[data-grab]')),
    )
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      view = transform;
      if (sourceEvent) takeOver();
      clearTimeout(resting);
      resting = window.setTimeout(() => (rest = view), REST_MS);
    });

  const clamp = (value: number, [least, most]: [number, number]) => Math.max(least, Math.min(most, value));
  const scaleFor = (box: Box) => Math.min(width / box.width, height / box.height);
  const middleOf = (box: Box): Point => [box.x + box.width / 2, box.y + box.height / 2];
  const middle = () => view.invert([width / 2, height / 2]);

  function centred([x, y]: Point, wanted: number): ZoomTransform {
    const k = clamp(wanted, behaviour.scaleExtent());
    const to = zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k);
    return behaviour.constrain()(to, cornersOf({ x: 0, y: 0, width, height }), behaviour.translateExtent());
  }

  function cornersOf({ x, y, width, height }: Box, margin = 0): [[number, number], [number, number]] {
    return [
      [x - width * margin, y - height * margin],
      [x + width * (1 + margin), y + height * (1 + margin)],
    ];
  }

  function takeOver() {
    isMoved = true;
    cancelAnimationFrame(flight);
  }

  function jump(to: ZoomTransform) {
    behaviour.transform(select(surface), to);
    rest = view;
  }

  function fly(to: ZoomTransform) {
    if (!rest) return;
    takeOver();
    const [from, began] = [view, performance.now()];
    const beat = () => {
      const done = prefersReducedMotion.current ? 1 : (performance.now() - began) / FLIGHT_MS;
      if (done >= 1) return jump(to);
      const mix = (a: number, b: number) => a + (b - a) * (1 - (1 - done) ** 3);
      const between = zoomIdentity.translate(mix(from.x, to.x), mix(from.y, to.y)).scale(mix(from.k, to.k));
      behaviour.transform(select(surface), between);
      flight = requestAnimationFrame(beat);
    };
    beat();
  }

  /** Fills the view with a part of the board. */
  export function show(box: Box): void {
    fly(centred(middleOf(box), scaleFor(box)));
  }

  /** Brings a point into view, unless it is already `margin` pixels inside. */
  export function reveal(at: Point, margin = 30): void {
    const [x, y] = toSurface(at);
    if (Math.min(x, y, width - x, height - y) < margin) fly(centred(at, view.k));
  }

  /** Zooms in on a point, unless the scale is already about `k` or more, and says whether it did. */
  export function closeIn(at: Point, k: number): boolean {
    const isFar = view.k < k * 0.8;
    if (isFar) fly(centred(at, k));
    return isFar;
  }

  export function toBoard(event: { clientX: number; clientY: number }): [number, number] {
    const frame = surface.getBoundingClientRect();
    return view.invert([event.clientX - frame.left, event.clientY - frame.top]);
  }

  /** In pixels from the surface's top left corner. Reactive. */
  export function toSurface([x, y]: Point): [number, number] {
    return view.apply([x, y]);
  }

  /** How far across the surface a point is, from 0 to 1. */
  export function across(at: Point): number {
    return toSurface(at)[0] / width;
  }

  const zoomBy = (factor: number) => fly(centred(middle(), view.k * factor));
  const panBy = (east: number, south: number) =>
    fly(centred(view.invert([width / 2 + east * 100, height / 2 + south * 100]), view.k));

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => panBy(-1, 0),
    ArrowRight: () => panBy(1, 0),
    ArrowUp: () => panBy(0, -1),
    ArrowDown: () => panBy(0, 1),
    '+': () => zoomBy(1.5),
    '=': () => zoomBy(1.5),
    '-': () => zoomBy(1 / 1.5),
    '0': () => show(bounds),
  };

  function onkeydown(event: KeyboardEvent) {
    const act = KEYS[event.key];
    if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  function fit() {
    const whole = scaleFor(bounds);
    behaviour.scaleExtent([Math.min(whole, closest), closest]);
    behaviour.translateExtent(reach ? cornersOf(reach) : cornersOf(bounds, 0.3));
    const before = fitted;
    // A prompt that wraps on to another line must not make the board jump.
    const isSameShape = before.width === width && Math.abs(before.height - height) <= (isMoved ? 130 : 60);
    if (before.extent === extent && isSameShape) return;
    fitted = { extent, width, height };
    const first = start ?? bounds;
    // A phone that is turned, or whose panel is raised, keeps the same place in the middle.
    if (isMoved && before.extent === extent) jump(centred(view.invert([before.width / 2, before.height / 2]), view.k));
    else jump(centred(middleOf(first), clamp(scaleFor(first), startScale ?? [0, closest])));
  }

  $effect(() => {
    select(surface).call(behaviour).on('dblclick.zoom', null);
    return () => {
      clearTimeout(resting);
      cancelAnimationFrame(flight);
    };
  });

  $effect(() => {
    if (width && height && extent) untrack(fit);
  });
</script>

<div class={['frame', { gutter: hasGutter }]}>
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
    onpointermove={(event) =>
      event.pointerType === 'mouse' && !event.buttons && onpoint?.(toBoard(event), event.target as Element)}
    onpointerleave={(event) => onpoint?.(toBoard(event), null)}
  >
    {#if rest}{@render children(scale, slide, seen)}{/if}
  </div>
  {@render overlay?.()}
  <div class="zoom">
    <Button small aria-label="Zoom in" onclick={() => zoomBy(1.5)}>+</Button>
    <Button small aria-label="Zoom out" onclick={() => zoomBy(1 / 1.5)}>−</Button>
    <Button small icon={Fit} label="Show the whole board" onclick={() => show(bounds)} />
    {@render tools?.()}
  </div>
</div>

<style>
  .frame,
  .surface {
    position: absolute;
    inset: 0;
  }
  .surface {
    overflow: clip;
    touch-action: none;
    cursor: grab;
    outline-offset: -2px;
    -webkit-user-select: none;
    user-select: none;
  }
  .zoom {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
    display: grid;
    gap: 0.25rem;
  }
  .gutter {
    right: 2.5rem;
  }
  .gutter .zoom {
    right: auto;
    left: 100%;
    justify-content: center;
    width: 2.5rem;
  }
</style>
