<!-- @component Each side's chance of winning, stacked with the reviewed side's lowest. A click shows that moment. -->
<script lang="ts">
  import type { Review } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import SideShield from '../game/SideShield.svelte';
  import { percent } from '../ui/words';

  let { game, review }: { game: LiveGame; review: Review } = $props();
  const [LEFT, RIGHT, TOP, BOTTOM] = [34, 340, 8, 132];

  const { points } = $derived(review);
  const own = $derived(game.placeOf(review.side));
  const last = $derived(Math.max(1, points.length - 1));
  const x = (place: number) => LEFT + ((RIGHT - LEFT) * place) / last;
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * chance;

  const bands = $derived.by(() => {
    const seats = game.reply.seats.map(({ side }, place) => ({ side, place }));
    const stacked = [...seats.filter(({ place }) => place === own), ...seats.filter(({ place }) => place !== own)];
    return stacked.map(({ side }, height) => {
      const top = (chances: number[]) =>
        stacked.slice(0, height + 1).reduce((sum, { place }) => sum + (chances[place] ?? 0), 0);
      return { side, line: points.map(({ chances }, place) => `${x(place)} ${y(top(chances))}`).join('L') };
    });
  });

  /** Where a moment lies among the points, which may be between two. */
  function placeOf(after: number): number {
    const place = Math.max(
      0,
      points.findLastIndex((point) => point.after <= after),
    );
    const [from, to] = [points[place]?.after ?? 0, points[place + 1]?.after];
    return to === undefined ? place : place + Math.max(0, after - from) / Math.max(1, to - from);
  }

  const now = $derived(game.isPresent ? last : placeOf(game.playback.at));
  const point = $derived(points[Math.floor(now)]);
  const says = $derived(`${point?.when}: ${percent(point?.chances[own] ?? 0)}`);
</script>

<figure>
  <div class="chart">
    <svg viewBox="0 0 350 140" aria-hidden="true">
      {#each bands.toReversed() as { side, line } (side)}
        <path d="M{LEFT} {BOTTOM}L{line}V{BOTTOM}Z" fill="var(--vellum)" />
        <path
          d="M{LEFT} {BOTTOM}L{line}V{BOTTOM}Z"
          fill={game.armsOf(side).deep}
          fill-opacity={side === review.side ? 0.9 : 0.35}
          stroke="var(--vellum)"
        />
      {/each}
      <path class="own" d="M{bands[0]?.line}" />
      {#each [0, 0.5, 1] as chance (chance)}
        <path class="rule" d="M{LEFT} {y(chance)}H{RIGHT}" />
        <text x={LEFT - 3} y={y(chance) + 4} text-anchor="end">{chance * 100}%</text>
      {/each}
      <path class="now" d="M{x(now)} {TOP - 4}V{BOTTOM + 4}" />
      {#each review.mistakes as { after }, rank (after)}
        <g transform="translate({x(placeOf(after))} {TOP + 10 + rank * 17})">
          <circle r="8" /><text class="rank" y="4" text-anchor="middle">{rank + 1}</text>
        </g>
      {/each}
    </svg>
    <input
      type="range"
      aria-label="Moment of the game"
      aria-valuetext={says}
      min="0"
      max={last}
      value={Math.floor(now)}
      oninput={({ currentTarget }) => game.playback.seek(points[currentTarget.valueAsNumber]?.after ?? 0)}
    />
  </div>
  <figcaption class="small soft">
    {says}. Touch the chart to see any moment on the board.
    {#if bands.length > 2}
      <span class="row">
        {#each bands as { side } (side)}
          <span><SideShield {game} {side} size={1} /> {percent(point?.chances[game.placeOf(side)] ?? 0)}</span>
        {/each}
      </span>
    {/if}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }
  .chart {
    position: relative;
    max-width: 28rem;
  }
  .chart:has(input:focus-visible) {
    outline: 2px solid var(--ink);
  }
  svg {
    display: block;
  }
  input {
    position: absolute;
    inset: 0 0 0 7%;
    width: 93%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
  text {
    font-size: 12px;
    fill: var(--ink-soft);
  }
  .own,
  .now {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .rule {
    stroke: var(--ink-soft);
    stroke-width: 0.6;
    stroke-dasharray: 2 3;
  }
  circle {
    fill: var(--vellum);
    stroke: var(--gules);
    stroke-width: 1.5;
  }
  .rank {
    font-weight: 700;
    fill: var(--ink);
  }
</style>
