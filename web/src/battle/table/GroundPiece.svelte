<!-- One piece of ground, drawn to its exact outline, for that is what the rules measure. -->
<script lang="ts">
  import Flame from '~icons/game-icons/flame';
  import { boxOf, type Lens, type Point } from '../geometry';
  import type { Ground } from '../types';
  import { crown, hachures, oval, roof, sown, stamped } from './scenery';

  let { piece, lens, id }: { piece: Ground; lens: Lens; id: string } = $props();
  const outline = $derived(piece.outline.map(lens.at));
  const points = $derived(outline.join(' '));
  const isOnEdge = ([x, y]: Point) => Math.min(x, y, lens.width - x, lens.depth - y) < 0.01;
  const sow = (gap: number, margin: number, seed = 0) => sown(outline, gap, margin, piece.index + seed);
  const LEAVES = ['#38592d', '#3f6330', '#4a6f33', '#587a38'];
  const RIPPLE = 'm-.4 0q.2-.16.4 0t.4 0';
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#if piece.kind === 'hill'}
    <clipPath id="{id}-{piece.index}"><polygon {points} /></clipPath>
    <polygon {points} transform="translate(.12 .2)" fill="#2c3a17" opacity="0.28" />
    <polygon {points} fill="#b1b06a" />
    <g clip-path="url(#{id}-{piece.index})" fill="none" stroke="#6f7138">
      {#each [3.2, 2.2, 1.2] as width (width)}<polygon {points} stroke-width={width} opacity="0.11" />{/each}
      <path d={hachures(outline, isOnEdge)} fill="#4f4a22" stroke="none" opacity="0.42" />
    </g>
    <polygon {points} fill="url(#{id}-turf)" stroke="#545326" stroke-width="0.06" />
  {:else if piece.kind === 'wood'}
    <polygon {points} fill="#47602f" stroke="#2f4420" stroke-width="0.12" />
    <polygon {points} fill="url(#{id}-turf)" />
    {const trees = $derived(sow(1.25, 0.4))}
    {#each LEAVES as leaf, age (leaf)}
      {const spots = $derived(trees.filter(({ whim }) => Math.floor(whim * LEAVES.length) === age))}
      <path d={stamped(spots, oval(0.17, 0.22, 0.7, 0.7))} fill="#14200c" opacity="0.45" />
      <path d={stamped(spots, crown(0.56 + age * 0.06))} fill={leaf} stroke="#21341a" stroke-width="0.05" />
      <path d={stamped(spots, `m-.16-.2${crown(0.28)}`)} fill="#c9dd7c" opacity="0.2" />
    {/each}
  {:else if piece.kind === 'marsh'}
    <polygon {points} fill="#6c8462" stroke="#44603f" stroke-width="0.1" stroke-dasharray="0.35 0.22" />
    <polygon {points} fill="url(#{id}-turf)" />
    <path
      d={stamped(sow(1.7, 0.7), 'm-.6 0c0-.3.5-.3.7-.2s.6 0 .6.2-.5.3-.8.2-.5 0-.5-.2z')}
      fill="#86aaa8"
      opacity="0.85"
    />
    <path
      d={stamped(sow(1.05, 0.35, 50), 'l-.2-.3m.2.3v-.42m0 .42l.2-.3m-.48.34h.56')}
      fill="none"
      stroke="#30452a"
      stroke-width="0.05"
    />
  {:else if piece.kind === 'river'}
    <clipPath id="{id}-{piece.index}"><polygon {points} /></clipPath>
    <polygon {points} fill="#4a7f9c" stroke="#8b7f52" stroke-width="0.4" />
    <g clip-path="url(#{id}-{piece.index})" fill="none" stroke="#8fbcc4">
      {#each [1.3, 0.6] as width (width)}<polygon {points} stroke-width={width} opacity="0.35" />{/each}
    </g>
    <polygon {points} fill="none" stroke="#2d4a56" stroke-width="0.06" />
    <path d={stamped(sow(1.3, 0.5), RIPPLE)} fill="none" stroke="#cfe6ea" stroke-width="0.05" opacity="0.7" />
  {:else if piece.kind === 'ford'}
    <polygon
      {points}
      fill="#c4bf8e"
      fill-opacity="0.62"
      stroke="#6b6338"
      stroke-width="0.05"
      stroke-dasharray="0.3 0.22"
    />
    <path
      d={stamped(sow(0.75, 0.25), 'm-.13 0a.13.1 0 1 0 .26 0a.13.1 0 1 0-.26 0')}
      fill="#d8d2b8"
      stroke="#5d5a48"
      stroke-width="0.025"
    />
    <path d={stamped(sow(1.5, 0.5, 50), RIPPLE)} fill="none" stroke="#4a7f9c" stroke-width="0.05" />
  {:else}
    {const box = $derived(boxOf(outline))}
    <polygon {points} fill="#8d7b4e" stroke="#8d7b4e" stroke-width="1" opacity="0.45" />
    <polygon {points} transform="translate(.16 .22)" fill="#1d1a0c" opacity="0.45" />
    {#each roof(outline) as slope, place (place)}
      <polygon
        points={slope.points}
        fill={piece.burnt ? `hsl(20 8% ${17 + slope.light * 5}%)` : `hsl(38 46% ${49 + slope.light * 15}%)`}
        stroke="#45300f"
        stroke-width="0.05"
      />
    {/each}
    <polygon {points} fill="url(#{id}-turf)" stroke="#33230d" stroke-width="0.09" />
    {#if piece.target || piece.burnt}
      {const size = $derived(piece.burnt ? 2.2 : 1.1)}
      <g
        transform="translate({box.x + box.width / 2} {box.y + box.height / 2})"
        color={piece.burnt ? '#ff9a2e' : '#9a2420'}
      >
        {#if !piece.burnt}<circle r="0.8" fill="#fbf5e4" stroke="#9a2420" stroke-width="0.1" />{/if}
        <Flame x={-size / 2} y={-size / 2} width={size} height={size} />
      </g>
    {/if}
  {/if}
</g>
