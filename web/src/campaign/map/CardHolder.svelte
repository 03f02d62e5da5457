<!-- @component Holds a place's card in the corner of the map where it covers least of the way there. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type PanZoom from '../../ui/PanZoom.svelte';
  import { type Corner, covered, freestCorner } from './cover';
  import { frame, type Size } from './framing';
  import type { Point } from './geometry';

  interface Props {
    viewport: PanZoom;
    board: Size;
    /** In the map's units, ending at the place. */
    route: Point[];
    /** A card that is only pointed at must not move the map from under the pointer. */
    isPicked: boolean;
    children: Snippet;
  }
  let { viewport, board, route, isPicked, children }: Props = $props();
  const isPhone = new MediaQuery('(max-width: 800px) and (orientation: portrait)');
  const card = $state({ width: 0, height: 0 });
  let corner = $state<Corner>('bottom right');
  const way = $derived(JSON.stringify(route));
  /** Around a route that is brought into the clear, in pixels. */
  const MARGIN = 70;

  $effect(() => {
    const [points, size, mayMove] = [JSON.parse(way) as Point[], { ...card }, isPicked];
    if (!size.height || isPhone.current) return;
    untrack(() => {
      const seen = points.map((point) => viewport.toSurface(point));
      corner = freestCorner(corner, seen, size, board);
      if (!mayMove || !covered(corner, seen, size, board)) return;
      corner = 'bottom left';
      const room = {
        left: size.width + MARGIN,
        top: MARGIN,
        right: board.width - MARGIN,
        bottom: board.height - MARGIN,
      };
      frame(viewport, points, room, board);
    });
  });
</script>

<div class={['holder', corner, { picked: isPicked }]}>
  <div class="card" bind:offsetWidth={card.width} bind:offsetHeight={card.height}>{@render children()}</div>
</div>

<style>
  .holder {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    padding: 0.6rem;
    pointer-events: none;
  }
  .top {
    align-items: start;
  }
  .bottom {
    align-items: end;
  }
  .right {
    justify-content: end;
  }
  .top.right {
    padding-right: 3rem;
  }
  .bottom.right {
    padding-top: 9.4rem;
  }
  .card {
    display: flex;
    flex-direction: column;
    width: 21.5rem;
    max-height: 100%;
  }
  /* On a phone the card lies over the side panel, so that the map stays in sight. */
  @media (max-width: 800px) and (orientation: portrait) {
    .holder:not(.picked) {
      display: none;
    }
    .card {
      position: fixed;
      inset: 61dvh 0 0;
      width: auto;
    }
    .holder {
      z-index: 5;
    }
    .card > :global(section) {
      flex: 1;
    }
  }
</style>
