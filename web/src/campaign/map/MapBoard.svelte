<!-- @component The campaign's board: the map, what lies on it, and the card of the place that is pointed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Compass from '~icons/game-icons/compass';
  import Annals from '~icons/game-icons/book-cover';
  import Button from '../../ui/Button.svelte';
  import PanZoom from '../../ui/PanZoom.svelte';
  import Chronicle from '../chronicle/Chronicle.svelte';
  import YearsEnd from '../chronicle/YearsEnd.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { watch } from '../state/queries.svelte';
  import { happening } from '../news';
  import { type Place, samePlace } from '../realm';
  import { arrange } from './arrange';
  import CardHolder from './CardHolder.svelte';
  import Engraving from './Engraving.svelte';
  import { frame } from './framing';
  import { boxOf, encloses, type Point } from './geometry';
  import Herald from './Herald.svelte';
  import Key from './Key.svelte';
  import Lights from './Lights.svelte';
  import Objectives from './Objectives.svelte';
  import Paper from './Paper.svelte';
  import Pieces from './Pieces.svelte';
  import PlaceCard from './PlaceCard.svelte';
  import ReviewMarks, { placesOf } from './ReviewMarks.svelte';
  import Route from './Route.svelte';
  import type { Tints } from './sheet';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const atlas = untrack(() => realm.atlas);
  let viewport = $state<PanZoom>();
  let isKeyOpen = $state(false);
  let isChronicleOpen = $state(false);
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

  const place = $derived([campaign.selection.picked, campaign.selection.pointed].find((it) => it && realm.locate(it)));
  const where = $derived(place && realm.locate(place));
  const planned = watch(() => {
    if (campaign.selection.card) return undefined;
    if (!place || !where || !campaign.selection.army || campaign.selection.army.abroad || !campaign.isLive)
      return undefined;
    const isPost = place.kind === 'opportunity' && realm.opportunity(place.id)?.kind === 'post';
    const isHere = where.area === campaign.selection.army.area && (place.kind === 'area' || place.kind === 'army');
    const goal = place.kind === 'army' ? `area ${where.area}` : `${place.kind} ${place.id}`;
    return isPost || isHere ? undefined : { type: 'plan', army: campaign.selection.army.id, goal };
  });
  const plan = $derived(planned.isFresh ? planned.answer?.plan : undefined);
  const destinations = $derived(campaign.choices.marches.map(([area]) => area).join(' '));

  let paysTolls = $state(true);
  const route = $derived.by((): Point[] => {
    const start = plan?.route.length ? realm.locate({ kind: 'army', id: plan.army })?.at : undefined;
    const stops = plan?.route.slice(0, -1).map((leg) => realm.area(leg.area)?.label) ?? [];
    return [start, ...stops, where?.at].filter((point) => point !== undefined);
  });

  function placeAt(target: Element | null, at: Point): Place | undefined {
    if (!target) return undefined;
    const { kind, id } = target.closest<HTMLElement>('[data-kind]')?.dataset ?? {};
    if (kind && id) return { kind: kind as Place['kind'], id };
    const area = atlas.areas.find(({ outline }) => encloses(outline, at));
    return area && { kind: 'area', id: area.id };
  }

  function pick(at: Point, { target, detail: presses }: MouseEvent) {
    const found = placeAt(target as Element, at);
    campaign.selection.pick(presses < 2 && samePlace(found, campaign.selection.picked) ? undefined : found);
  }

  campaign.selection.reveal = (it) => {
    const at = realm.locate(it)?.at;
    if (at) viewport?.reveal(at, EDGE);
  };

  // The map keeps in sight the army that is to be given orders, and wherever it can march, clear of buttons and news.
  const board = $state({ width: 0, height: 0 });
  let herald = $state<Herald>();
  function keepInSight(points: Point[]) {
    const room = { left: 45, top: 25, right: board.width - 85, bottom: board.height - 80 };
    if (viewport) frame(viewport, points, room, board, herald?.cover());
  }
  const { army } = $derived(campaign.selection);
  const isFollowing = $derived(campaign.asked === 'order' && !campaign.choices.areStale && !campaign.selection.card);
  const followed = $derived(isFollowing && army ? `${army.id} ${army.area} ${destinations} ${board.width}` : '');
  $effect(() => {
    if (!followed) return;
    const later = requestAnimationFrame(() => {
      if (!army || campaign.selection.picked) return;
      const reachable = campaign.choices.marches.map(([area]) => realm.area(area)?.label);
      const points = [realm.locate({ kind: 'army', id: army.id })?.at, ...reachable].filter((at) => at !== undefined);
      keepInSight(points);
    });
    return () => cancelAnimationFrame(later);
  });

  $effect(() => {
    const { card } = campaign.selection;
    if (!card) return;
    untrack(() => {
      const points = campaign.choices.targetsOf(card).map((target) => realm.locate(target)?.at);
      keepInSight(points.filter((at) => at !== undefined));
    });
  });

  // An army that is asked to act out of turn may be far from where the player was looking.
  const summoned = $derived(campaign.asked && realm.scene.question?.army);
  $effect(() => {
    if (summoned && viewport) untrack(() => campaign.selection.reveal({ kind: 'army', id: summoned }));
  });

  const mistake = $derived(campaign.game.reviewer.shown);
  $effect(() => {
    if (mistake && viewport)
      untrack(() => keepInSight([mistake.given, mistake.better].flatMap((order) => placesOf(realm, order))));
  });

  // A replay follows whatever army has just done something.
  $effect(() => {
    const { isReplay, event: entry } = campaign.game.playback;
    const event = isReplay && !mistake && entry && happening(entry);
    const actor = event && 'army' in event && untrack(() => realm.armyOf(event.army)?.id);
    if (actor) untrack(() => campaign.selection.reveal({ kind: 'army', id: actor }));
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && campaign.selection.pick(undefined)} />

<PanZoom
  bind:this={viewport}
  label="The map. The arrow keys move it, and plus and minus zoom."
  {bounds}
  {reach}
  start={home}
  {startScale}
  closest={2}
  onpoint={(at, target) => campaign.selection.point(placeAt(target, at))}
  ontap={pick}
>
  {#snippet children(zoom, slide, seen)}
    {const arrangement = $derived(arrange(realm, zoom, destinations.split(' ').filter(Boolean), hasFaces))}
    <Paper {atlas} {tints} {zoom} {slide} {seen}>
      <Lights {arrangement} {zoom} />
      <Objectives {arrangement} {zoom} />
      <Engraving {realm} {arrangement} {zoom} />
      {#if plan?.route.length && where}<Route
          {realm}
          {plan}
          goal={where.at}
          isArea={place?.kind === 'area'}
          paysTolls={paysTolls && plan.with_tolls !== null}
          {arrangement}
          {zoom}
        />{/if}
      <Pieces {arrangement} {zoom} onfocus={(at) => viewport?.reveal(at, EDGE)} />
      {#if mistake}<ReviewMarks {realm} {mistake} {zoom} />{/if}
    </Paper>
  {/snippet}
  {#snippet tools()}
    <Button small icon={Compass} label="Index and key" onclick={() => (isKeyOpen = true)} />
    <Button small icon={Annals} label="The chronicle" onclick={() => (isChronicleOpen = true)} />
  {/snippet}
</PanZoom>

<div class="gauge" bind:clientWidth={board.width} bind:clientHeight={board.height}></div>
{#if !campaign.selection.card}<Herald bind:this={herald} />{/if}
<YearsEnd onopen={() => (isChronicleOpen = true)} />
{#if place && viewport}
  {const isPicked = $derived(place === campaign.selection.picked)}
  <CardHolder {viewport} {board} {route} {isPicked}>
    <PlaceCard {place} {isPicked} {plan} bind:paysTolls fault={planned.isFresh ? planned.fault : undefined} />
  </CardHolder>
{/if}
{#if isKeyOpen}<Key onclose={() => (isKeyOpen = false)} />{/if}
{#if isChronicleOpen}<Chronicle game={campaign.game} onclose={() => (isChronicleOpen = false)} />{/if}

<style>
  .gauge {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
</style>
