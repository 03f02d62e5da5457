<!-- The battles of an invasion from first to last. Each road bears the shield of the side whose victory takes it. -->
<script lang="ts">
  import type { InvasionScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Shield from '../ui/Shield.svelte';

  let { game }: { game: LiveGame<InvasionScene> } = $props();
  const { invasion, sides } = $derived(game.view);
  const [ROW, HALF] = [46, 84];
  let width = $state(320);

  const name = (side: string) => sides.find(({ id }) => id === side)?.name;
  const level = (place: number) => (place + 0.5) * ROW;

  /** The invaders' roads run down the left and the defenders' down the right, wider as they pass more battles by. */
  const roads = $derived(
    invasion.battles.flatMap((from, place) =>
      [from.won, from.lost].map((next, lane) => {
        const [side, way] = [invasion.hosts[lane]?.side ?? '', lane ? 1 : -1];
        const goal = invasion.battles.findIndex(({ id }) => id === next);
        const [edge, top] = [width / 2 + way * HALF, level(place) + 6];
        const out = edge + way * (goal < 0 ? 26 : Math.min(width / 2 - HALF - 9, 20 * (goal - place)));
        const path =
          goal < 0
            ? `M${edge} ${top}H${out}`
            : `M${edge} ${top}H${out}V${level(goal) - 7}H${edge}m${way * 6} -4l${-way * 6} 4 ${way * 6} 4`;
        return { from, side, way, path, to: invasion.battles[goal], x: out, y: goal < 0 ? top : top + 15 };
      }),
    ),
  );
</script>

<div class="tree" bind:clientWidth={width} style:height="{invasion.battles.length * ROW}px">
  <svg aria-hidden="true">
    {#each roads as { from, side, path }, place (place)}
      <path d={path} stroke={game.armsOf(side).deep} class={{ taken: from.winner === side }} />
    {/each}
    {#each roads as { side, way, to, x, y }, place (place)}
      <Shield arms={game.armsOf(side)} x={x - 7} y={y - 8} width="14" height="16" />
      {#if !to}<text x={x + way * 24} y={y + 4}>wins</text>{/if}
    {/each}
  </svg>
  <ol class="plain">
    {#each invasion.battles as battle, place (battle.id)}
      {const isNow = $derived(battle.id === invasion.path.at(-1) && !battle.winner)}
      <li
        class={{ now: isNow, fought: battle.winner }}
        aria-current={isNow || undefined}
        style:top="{level(place)}px"
        style:width="{HALF * 2}px"
      >
        {#if battle.winner}<Shield arms={game.armsOf(battle.winner)} size={1.1} />{/if}
        {battle.name}
        <span class="unseen">
          {#if battle.winner}won by the {name(battle.winner)}.{/if}
          {#each roads.filter(({ from }) => from === battle) as { side, to } (side)}
            If the {name(side)} win: {to?.name ?? 'the war is theirs'}.
          {/each}
        </span>
      </li>
    {/each}
  </ol>
</div>
<p class="small soft">After each battle, follow the winner’s shield.</p>

<style>
  .tree {
    position: relative;
    flex: none;
  }
  .tree > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .taken {
    stroke-width: 3.5;
  }
  p {
    text-align: center;
  }
  text {
    font: italic 14px var(--serif);
    text-anchor: middle;
    fill: var(--ink-soft);
  }
  li {
    position: absolute;
    left: 50%;
    padding: 0.45rem 0.2rem;
    font-size: 0.85rem;
    line-height: 1;
    text-align: center;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    translate: -50% -50%;
  }
  .fought {
    font-weight: 700;
    border-color: var(--ink);
  }
  .now {
    font-weight: 700;
    color: #fff6df;
    background: var(--gules);
    box-shadow: 0 0 0 2px var(--gilt);
  }
</style>
