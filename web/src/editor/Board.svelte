<!-- The table on which pieces and ground are tapped, dragged and reshaped. -->
<script lang="ts">
  import type { BattleScene } from '../api/types';
  import { along, between, distance, edges, isInside, minus, type Point } from '../battle/geometry';
  import BattleTable from '../battle/table/BattleTable.svelte';
  import Notes from '../tools/Notes.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Draft } from './draft.svelte';
  import { onTable, tidy, type Layout } from './layout';
  import { shift } from './shift';

  let { draft, layout, scene, isFixed }: { draft: Draft; layout: Layout; scene: BattleScene; isFixed: boolean } =
    $props();
  let table: BattleTable;
  /** The outline that follows the pointer. */
  let ghost = $state.raw<Point[]>();

  const picked = $derived(isFixed ? draft.picked : undefined);
  const place = $derived(picked?.kind === 'ground' ? picked.place : -1);
  const outline = $derived(layout.ground[place]?.outline);
  const moved = (points: Point[], by: Point) => points.map((point) => along(point, by, 1));

  function drag(press: PointerEvent, shape: (by: Point) => Point[], drop: (layout: Layout, by: Point) => unknown) {
    const from = table.toTable(press);
    const ended = new AbortController();
    const by = (event: PointerEvent) => tidy(minus(table.toTable(event), from));
    const end = (event: PointerEvent) => {
      ended.abort();
      const isMoved = event.type === 'pointerup' && distance(by(event), [0, 0]) > 0.25;
      const step = by(event);
      void (isMoved ? draft.change((it) => drop(it, step)) : Promise.resolve()).then(() => (ghost = undefined));
    };
    addEventListener('pointermove', (event) => (ghost = shape(by(event))), ended);
    addEventListener('pointerup', end, ended);
    addEventListener('pointercancel', end, ended);
  }

  function onpress(id: string | undefined, event: PointerEvent) {
    if (!id || !isFixed || draft.placing) return;
    const piece = (draft.picked = { kind: 'piece', id });
    const at = scene.leaders.find((leader) => leader.id === id)?.at ?? [0, 0];
    const corners =
      scene.units.find((unit) => unit.id === id)?.corners ??
      moved(
        [
          [0, 1],
          [1, 0],
          [0, -1],
          [-1, 0],
        ],
        at,
      );
    drag(
      event,
      (by) => moved(corners, by),
      (it, by) => shift(it, scene, piece, by),
    );
  }

  /** Drags a corner of the picked ground, or with `isNew` one that is put in before that place. */
  function reshape(event: PointerEvent, corner: number, from: Point, isNew: boolean) {
    const shape = (by: Point) => (outline ?? []).toSpliced(corner, isNew ? 0 : 1, onTable(layout, along(from, by, 1)));
    drag(event, shape, (it, by) => (it.ground[place]!.outline = shape(by)));
  }

  async function onpick(id: string | undefined, at: Point | undefined, event: Event) {
    const { placing } = draft;
    if (placing && at) {
      await draft.place(placing.put, tidy(at));
    } else if (id) {
      draft.picked = { kind: 'piece', id };
    } else if (at && !(event.target as Element).closest('[data-grab]')) {
      const under = layout.ground.findLastIndex((ground) => isInside(at, ground.outline));
      draft.picked = under < 0 ? undefined : { kind: 'ground', place: under };
    }
  }
</script>

<div class="stack board">
  <div class="table">
    <BattleTable
      bind:this={table}
      {scene}
      look={(id) => ({ isSelected: picked?.kind === 'piece' && picked.id === id, canDrag: isFixed })}
      {onpress}
      {onpick}
    >
      {#snippet above(lens, k)}
        {#if outline && picked}
          <g data-grab stroke-width={2 / k} role="presentation">
            <polygon
              role="presentation"
              class="held"
              points={lens.points(outline)}
              onpointerdown={(event) =>
                drag(
                  event,
                  (by) => moved(outline, by),
                  (it, by) => shift(it, scene, picked, by),
                )}
            />
            {#each edges(outline) as [from, to], corner (corner)}
              {#each [from, between(from, to)] as spot, isNew (isNew)}
                {const [x, y] = $derived(lens.at(spot))}
                <circle
                  role="presentation"
                  cx={x}
                  cy={y}
                  r={(isNew ? 4 : 7) / k}
                  onpointerdown={(event) => reshape(event, corner + isNew, spot, !!isNew)}
                />
              {/each}
            {/each}
          </g>
        {/if}
      {/snippet}
      {#snippet over(lens, k)}
        {#if ghost}<polygon class="ghost" points={lens.points(ghost)} stroke-width={2 / k} />{/if}
      {/snippet}
    </BattleTable>
  </div>
  <Notice text={draft.fault} />
  <Notes notes={draft.now?.notes ?? []} />
  <p class="small soft" role="status">
    {draft.placing
      ? `Tap the table where the ${draft.placing.name} should stand.`
      : 'Drag a unit or a leader. Tap ground to pick it, then drag it or its corners.'}
  </p>
</div>

<style>
  .table {
    position: relative;
    height: min(70vh, 90vw);
    overflow: hidden;
    background: var(--oak);
    border-radius: var(--radius);
  }
  .held,
  .ghost {
    fill: color-mix(in srgb, var(--lit) 25%, transparent);
    stroke: var(--lit);
  }
  .ghost {
    pointer-events: none;
  }
  .held,
  circle {
    pointer-events: all;
    cursor: move;
  }
  circle {
    fill: var(--lit);
    stroke: var(--ink);
  }
</style>
