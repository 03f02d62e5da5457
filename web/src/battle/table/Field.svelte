<!-- The table itself: its wooden rim, the turf, the ground, and the place that is fought for. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import { lengths } from '../../ui/lengths.svelte';
  import { capital } from '../../ui/words';
  import { boxOf, type Lens, type Point } from '../geometry';
  import type { Ground } from '../types';
  import GroundPiece from './GroundPiece.svelte';
  import { turf } from './turf';

  let { ground, aim, lens, k }: { ground: Ground[]; aim?: BattleScene['aim']; lens: Lens; k: number } = $props();
  const id = $props.id();
  const { width, depth } = $derived(lens);

  const LAYERS = ['hill', 'marsh', 'river', 'ford', 'wood', 'building'];
  const pieces = $derived(ground.toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind)));
  /** The rim is marked by the inch and the half foot, or by 2 and 10 cm. */
  const ticks = $derived.by(() => {
    const [step, long] = lengths.measure === 'inches' ? [1, 6] : [lengths.toInches(2), 5];
    const marks = (length: number) =>
      Array.from({ length: Math.floor(length / step) + 1 }, (_, it) => ({
        at: it * step,
        size: it % long ? 0.2 : 0.5,
      }));
    return [
      ...marks(width).map(({ at, size }) => `M${at} 0v${-size}M${at} ${depth}v${size}`),
      ...marks(depth).map(({ at, size }) => `M0 ${at}h${-size}M${width} ${at}h${size}`),
    ].join('');
  });

  const goal = $derived.by((): Point[] | undefined => {
    if (aim?.area) return aim.area;
    const strip = (x: number, y: number, right: number, top: number): Point[] => [
      [x, y],
      [right, y],
      [right, top],
      [x, top],
    ];
    const strips = {
      top: strip(0, depth - 1.6, width, depth),
      bottom: strip(0, 0, width, 1.6),
      left: strip(0, 0, 1.6, depth),
      right: strip(width - 1.6, 0, width, depth),
    };
    return aim?.edge ? strips[aim.edge] : undefined;
  });

  /** About the width of a letter, in pixels. */
  const LETTER = { italic: 6.6, capital: 9.5 };

  /** Along the middle of the strip by an edge. */
  function alongEdge(strip: Point[]): string {
    const { x, y, width, height } = boxOf(strip.map(lens.at));
    const turn = width > height ? 0 : x > 0 ? 90 : -90;
    return `translate(${x + width / 2} ${y + height / 2}) rotate(${turn}) scale(${1 / k})`;
  }

  /** Near the top of an outline, where troops are least likely to stand on it, and never off the table. */
  function caption(outline: Point[], pixels: number, down: number): string {
    const box = boxOf(outline.map(lens.at));
    const half = pixels / 2 / k;
    const x = Math.max(half, Math.min(width - half, box.x + box.width / 2));
    return `translate(${x} ${Math.max(20 / k, box.y + box.height * down)}) scale(${1 / k})`;
  }
</script>

<defs>
  <pattern id="{id}-turf" width="18" height="18" patternUnits="userSpaceOnUse">
    <image href={turf()} width="18" height="18" />
  </pattern>
  <clipPath id="{id}-table"><rect {width} height={depth} /></clipPath>
</defs>

<rect x="-0.85" y="-0.65" width={width + 2.1} height={depth + 2.1} rx="0.7" opacity="0.35" />
<rect
  x="-0.9"
  y="-0.9"
  width={width + 1.8}
  height={depth + 1.8}
  rx="0.35"
  fill="#5b3d22"
  stroke="#17100a"
  stroke-width="0.1"
/>
<path d={ticks} stroke="#d9b96c" stroke-width="0.06" opacity="0.7" />
<rect {width} height={depth} fill="#879a55" />
<rect {width} height={depth} fill="url(#{id}-turf)" />
<g clip-path="url(#{id}-table)">
  {#each pieces as piece (piece.id)}<GroundPiece {piece} {lens} {id} />{/each}
  {#if goal}
    <polygon
      points={lens.points(goal)}
      fill="#fff3c4"
      fill-opacity="0.14"
      stroke="#3a2a10"
      stroke-opacity="0.5"
      stroke-width={4 / k}
    />
    <polygon
      points={lens.points(goal)}
      fill="none"
      stroke="#fff3c4"
      stroke-width={2 / k}
      stroke-dasharray="{9 / k} {6 / k}"
    />
  {/if}
</g>
<rect {width} height={depth} fill="none" stroke="#17100a" stroke-width="0.1" />

{#if k > 8}
  {#each pieces.filter((piece) => !['building', 'river'].includes(piece.kind) && piece.name !== aim?.name && /[A-Z]/.test(piece.name)) as piece (piece.id)}
    <text
      class={{ pale: piece.kind === 'wood' || piece.kind === 'marsh' }}
      transform={caption(piece.outline, piece.name.length * LETTER.italic, piece.kind === 'hill' ? 0.3 : 0.5)}
    >
      {capital(piece.name)}
    </text>
  {/each}
  {#if goal && aim}
    <text
      class={['goal', { edge: !aim.area }]}
      y={aim.area ? -5 : 4}
      transform={aim.area ? caption(goal, aim.name.length * LETTER.capital, 0) : alongEdge(goal)}
    >
      {capital(aim.name)}
    </text>
  {/if}
{/if}

<style>
  text {
    font: italic 15px var(--serif);
    text-anchor: middle;
    fill: #262a0e;
  }
  .pale {
    fill: #fbf5e4;
    stroke: #21341a;
    stroke-width: 3px;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .goal {
    font: 12px var(--display);
    letter-spacing: 0.05em;
    fill: #3a2a10;
  }
  .edge {
    stroke: #fff3c4;
    stroke-width: 4px;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
