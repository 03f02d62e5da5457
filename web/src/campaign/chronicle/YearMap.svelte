<!-- @component The map as a year left it: who held what, what had changed hands, and where houses had fought. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import type { CampaignAtlas, ChronicleYear } from '../../api/types';
  import { armsOf } from '../heraldry/arms';
  import Shield from '../heraldry/Shield.svelte';
  import { type Box, boxAround, boxOf, overlap, type Point } from '../map/geometry';
  import { sheetOf, type Tints } from '../map/sheet';

  let { atlas, year }: { atlas: CampaignAtlas; year: ChronicleYear } = $props();

  /** In pixels. */
  const MARGIN = 14;
  const LETTER = { width: 6.2, height: 13 };

  let width = $state(0);
  const land = $derived(boxOf(atlas.areas.flatMap((area) => area.outline)));
  const span = $derived({ x: Math.max(1, land.right - land.left), y: Math.max(1, land.bottom - land.top) });
  /** A long, narrow map of the player's own is not let run down the page. */
  const zoom = $derived(Math.max(1, width - 2 * MARGIN) / Math.max(span.x, span.y / 1.2));
  const height = $derived(Math.round(span.y * zoom) + 2 * MARGIN);
  const seen = $derived(
    boxAround([(land.left + land.right) / 2, (land.top + land.bottom) / 2], width / zoom, height / zoom),
  );
  const pixel = ([x, y]: Point): Point => [(x - seen.left) * zoom, (y - seen.top) * zoom];

  const fiefs = $derived(
    year.houses.flatMap((house, seat) =>
      atlas.fortresses
        .filter(({ id }) => house.fiefs.includes(id))
        .map((fortress) => ({ ...fortress, house, seat, isWon: house.won.includes(fortress.id) })),
    ),
  );
  const fields = $derived(atlas.areas.filter(({ id }) => year.battles.includes(id)));

  /** The places won are named, the strongest first, wherever there is room. */
  const names = $derived.by(() => {
    const won = fiefs.filter((fief) => fief.isWon).sort((one, other) => other.garrison - one.garrison);
    const taken: Box[] = won.map(({ at }) => boxAround(pixel(at), 12, 14));
    return won.flatMap(({ id, name, at }) => {
      const [[x, y], wide] = [pixel(at), name.length * LETTER.width];
      const inside = Math.max(wide / 2 + 2, Math.min(x, width - wide / 2 - 2));
      const spots = [y + 16, y - 16].map((down) => boxAround([inside, down], wide, LETTER.height));
      const spot = spots.find((box) => taken.every((other) => !overlap(box, other)));
      if (spot) taken.push(spot);
      return spot ? [{ id, name, x: inside, y: spot.top + LETTER.height / 2 }] : [];
    });
  });

  function paint(canvas: HTMLCanvasElement): void {
    const tints: Tints = {};
    for (const { area, house, seat } of fiefs) {
      const { colour } = armsOf(house.id, seat);
      if (!(tints[area] ??= []).includes(colour)) tints[area].push(colour);
    }
    const density = Math.min(devicePixelRatio, 2);
    [canvas.width, canvas.height] = [width * density, height * density];
    sheetOf(atlas).paint(canvas, seen, zoom, tints);
  }
</script>

<figure>
  <div class="map" role="img" aria-label="The map at the end of {year.name}" bind:clientWidth={width}>
    {#if width}
      <canvas style:height="{height}px" {@attach paint}></canvas>
      {#each fiefs as { id, name, at, house, seat, isWon } (id)}
        {const [x, y] = $derived(pixel(at))}
        <span class={{ won: isWon }} style:left="{x}px" style:top="{y}px" title="{name}: the {house.name}">
          <Shield house={house.id} {seat} size={isWon ? 13 : 9} />
        </span>
      {/each}
      {#each fields as { id, label } (id)}
        {const [x, y] = $derived(pixel(label))}
        <span class="field" style:left="{x}px" style:top="{y}px"><Swords /></span>
      {/each}
      {#each names as { id, name, x, y } (id)}<b style:left="{x}px" style:top="{y}px">{name}</b>{/each}
    {/if}
  </div>
  <figcaption class="small">
    <p class="soft key"><i class="won"></i> Won this year <i class="field"><Swords /></i> A battle between houses</p>
    <table class="ruled">
      <thead>
        <tr>
          <th scope="col">House</th><th scope="col" class="figure">Fiefs</th><th scope="col" class="figure">
            Prestige
          </th>
        </tr>
      </thead>
      <tbody>
        {#each year.houses as house, seat (house.id)}
          <tr>
            <td><Shield house={house.id} {seat} size={13} /> {house.name}</td>
            <td class="figure">{house.fiefs.length}</td>
            <td class="figure">{house.prestige}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }
  .map {
    position: relative;
    isolation: isolate;
    overflow: clip;
    background: #d3c299;
    outline: 1px solid var(--ink-soft);
  }
  canvas {
    display: block;
    width: 100%;
  }
  .map > :is(span, b) {
    position: absolute;
    display: grid;
    translate: -50% -50%;
  }
  b {
    font-size: 12.5px;
    line-height: 1;
    white-space: nowrap;
    text-shadow:
      0 0 2px var(--vellum),
      0 0 2px var(--vellum),
      0 0 3px var(--vellum),
      0 0 3px var(--vellum);
  }
  .won,
  .field {
    display: grid;
    place-items: center;
    width: 21px;
    height: 21px;
    border-radius: 50%;
  }
  .won {
    background: var(--lit);
    border: 1px solid var(--gilt-deep);
  }
  .map > :is(.won, b) {
    z-index: 1;
  }
  .field {
    font-size: 13px;
    color: var(--vellum);
    background: var(--sable);
  }
  .key {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    margin: 0.35rem 0 0.1rem;
  }
  .key i {
    flex: none;
    scale: 0.8;
  }
  td {
    overflow-wrap: anywhere;
  }
</style>
