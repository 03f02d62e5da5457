<!-- @component The campaign's board: the map, what lies on it, and the card of the place that is pointed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Compass from '~icons/game-icons/compass';
  import Button from '../../ui/Button.svelte';
  import PanZoom from '../../ui/PanZoom.svelte';
  import { useDesk } from '../desk.svelte';
  import { happening } from '../news';
  import { type Place, samePlace } from '../realm';
  import { arrange } from './arrange';
  import Engraving from './Engraving.svelte';
  import { boxOf, encloses, type Point } from './geometry';
  import Herald from './Herald.svelte';
  import Key from './Key.svelte';
  import Lights from './Lights.svelte';
  import Paper from './Paper.svelte';
  import Pieces from './Pieces.svelte';
  import PlaceCard from './PlaceCard.svelte';
  import Route from './Route.svelte';
  import type { Tints } from './sheet';

  const desk = useDesk();
  const { realm } = $derived(desk);
  const atlas = untrack(() => realm.atlas);
  let viewport = $state<PanZoom>();
  let isKeyOpen = $state(false);
  /** Names are measured, so they wait for their faces. */
  let hasFaces = $state(false);
  void Promise.all(
    ['1em Cinzel', '700 1em "EB Garamond"', 'italic 1em "EB Garamond"'].map((face) => document.fonts.load(face)),
  )
    .catch(() => undefined)
    .then(() => (hasFaces = true));

  const tints = $derived.by(() => {
    const found: Tints = {};
    for (const { id } of realm.scene.houses) {
      for (const area of new Set(realm.fiefs(id).map((fief) => fief.area)))
        (found[area] ??= []).push(realm.arms(id).colour);
    }
    return found;
  });

  /** The viewer's own lands with their neighbours, or for an onlooker the whole map. */
  const home = untrack(() => {
    const own = [...realm.fiefs(realm.own?.id), ...realm.ownArmies].map(({ area }) => area);
    const near = atlas.borders.flatMap(({ between }) => (between.some((area) => own.includes(area)) ? between : []));
    const isSmall = atlas.areas.length <= 20 && innerWidth > 800;
    const shown = atlas.areas.filter(({ id }) => isSmall || !own.length || near.includes(id));
    return around(shown, 0.03);
  });
  const bounds = around(atlas.areas, 0.04);
  const reach = { x: 0, y: 0, width: atlas.drawing.width, height: atlas.drawing.height };
  /** A phone starts no farther out than where the names still show. */
  const startScale: [number, number] = [innerWidth < 600 ? 0.24 : 0, 0.85];
  /** A place this many pixels from the edge is brought to the middle. */
  const EDGE = 140;

  function around(areas: typeof atlas.areas, margin: number) {
    const { left, top, right, bottom } = boxOf(areas.flatMap((area) => area.outline));
    const [across, down] = [(right - left) * margin, (bottom - top) * margin];
    return { x: left - across, y: top - down, width: right - left + 2 * across, height: bottom - top + 2 * down };
  }

  const place = $derived([desk.picked, desk.pointed].find((it) => it && realm.locate(it)));
  const where = $derived(place && realm.locate(place));
  const planned = desk.watch(() => {
    if (!place || !where || !desk.army || desk.army.abroad || !desk.isLive) return undefined;
    const isPost = place.kind === 'opportunity' && realm.opportunity(place.id)?.kind === 'post';
    const isHere = where.area === desk.army.area && (place.kind === 'area' || place.kind === 'army');
    const goal = place.kind === 'army' ? `area ${where.area}` : `${place.kind} ${place.id}`;
    return isPost || isHere ? undefined : { type: 'plan', army: desk.army.id, goal };
  });
  const plan = $derived(planned.isFresh ? planned.answer?.plan : undefined);
  const destinations = $derived(desk.marches.map(([area]) => area).join(' '));

  /** The card keeps to the side of the map that the place is not on. */
  let isOnRight = $state(true);
  $effect(() => {
    const at = where?.at;
    if (at) untrack(() => (isOnRight = (viewport?.across(at) ?? 0) < (isOnRight ? 0.6 : 0.4)));
  });

  function placeAt(target: Element | null, at: Point): Place | undefined {
    if (!target) return undefined;
    const { kind, id } = target.closest<HTMLElement>('[data-kind]')?.dataset ?? {};
    if (kind && id) return { kind: kind as Place['kind'], id };
    const area = atlas.areas.find(({ outline }) => encloses(outline, at));
    return area && { kind: 'area', id: area.id };
  }

  function pick(target: Element, at: Point) {
    const found = placeAt(target, at);
    desk.pick(samePlace(found, desk.picked) ? undefined : found);
  }

  desk.reveal = (it) => {
    const at = realm.locate(it)?.at;
    if (at) viewport?.reveal(at, EDGE);
  };

  // The map follows the army whose turn it is to be given orders.
  const followed = $derived(desk.asked === 'order' && desk.army ? `${desk.army.id} ${desk.army.area}` : '');
  $effect(() => {
    if (followed) untrack(() => desk.army && !desk.picked && desk.reveal({ kind: 'army', id: desk.army.id }));
  });

  // A replay follows whatever army has just done something.
  $effect(() => {
    const { isReplay, event: entry } = desk.game.playback;
    const event = isReplay && entry && happening(entry);
    const army = event && 'army' in event && `${realm.scene.houses[event.army.house]?.id}-${event.army.number}`;
    if (army) untrack(() => desk.reveal({ kind: 'army', id: army }));
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && desk.pick(undefined)} />

<PanZoom
  bind:this={viewport}
  label="The map. The arrow keys move it, and plus and minus zoom."
  {bounds}
  {reach}
  start={home}
  {startScale}
  closest={2}
  onpoint={(at, target) => desk.point(placeAt(target, at))}
  ontap={(at, event) => pick(event.target as Element, at)}
>
  {#snippet children(zoom, slide, seen)}
    {const arrangement = $derived(arrange(realm, zoom, destinations.split(' ').filter(Boolean), hasFaces))}
    <Paper {atlas} {tints} {zoom} {slide} {seen}>
      <Lights {arrangement} {zoom} />
      <Engraving {realm} {arrangement} {zoom} />
      {#if plan?.route.length && where}<Route
          {realm}
          {plan}
          goal={where.at}
          isArea={place?.kind === 'area'}
          {arrangement}
          {zoom}
        />{/if}
      <Pieces {arrangement} {zoom} onfocus={(at) => viewport?.reveal(at, EDGE)} />
    </Paper>
  {/snippet}
  {#snippet tools()}
    <Button small icon={Compass} label="Index and key" onclick={() => (isKeyOpen = true)} />
  {/snippet}
</PanZoom>

<Herald />
{#if place}
  <div class={['card', { right: isOnRight }]}>
    <PlaceCard {place} isPicked={place === desk.picked} {plan} fault={planned.isFresh ? planned.fault : undefined} />
  </div>
{/if}
{#if isKeyOpen}<Key onclose={() => (isKeyOpen = false)} />{/if}

<style>
  .card {
    position: absolute;
    inset: 0.6rem auto 0.6rem 0.6rem;
    z-index: 2;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    width: 21.5rem;
    pointer-events: none;
  }
  .right {
    inset: 9.4rem 0.6rem 0.6rem auto;
  }
  /* On a phone the card lies over the side panel, so that the map stays in sight. */
  @media (max-width: 800px) and (orientation: portrait) {
    .card {
      position: fixed;
      inset: 61dvh 0 0;
      z-index: 5;
      width: auto;
    }
    .card > :global(section) {
      flex: 1;
    }
    .card:not(:has(:global(.picked))) {
      display: none;
    }
  }
</style>
