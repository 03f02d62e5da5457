<!--
  Draws a battle's scene, and knows nothing of play. The snippets draw in the table's inches through the `Lens` that they
  are given, with the scale in pixels an inch: `below` the troops, `above` them, and `over` all in a layer of its own,
  for what moves under the pointer. It fills a positioned box.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { BattleScene } from '../../api/types';
  import { armsOf, type Arms } from '../../ui/arms';
  import PanZoom from '../../ui/PanZoom.svelte';
  import { boxOf, Lens, type Point } from '../geometry';
  import Field from './Field.svelte';
  import Layer from './Layer.svelte';
  import LeaderPiece from './LeaderPiece.svelte';
  import type { Look } from './look';
  import ReservePiece from './ReservePiece.svelte';
  import TouchMargin from './TouchMargin.svelte';
  import UnitPiece from './UnitPiece.svelte';
  import UnitTag from './UnitTag.svelte';

  type Marks = Snippet<[Lens, number]>;

  interface Props {
    scene: Pick<BattleScene, 'table' | 'ground' | 'units' | 'leaders' | 'sides'> &
      Partial<Pick<BattleScene, 'aim' | 'phase' | 'reserves'>>;
    /** In the order of the scene's sides. */
    arms?: Arms[];
    /** Seen from the far side. */
    isTurned?: boolean;
    /** The points to have in sight at first, if not the whole table. */
    start?: Point[];
    look?: (id: string) => Look;
    below?: Marks;
    above?: Marks;
    over?: Marks;
    /** More buttons beside the table. */
    tools?: Snippet;
    /** Lie over the table, placed in pixels. */
    cards?: Snippet<[toSurface: (point: Point) => Point]>;
    /** `id` is the unit or leader that was touched, if any. */
    onpress?: (id: string | undefined, event: PointerEvent) => void;
    onpick?: (id: string | undefined, at: Point | undefined, event: MouseEvent | KeyboardEvent) => void;
    onhover?: (id: string | undefined) => void;
  }

  let {
    scene,
    arms = [],
    isTurned = false,
    start,
    look = () => ({}),
    below,
    above,
    over,
    tools,
    cards,
    onpress,
    onpick,
    onhover,
  }: Props = $props();
  let board = $state() as PanZoom;

  const width = $derived(scene.table.width);
  const depth = $derived(scene.table.depth);
  const lens = $derived(new Lens(width, depth, isTurned));
  const bounds = $derived({ x: -1.3, y: -1.3, width: width + 2.6, height: depth + 2.6 });
  // Every reply brings a new copy of the ground, which is slow to draw and seldom differs.
  const landscape = $derived(JSON.stringify([scene.ground, scene.aim]));
  const field = $derived(landscape ? untrack(() => ({ ground: scene.ground, aim: scene.aim })) : { ground: [] });

  const placeOf = (side: string) =>
    Math.max(
      0,
      scene.sides.findIndex(({ id }) => id === side),
    );
  const armsFor = (side: string) => arms[placeOf(side)] ?? armsOf(placeOf(side));
  const pieceAt = (event: Event) => (event.target as Element).closest<SVGElement>('[data-piece]')?.dataset.piece;

  /** A tap goes through whatever can only be dragged. */
  function pieceTapped(event: MouseEvent): string | undefined {
    const isSolid = (element: Element) => !element.closest('[data-drag-only]');
    if (isSolid(event.target as Element)) return pieceAt(event);
    const below = document.elementsFromPoint(event.clientX, event.clientY).find(isSolid);
    return below?.closest<SVGElement>('[data-piece]')?.dataset.piece ?? pieceAt(event);
  }

  export const toTable = (event: { clientX: number; clientY: number }): Point => lens.at(board.toBoard(event));
  export const toSurface = (point: Point): Point => board.toSurface(lens.at(point));
  /** On a small screen, comes near enough to a point for a finger to work there. */
  export const closeIn = (point: Point): boolean => board.closeIn(lens.at(point), 12);
  export const show = (points: Point[]): void => board.show(boxOf(points.map(lens.at), 3.5));
  export const reveal = (point: Point): void => board.reveal(lens.at(point));

  function onkeydown(event: KeyboardEvent) {
    const id = pieceAt(event);
    if (!id || event.defaultPrevented || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    onpick?.(id, undefined, event);
  }

  function onfocusin(event: FocusEvent) {
    const id = pieceAt(event);
    const at = scene.units.find((unit) => unit.id === id)?.centre ?? scene.leaders.find((it) => it.id === id)?.at;
    if (at && (event.target as Element).matches(':focus-visible')) reveal(at);
  }
</script>

<div
  role="presentation"
  {onkeydown}
  {onfocusin}
  onpointerdown={(event) =>
    !event.button && (event.target as Element).closest('[role=application]') && onpress?.(pieceAt(event), event)}
  onpointerover={(event) => event.pointerType === 'mouse' && onhover?.(pieceAt(event))}
  onpointerleave={() => onhover?.(undefined)}
>
  <PanZoom
    bind:this={board}
    label="The battle table"
    {bounds}
    start={start?.length ? boxOf(start.map(lens.at), 3.5) : undefined}
    closest={150}
    hasGutter
    {tools}
    ontap={(at, event) => onpick?.(pieceTapped(event), lens.at(at), event)}
  >
    {#snippet overlay()}{#if board}{@render cards?.(toSurface)}{/if}{/snippet}
    {#snippet children(k, slide)}
      <Layer {k} {slide} isInert><Field {...field} {lens} {k} /></Layer>
      <Layer {k} {slide}>
        {#if scene.phase === 'deployment'}
          {#each scene.sides as { id, zone } (id)}
            {#if zone}
              <polygon
                points={lens.points(zone)}
                fill={armsFor(id).deep}
                fill-opacity="0.13"
                stroke={armsFor(id).deep}
                stroke-width={2 / k}
                stroke-dasharray="{8 / k} {5 / k}"
              />
            {/if}
          {/each}
        {/if}
        {#each scene.reserves ?? [] as reserve, place (place)}
          <ReservePiece {reserve} colour={armsFor(reserve.side).deep} {lens} {k} />
        {/each}
        {@render below?.(lens, k)}
        {#each scene.units as unit (unit.id)}<TouchMargin {unit} {lens} {k} look={look(unit.id)} />{/each}
        {#each scene.units as unit (unit.id)}
          <UnitPiece
            {unit}
            side={scene.sides[placeOf(unit.side)]?.name ?? ''}
            colour={armsFor(unit.side).deep}
            {lens}
            {k}
            look={look(unit.id)}
          />
        {/each}
        {#each scene.units as unit (unit.id)}
          <UnitTag
            {unit}
            others={scene.units}
            colour={armsFor(unit.side).deep}
            isRound={placeOf(unit.side) === 1}
            {lens}
            {k}
            look={look(unit.id)}
          />
        {/each}
        {#each scene.leaders as leader (leader.id)}
          {#if leader.at}
            <LeaderPiece
              {leader}
              at={leader.at}
              units={scene.units}
              arms={armsFor(leader.side)}
              {lens}
              {k}
              look={look(leader.id)}
            />
          {/if}
        {/each}
        {@render above?.(lens, k)}
      </Layer>
      <Layer {k} {slide} isInert>{@render over?.(lens, k)}</Layer>
    {/snippet}
  </PanZoom>
</div>
