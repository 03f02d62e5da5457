<!-- The battles of an invasion from first to last. Each road bears the shield of the side whose victory takes it. -->
<script lang="ts">
  import type { InvasionScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Shield from '../ui/Shield.svelte';

  let { game }: { game: LiveGame<InvasionScene> } = $props();
  const { invasion, sides } = $derived(game.view);
  const ROW = 88;
  let width = $state(320);

  /** A battle leads only to later ones, so one pass finds how deep each lies. */
  const rows = $derived.by(() => {
    const depths: Record<string, number> = {};
    for (const { id, won, lost } of invasion.battles) {
      for (const next of [won, lost]) if (next) depths[next] = Math.max(depths[next] ?? 0, (depths[id] ?? 0) + 1);
    }
    return [...Map.groupBy(invasion.battles, ({ id }) => depths[id] ?? 0)];
  });
  const nodes = $derived(
    rows.flatMap(([depth, row]) =>
      row.map((battle, place) => ({
        ...battle,
        x: ((place + 0.5) / row.length) * width,
        y: depth * ROW + 24,
        room: width / row.length,
      })),
    ),
  );
  const roads = $derived(
    nodes.flatMap((from) =>
      [from.won, from.lost].map((next, place) => {
        const side = invasion.hosts[place]?.side ?? '';
        const to = nodes.find(({ id }) => id === next);
        return {
          from,
          side,
          to,
          end: to ?? { x: from.x + (place ? 26 : -26), y: from.y + 56 },
          isTaken: from.winner === side,
        };
      }),
    ),
  );
  const name = (side: string) => sides.find(({ id }) => id === side)?.name;
</script>

<div class="tree" bind:clientWidth={width} style:height="{rows.length * ROW}px">
  <svg aria-hidden="true">
    {#each roads as { from, end, to, side, isTaken }, place (place)}
      {const [x, y] = $derived(
        to
          ? [from.x + (end.x - from.x) * 0.4 + (end.x === from.x ? (place % 2 ? 10 : -10) : 0), from.y + 40]
          : [end.x, end.y - 14],
      )}
      <path d="M{from.x} {from.y + 14}L{x} {y}{to ? `L${end.x} ${end.y - 16}` : ''}" class={{ taken: isTaken }} />
      <Shield arms={game.armsOf(side)} x={x - 7} y={y - 8} width="14" height="16" />
      {#if !to}<text {x} y={y + 19}>wins</text>{/if}
    {/each}
  </svg>
  <ol class="plain">
    {#each nodes as node (node.id)}
      {const isNow = $derived(node.id === invasion.path.at(-1) && !node.winner)}
      <li
        class={{ now: isNow, fought: node.winner }}
        aria-current={isNow || undefined}
        style:left="{node.x}px"
        style:top="{node.y}px"
        style:max-width="{node.room - 6}px"
      >
        {#if node.winner}<Shield arms={game.armsOf(node.winner)} size={1.1} />{/if}
        {node.name}
        <span class="unseen">
          {#if node.winner}won by the {name(node.winner)}.{/if}
          {#each roads.filter(({ from }) => from === node) as { side, to } (side)}
            If the {name(side)} win: {to?.name ?? 'the war is theirs'}.
          {/each}
        </span>
      </li>
    {/each}
  </ol>
</div>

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
    stroke: #8f7849;
    stroke-width: 1.3;
    stroke-dasharray: 4 3;
  }
  .taken {
    stroke: var(--ink);
    stroke-width: 3;
    stroke-dasharray: none;
  }
  text {
    font: italic 12px var(--serif);
    text-anchor: middle;
    fill: var(--ink-soft);
  }
  li {
    position: absolute;
    width: max-content;
    padding: 0.25rem 0.5rem;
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
